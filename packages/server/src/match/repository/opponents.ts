/** Queries about who plays or has played whom. */
import { getOpponent, SIDES, type Result, type Side } from '@evr/game';
import { LIVE_CLOCKS, type Origin, type Tally } from '@evr/protocol';
import { sql, type Expression } from 'kysely';
import type { Database } from '../../platform/storage/storage.ts';
import type { MatchesTable } from '../../platform/storage/tables.ts';

/** With any other reason, a match that has no winner was aborted or forfeited by both. */
export const DRAW_REASONS: readonly Result['reason'][] = ['points', 'events'];

const RECENT_MATCHES = 30;
/** The query planner uses a partial index only if the value is a literal. */
const FINISHED = sql.lit('finished' as const);

/** Returns the opponents' ids in the user's last finished matches, newest first. */
export async function listRecentOpponents(db: Database, userId: string): Promise<string[]> {
  const queries = SIDES.map((side) =>
    db
      .selectFrom('matches')
      .select(['empire_id', 'rebels_id', 'finished_at'])
      .where(`${side}_id`, '=', userId)
      .where('status', '=', FINISHED)
      .orderBy('finished_at', 'desc')
      .limit(RECENT_MATCHES)
      .execute(),
  );
  const rows = (await Promise.all(queries))
    .flat()
    .sort((a, b) => (b.finished_at ?? 0) - (a.finished_at ?? 0));
  return [
    ...new Set(rows.flatMap((row) => (row.empire_id === userId ? row.rebels_id : row.empire_id) ?? [])),
  ];
}

/** Counts the results against `otherId` in the matches in which `userId` played one of `sides`. */
export async function getHeadToHeadRecord(
  db: Database,
  userId: string,
  otherId: string,
  sides: readonly Side[] = SIDES,
): Promise<Tally> {
  const tally = { wins: 0, losses: 0, draws: 0 };
  for (const side of sides) {
    const rows = await db
      .selectFrom('matches')
      .select(({ fn }) => ['winner' as const, fn.countAll().as('count')])
      .where(`${side}_id`, '=', userId)
      .where(`${getOpponent(side)}_id`, '=', otherId)
      .where('status', '=', FINISHED)
      .where((where) => where('winner', 'is not', null).or('reason', 'in', DRAW_REASONS))
      .groupBy('winner')
      .execute();
    for (const { winner, count } of rows)
      tally[winner === null ? 'draws' : winner === side ? 'wins' : 'losses'] += Number(count);
  }
  return tally;
}

/** Returns the results of those of `matchIds` in which `opponentId` has a seat. */
export async function listResultsAgainst(
  db: Database,
  opponentId: string,
  matchIds: Expression<{ match_id: string }>,
): Promise<{ origin: Origin['type']; winnerId: string | null }[]> {
  const rows = await db
    .selectFrom('matches')
    .select(['origin', 'winner', 'empire_id', 'rebels_id'])
    .where(sql<boolean>`id in ${matchIds} and ${opponentId} in (empire_id, rebels_id)`)
    .execute();
  return rows.map((row) => ({ origin: row.origin, winnerId: row.winner && row[`${row.winner}_id`] }));
}

/** Lists the running live-clock matches in which one of `userIds` has a seat. */
export const listLiveMatches = (
  db: Database,
  userIds: readonly string[],
): Promise<Pick<MatchesTable, 'id' | 'visibility' | 'empire_id' | 'rebels_id'>[]> =>
  db
    .selectFrom('matches')
    .select(['id', 'visibility', 'empire_id', 'rebels_id'])
    .where((where) =>
      where.or(SIDES.map((side) => where(`${side}_id`, 'in', userIds).and('status', '=', 'running'))),
    )
    .where('clock', 'in', LIVE_CLOCKS)
    .execute();
