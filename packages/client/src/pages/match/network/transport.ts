import { toPlayerId, getStages, type Move, type PlayerG, type View } from '@evr/game';
import type { CredentialedActionShape, Ctx, State } from 'boardgame.io';
import { Transport } from 'boardgame.io/internal';
import type { MatchFeed } from './feed.ts';

type TransportOptions = ConstructorParameters<typeof Transport>[0];

/** Derives boardgame.io's `ctx` from `view`, which already holds the phase and the turn. */
function createCtx(view: View): Ctx {
  const currentPlayer = toPlayerId(view.turn ?? 'empire');
  return {
    numPlayers: 2,
    playOrder: ['0', '1'],
    playOrderPos: Number(currentPlayer),
    currentPlayer,
    activePlayers: getStages(view),
    turn: view.sides.empire.turns + view.sides.rebels.turns,
    phase: view.phase,
    gameover: view.result ?? undefined,
  };
}

/** Adapts `MatchFeed` to a boardgame.io transport. `_stateID` is the match's version. */
export class FeedTransport extends Transport {
  private readonly feed: MatchFeed;
  /** The server's response to the last move, which boardgame.io's move functions cannot return. */
  delivery: Promise<void> = Promise.resolve();

  private lastState: PlayerG | null = null;
  private unsubscribe?: () => void;

  constructor(options: TransportOptions, feed: MatchFeed) {
    super(options);
    this.feed = feed;
  }

  connect(): void {
    this.unsubscribe = this.feed.state.subscribe(() => this.publishState());
    this.publishState();
  }

  disconnect(): void {
    this.unsubscribe?.();
    this.setConnectionStatus(false);
  }

  sendAction(state: State, action: CredentialedActionShape.Any): void {
    if (action.type !== 'MAKE_MOVE') return;
    const [details, entropy] = action.payload.args as [object, string | undefined];
    const move = { ...details, type: action.payload.type } as Move;
    this.delivery = this.feed.sendMove(move, state._stateID, entropy);
  }

  requestSync(): void {
    this.feed.resync();
  }

  // No-ops: chat uses separate messages, and a change of seat creates a new client.
  sendChatMessage(): void {}
  updateMatchID(): void {}
  updatePlayerID(): void {}
  updateCredentials(): void {}

  private publishState(): void {
    const { matchState, live } = this.feed.state.get();
    const view = matchState?.match.view;
    const you = matchState?.match.you;
    const sameSeat = (you ? toPlayerId(you) : null) === this.playerID;
    if (view && sameSeat && (view !== this.lastState?.view || matchState.events !== this.lastState.events)) {
      const G: PlayerG = (this.lastState = { view, events: matchState.events });
      const state = {
        G,
        ctx: createCtx(view),
        plugins: {},
        _undo: [],
        _redo: [],
        _stateID: matchState.match.version,
      };
      // Always `sync`: an `update` would be dropped if a restored server had gone back in versions.
      this.notifyClient({
        type: 'sync',
        args: [this.matchID, { state, initialState: state, log: [], filteredMetadata: [] }],
      });
    }
    if (this.isConnected !== (live && sameSeat)) this.setConnectionStatus(live && sameSeat);
  }
}
