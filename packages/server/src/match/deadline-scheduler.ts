import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Heartbeat } from '../platform/cluster/heartbeat.ts';
import type { Reporter } from '../platform/ops/reporter.ts';
import { endMatch } from './changes.ts';
import { getNextDeadline, getOverdueOutcome } from './deadlines.ts';
import type { MatchRegistry } from './registry.ts';
import { removeExpiredOffer } from './rematch.ts';
import type { MatchStore } from './repository/store.ts';

const MAX_MATCHES_PER_TICK = 500;
const RECHECK_MS = 2_000;
const MAX_RETRY_DELAY_MS = 10 * 60_000;

interface Dependencies {
  store: MatchStore;
  registry: MatchRegistry;
  heartbeat: Heartbeat;
  reporter: Reporter;
}

/** Processes expired deadlines. Every node runs it, and the database accepts only one node's write. */
export class DeadlineScheduler {
  private readonly context: Dependencies;
  /** Backoff state of matches whose processing failed. Kept in memory, because a corrupt row may be unwritable. */
  private readonly failing = new Map<string, { failures: number; retryAt: number }>();

  constructor(context: Dependencies) {
    this.context = context;
  }

  get failingCount(): number {
    return this.failing.size;
  }

  async processDueMatches(): Promise<void> {
    const { store, heartbeat, reporter } = this.context;
    const now = heartbeat.confirmed;
    const due = new Set(await store.listDueMatchIds(now, MAX_MATCHES_PER_TICK + this.failing.size));
    for (const id of this.failing.keys()) if (!due.has(id)) this.failing.delete(id);
    for (const id of due) {
      const { failures = 0, retryAt = 0 } = this.failing.get(id) ?? {};
      if (retryAt > now) continue;
      try {
        await this.processDeadline(id, now);
        this.failing.delete(id);
      } catch (error) {
        reporter.reportError('deadline', error);
        const delayMs = Math.min(1_000 * 2 ** failures, MAX_RETRY_DELAY_MS);
        this.failing.set(id, { failures: failures + 1, retryAt: now + delayMs });
        if (!heartbeat.healthy) return;
      }
      await nextTurn();
    }
  }

  private async processDeadline(id: string, now: number): Promise<void> {
    const { store, registry } = this.context;
    const record = await registry.change(id, (current) => {
      const outcome = getOverdueOutcome(current, now);
      return outcome ? endMatch(current, outcome, null, now) : removeExpiredOffer(current, now);
    });
    registry.emit({ record, entries: [], cause: 'deadline' });
    const deadline = getNextDeadline(record, now);
    await store.setWakeTime(
      id,
      record.version,
      deadline !== null && deadline <= now ? now + RECHECK_MS : deadline,
    );
  }
}
