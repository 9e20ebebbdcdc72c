import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Overview } from '@evr/protocol';
import { DAY_MS, getCurrentDay } from '../../platform/users/user-rows.ts';
import type { Services } from '../feature.ts';
import type { CountName } from './tables.ts';

const DAYS_SHOWN = 30;

/**
 * Counts players, matches and errors per day. Counts are buffered in memory, so a crash loses those since the last
 * flush.
 */
export class DailyCounts {
  private readonly dependencies: Services<'storage' | 'metrics' | 'presence'>;
  private readonly pendingCounts: Record<CountName, number> = { players: 0, matches: 0, errors: 0 };
  private errorsCounted = 0;

  constructor(dependencies: Services<'storage' | 'metrics' | 'presence'>) {
    this.dependencies = dependencies;
  }

  countMatch(): void {
    this.pendingCounts.matches++;
  }

  async refreshCounts(): Promise<void> {
    await this.countPlayers();
    await this.flushCounts();
  }

  async flushCounts(): Promise<void> {
    const errors = (await this.dependencies.metrics.errors.get()).values.reduce(
      (sum, { value }) => sum + value,
      0,
    );
    this.pendingCounts.errors += errors - this.errorsCounted;
    this.errorsCounted = errors;
    for (const name of ['players', 'matches', 'errors'] as const) {
      const count = this.pendingCounts[name];
      if (count === 0) continue;
      this.pendingCounts[name] = 0;
      await this.incrementCount(name, count).catch((error: unknown) => {
        this.pendingCounts[name] += count;
        throw error;
      });
    }
  }

  async readCounts(): Promise<Overview['days']> {
    await this.dependencies.presence.flush();
    await this.refreshCounts();
    const firstDay = getCurrentDay() - DAYS_SHOWN + 1;
    const rows = await this.dependencies.storage.db
      .selectFrom('daily_counts')
      .selectAll()
      .where('day', '>=', firstDay)
      .execute();
    return Array.from({ length: DAYS_SHOWN }, (_, index) => {
      const getCount = (name: CountName): number =>
        rows.find((row) => row.day === firstDay + index && row.name === name)?.count ?? 0;
      const day = new Date((firstDay + index) * DAY_MS).toISOString().slice(0, 10);
      return { day, players: getCount('players'), matches: getCount('matches'), errors: getCount('errors') };
    });
  }

  /** Sets `seen_day` for online users. A user is counted only by the node whose update changes the row. */
  private async countPlayers(): Promise<void> {
    const { db } = this.dependencies.storage;
    const day = getCurrentDay();
    const onlineUsers = await db
      .selectFrom('presence')
      .innerJoin('users', 'users.id', 'place')
      .select('users.id')
      .where('role', '=', 'user')
      .where((where) => where('seen_day', 'is', null).or('seen_day', '<', day))
      .execute();
    // One row per statement, because a multi-row update could deadlock with a match start.
    for (const { id } of onlineUsers) {
      const { numUpdatedRows } = await db
        .updateTable('users')
        .set({ seen_day: day })
        .where('id', '=', id)
        .where((where) => where('seen_day', 'is', null).or('seen_day', '<', day))
        .executeTakeFirst();
      this.pendingCounts.players += Number(numUpdatedRows);
      await nextTurn();
    }
  }

  private async incrementCount(name: CountName, count: number): Promise<void> {
    await this.dependencies.storage.db
      .insertInto('daily_counts')
      .values({ day: getCurrentDay(), name, count })
      .onConflict((conflict) =>
        conflict
          .columns(['day', 'name'])
          .doUpdateSet((set) => ({ count: set('daily_counts.count', '+', count) })),
      )
      .execute();
  }
}
