import { generateSeed, RULES_VERSION, type Move } from '@evr/game';
import type { ChatLine, Match, Update } from '@evr/protocol';
import { createStore } from '../../../base/browser/store.ts';
import { ApiError, getErrorCode, isTransientError } from '../../../api/index.ts';
import type { MatchConnection } from './connection.ts';
import {
  collectEvents,
  appendChatLine,
  applyUpdate,
  type MatchState,
  type TimedPresence,
} from './match-state.ts';

export interface FeedState {
  matchState: MatchState | null;
  presence: TimedPresence | null;
  chat: readonly ChatLine[];
  /** True if `matchState` is known to be the server's latest. Moves are disabled otherwise. */
  live: boolean;
  /** The error code of the last failed synchronization. */
  failure: ApiError['code'] | null;
}

const RETRY_MS = 1000;

const getRetryDelayMs = (error: unknown): number =>
  Math.max(RETRY_MS, error instanceof ApiError ? (error.retryAfter ?? 0) * 1000 : 0);

/** Keeps the state of one match synchronized with the server across disconnections and lost updates. */
export class MatchFeed {
  private readonly connection: MatchConnection;
  readonly state = createStore<FeedState>({
    matchState: null,
    presence: null,
    chat: [],
    live: false,
    failure: null,
  });

  private running = false;
  /** Incremented per synchronization, so that the response to a superseded one is ignored. */
  private attempt = 0;
  /** Updates received during a synchronization. */
  private bufferedUpdates: Update[] = [];
  private retryTimer?: ReturnType<typeof setTimeout>;

  constructor(connection: MatchConnection) {
    this.connection = connection;
  }

  /** Subscribes to the connection, and returns a function that unsubscribes. */
  start(): () => void {
    this.running = true;
    const stopListening = this.connection.listen({
      onOpen: () => this.resync(),
      onClose: () => this.markStale(),
      onUpdate: (update) => this.handleUpdate(update),
      onMatch: (match) =>
        this.state.get().live ? void this.synchronize(() => Promise.resolve(match)) : this.resync(),
      onPresence: (presence) => this.updateState({ presence: { ...presence, readAt: performance.now() } }),
      onChat: (line) => this.addChatLine(line),
    });
    return () => {
      this.running = false;
      stopListening();
      this.markStale();
    };
  }

  resync(): void {
    void this.synchronize(async (isCurrent) => {
      const { match, presence, chat } = await this.connection.watch();
      if (isCurrent()) this.updateState({ chat, presence: { ...presence, readAt: performance.now() } });
      return match;
    });
  }

  addChatLine(line: ChatLine): void {
    this.updateState({ chat: appendChatLine(this.state.get().chat, line) });
  }

  /** Retries a move until the server responds. All attempts share one `key`, so the move is applied once. */
  async sendMove(move: Move, version: number, entropy?: string): Promise<void> {
    const request = { move, version, entropy, key: generateSeed().slice(0, 32) };
    while (this.running) {
      try {
        const stored = await this.connection.sendMove(request);
        const { live, matchState } = this.state.get();
        if (live && (matchState?.match.version ?? 0) < stored.version) this.resync();
        return;
      } catch (error) {
        if (!isTransientError(error)) {
          this.resync();
          throw error;
        }
        await new Promise((resolve) => setTimeout(resolve, getRetryDelayMs(error)));
      }
    }
    throw new ApiError('offline');
  }

  private updateState(changes: Partial<FeedState>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }

  private markStale(): void {
    this.attempt += 1;
    clearTimeout(this.retryTimer);
    this.updateState({ live: false });
  }

  private handleUpdate(update: Update): void {
    const { live, matchState } = this.state.get();
    if (!live || !matchState) return void this.bufferedUpdates.push(update);
    const next = applyUpdate(matchState, update, performance.now());
    if (!next) return this.resync();
    this.updateState({ matchState: next });
    const { you, status } = next.match;
    if (you && status === 'finished' && matchState.match.status === 'running') this.fetchFullChat();
  }

  /** Players can read the spectators' lines once the match has finished. */
  private fetchFullChat(): void {
    this.connection.fetchChat().then(
      (lines) => {
        const received = this.state.get().chat;
        const newer = received.slice(
          received.findLastIndex(({ id }) => lines.some((line) => line.id === id)) + 1,
        );
        this.updateState({ chat: newer.reduce(appendChatLine, lines) });
      },
      () => this.resync(),
    );
  }

  private async synchronize(fetchMatch: (isCurrent: () => boolean) => Promise<Match>): Promise<void> {
    if (!this.running) return;
    this.markStale();
    this.bufferedUpdates = [];
    const { attempt } = this;
    const isCurrent = (): boolean => attempt === this.attempt;
    try {
      const matchState = await this.loadMatchState(await fetchMatch(isCurrent));
      if (!isCurrent()) return;
      this.updateState({ matchState, live: true, failure: null });
      for (const update of this.bufferedUpdates.splice(0)) this.handleUpdate(update);
    } catch (error) {
      if (!isCurrent()) return;
      const failure = getErrorCode(error);
      this.updateState({ failure });
      if (failure !== 'notFound' && failure !== 'malformed') {
        this.retryTimer = setTimeout(() => this.resync(), getRetryDelayMs(error));
      }
    }
  }

  private async loadMatchState(match: Match): Promise<MatchState> {
    // This page was loaded before the site was upgraded.
    if (match.rulesVersion > RULES_VERSION) throw new ApiError('newerRules');
    const clockReadAt = performance.now();
    const before = this.state.get().matchState;
    if (before?.match.you === match.you && before.match.version === match.version) {
      return { match: { ...match, view: before.match.view }, events: before.events, clockReadAt };
    }
    const history = match.view ? await this.connection.fetchHistory() : { entries: [] };
    return { match, events: collectEvents(match, history, before), clockReadAt };
  }
}
