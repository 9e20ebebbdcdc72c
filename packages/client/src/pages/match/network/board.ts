import {
  createGame,
  toPlayerId,
  type MatchOptions,
  type Move,
  type PlayerG,
  type Side,
  type Transition,
} from '@evr/game';
import { Client } from 'boardgame.io/client';
import { createStore, type Store } from '../../../base/browser/store.ts';
import type { MatchFeed } from './feed.ts';
import { FeedTransport } from './transport.ts';

export interface BoardState extends PlayerG {
  /** True if the state is the server's latest. */
  live: boolean;
  /** Whether the match waits for this seat. */
  active: boolean;
}

export interface Board {
  state: Store<BoardState | null>;
  /** Starts the client, and returns a function that stops it. */
  start: () => () => void;
  /** Resolves once the server has stored the move. */
  play: (move: Move, entropy?: string) => Promise<void>;
}

/** One seat's board: a boardgame.io client on the game's own definition. */
export function createBoard(
  feed: MatchFeed,
  matchID: string,
  you: Side | null,
  options: MatchOptions,
): Board {
  let transport: FeedTransport;
  const client = Client<Transition>({
    // The seed stays on the server. This client never sets a match up, and never runs a move.
    game: createGame(options, ''),
    multiplayer: (transportOptions) => (transport = new FeedTransport(transportOptions, feed)),
    playerID: you ? toPlayerId(you) : undefined,
    matchID,
    debug: false,
  });

  const state = createStore<BoardState | null>(null);
  client.subscribe((next) => {
    if (!next) return;
    // boardgame.io types `G` as the full state, although a client holds what `playerView` made of it.
    const { view, events } = next.G as unknown as PlayerG;
    state.set({ view, events, live: next.isConnected, active: you !== null && next.isActive });
  });

  return {
    state,
    start() {
      client.start();
      return () => client.stop();
    },
    play({ type, ...details }, entropy) {
      client.moves[type]?.(details, entropy);
      return transport.delivery;
    },
  };
}
