/** Queries for match ids and counts. */
import { SIDES } from '@evr/game';
import { LIVE_CLOCKS, STATUSES, type Status } from '@evr/protocol';
import {
  sql,
  type Expression,
  type ExpressionBuilder,
  type RawBuilder,
  type SelectQueryBuilder,
  type SqlBool,
} from 'kysely';
import { splitIntoBatches } from '../../platform/storage/batches.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { MatchesTable, Tables } from '../../platform/storage/tables.ts';
import { ROWS_PER_PAGE, type ExportPages } from '../../platform/users/export-pages.ts';

export const UNFINISHED_STATUSES: readonly Status[] = ['open', 'running'];

/** A condition on `matches`, with one term per side so that each side's index is used. */
export const buildSeatCondition =
  (userId: string, statuses: readonly Status[]) =>
  (where: ExpressionBuilder<Tables, 'matches'>): Expression<SqlBool> =>
    where.or(SIDES.map((side) => where(`${side}_id`, '=', userId).and('status', 'in', statuses)));

/** Returns a subquery for the ids of the matches in which the user has a seat. */
export const selectMatchIds = (
  db: Database,
  userId: string,
  statuses: readonly Status[] = STATUSES,
): SelectQueryBuilder<Tables, 'matches', { id: string }> =>
  db.selectFrom('matches').select('id').where(buildSeatCondition(userId, statuses));

/** Returns the ids of the matches in which the user has a seat, oldest first. */
export async function listMatchIds(
  db: Database,
  userId: string,
  statuses: readonly Status[] = STATUSES,
): Promise<string[]> {
  return (await selectMatchIds(db, userId, statuses).orderBy('seq').execute()).map(({ id }) => id);
}

/** Yields the ids of the matches in which the user has a seat, oldest first. The first queries read only indexes. */
export async function* readMatchIdPages(db: Database, userId: string): ExportPages<string> {
  const rows = [];
  for (const side of SIDES)
    rows.push(await db.selectFrom('matches').select('seq').where(`${side}_id`, '=', userId).execute());
  const seqs = rows
    .flat()
    .map(({ seq }) => seq)
    .sort((a, b) => a - b);
  for (const batch of splitIntoBatches(seqs, ROWS_PER_PAGE)) {
    const page = await db
      .selectFrom('matches')
      .select('id')
      .where('seq', 'in', batch)
      .orderBy('seq')
      .execute();
    if (page.length > 0) yield page.map(({ id }) => id);
  }
}

/** Returns the user's running matches with the earliest deadlines. */
export const listMostUrgent = (
  db: Database,
  userId: string,
  limit: number,
): Promise<Pick<MatchesTable, 'id' | 'empire_id'>[]> =>
  selectMatchIds(db, userId, ['running']).select('empire_id').orderBy('wake_at').limit(limit).execute();

/** Returns the matches created after `seq`, oldest first. */
export const listCreatedAfter = (
  db: Database,
  seq: number,
  limit: number,
): Promise<{ seq: number; id: string; status: Status }[]> =>
  db
    .selectFrom('matches')
    .select(['seq', 'id', 'status'])
    .where('seq', '>', seq)
    .orderBy('seq')
    .limit(limit)
    .execute();

/** Returns those of `ids` that identify an open or running match. */
export async function filterUnfinished(db: Database, ids: readonly string[]): Promise<Set<string>> {
  const unfinished = new Set<string>();
  for (const batch of splitIntoBatches(ids)) {
    const query = db.selectFrom('matches').select('id').where('id', 'in', batch);
    for (const { id } of await query.where('status', '!=', 'finished').execute()) unfinished.add(id);
  }
  return unfinished;
}

/** Counts the user's matches with `status`, or the whole site's if `userId` is omitted. */
export async function countMatches(db: Database, status: Status, userId?: string): Promise<number> {
  const { count } = await db
    .selectFrom('matches')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where(
      userId === undefined ? (where) => where('status', '=', status) : buildSeatCondition(userId, [status]),
    )
    .executeTakeFirstOrThrow();
  return count;
}

/** Whether the user has had an opponent. An open match also counts, because another user may be about to join it. */
export async function hasPlayed(db: Database, userId: string): Promise<boolean> {
  const played = selectMatchIds(db, userId).where(({ or, eb }) =>
    or([eb('status', '=', 'open'), eb('empire_id', 'is not', null).and('rebels_id', 'is not', null)]),
  );
  return (await played.limit(1).executeTakeFirst()) !== undefined;
}

/** Returns the id of the user's running live-clock match against a human, or null. */
export async function findLiveMatchId(db: Database, userId: string): Promise<string | null> {
  const row = await selectMatchIds(db, userId, ['running'])
    .where('clock', 'in', LIVE_CLOCKS)
    .where('opponent', '=', 'human')
    .executeTakeFirst();
  return row?.id ?? null;
}

/** SQL condition equivalent to `findLiveMatchId`, for the user id in `column`. */
export const buildInLiveMatchCondition = (column: string): RawBuilder<SqlBool> => sql`exists (
  select 1 from matches as live
  where ((live.empire_id = ${sql.ref(column)} and live.status = 'running')
    or (live.rebels_id = ${sql.ref(column)} and live.status = 'running'))
  and live.clock in (${sql.join(LIVE_CLOCKS)}) and live.opponent = 'human')`;

/** Lists the seat holders who face the user in a running match. */
export async function listCurrentOpponentIds(db: Database, userId: string): Promise<string[]> {
  const query = db.selectFrom('matches').select(['empire_id', 'rebels_id']);
  const rows = await query.where(buildSeatCondition(userId, ['running'])).execute();
  return [
    ...new Set(rows.flatMap((row) => (row.empire_id === userId ? row.rebels_id : row.empire_id) ?? [])),
  ];
}

/** SQL condition: the match whose id is in `idColumn` has a version above the one in `versionColumn`. */
export const buildHasLaterVersionCondition = (idColumn: string, versionColumn: string): RawBuilder<SqlBool> =>
  sql`exists (select 1 from entries where entries.match_id = ${sql.ref(idColumn)} and entries.version > ${sql.ref(versionColumn)})`;
