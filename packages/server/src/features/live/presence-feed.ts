import { setTimeout as sleep } from 'node:timers/promises';
import { SIDES } from '@evr/game';
import { isStalling } from '../../match/claims.ts';
import type { Entry, MatchRecord } from '../../match/record.ts';
import { encodeEvent } from '../../platform/sockets/frames.ts';
import type { Broadcaster } from './broadcaster.ts';
import type { Services } from '../feature.ts';

const EXPIRY_MARGIN_MS = 50;
/** Each arrival would be sent to every watcher, so a crowd gets its changes in batches. */
const CROWD_SIZE = 20;
const CROWD_DELAY_MS = 1_000;

type Dependencies = Services<'matches' | 'matchPresence' | 'heartbeat' | 'reporter'> & {
  broadcaster: Broadcaster;
};

/** Sends `presence` to a match's watchers when a connection or the claim countdown changes. */
export class PresenceFeed {
  private readonly context: Dependencies;
  private readonly expiryTimers = new Map<string, NodeJS.Timeout>();
  /** Matches with an absent or stalling player. Only in these can a move change `claimableIn`. */
  private readonly claimCandidates = new Map<string, { warned: boolean }>();
  private readonly delayedMatchIds = new Set<string>();
  private sendingAll: Promise<void> | undefined;

  constructor(context: Dependencies) {
    this.context = context;
  }

  async handlePresenceChange(id: string): Promise<void> {
    if ((this.context.broadcaster.getWatchers(id)?.size ?? 0) <= CROWD_SIZE) return this.sendPresence(id);
    if (this.delayedMatchIds.has(id)) return;
    this.delayedMatchIds.add(id);
    await sleep(CROWD_DELAY_MS, undefined, { ref: false });
    this.delayedMatchIds.delete(id);
    await this.sendPresence(id);
  }

  private async sendPresence(id: string): Promise<void> {
    const { broadcaster, matches, matchPresence } = this.context;
    const record = broadcaster.getWatchers(id) && matches.peek(id);
    if (!record) return;
    const { presence, expiresInMs } = await matchPresence.readStored(record);
    broadcaster.sendToWatchers(id, encodeEvent('presence', presence));
    const warned = this.hasStallingPlayer(record);
    if (warned || SIDES.some((side) => !presence.connected[side])) this.claimCandidates.set(id, { warned });
    else this.claimCandidates.delete(id);
    // A move stored during the read saw the match before it was added to `claimCandidates`.
    if (matches.peek(id)?.version !== record.version && this.claimCandidates.has(id))
      this.scheduleRefresh(id);
    clearTimeout(this.expiryTimers.get(id));
    this.expiryTimers.delete(id);
    if (expiresInMs === null) return;
    const handleExpiry = (): void => {
      this.expiryTimers.delete(id);
      this.scheduleRefresh(id);
    };
    this.expiryTimers.set(id, setTimeout(handleExpiry, expiresInMs + EXPIRY_MARGIN_MS).unref());
  }

  sendAll(): Promise<void> {
    const sendEach = async (): Promise<void> => {
      for (const id of this.context.broadcaster.getMatchIds()) await this.sendPresence(id);
    };
    return (this.sendingAll ??= sendEach().finally(() => (this.sendingAll = undefined)));
  }

  handleMatchChange({ id }: MatchRecord, entries: readonly Entry[]): void {
    if (entries[0]?.kind === 'start' || this.claimCandidates.has(id)) this.scheduleRefresh(id);
  }

  warnOfStalling(): void {
    const { broadcaster, matches } = this.context;
    for (const id of this.claimCandidates.keys())
      if (!broadcaster.getWatchers(id)) this.claimCandidates.delete(id);
    for (const id of broadcaster.getMatchIds()) {
      const record = matches.peek(id);
      if (record && !this.claimCandidates.get(id)?.warned && this.hasStallingPlayer(record))
        this.scheduleRefresh(id);
    }
  }

  private hasStallingPlayer(record: MatchRecord): boolean {
    const now = this.context.heartbeat.now();
    return SIDES.some((side) => isStalling(record, side, now));
  }

  private scheduleRefresh(id: string): void {
    void this.context.reporter.runAndReport('presence', () => this.sendPresence(id));
  }
}
