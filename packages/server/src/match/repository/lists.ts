/** Paginated match lists. No query's cost depends on the number of finished matches. */
import { SIDES } from '@evr/game';
import {
  CORRESPONDENCE_CLOCKS,
  LIVE_CLOCKS,
  type MatchSummary,
  type Page,
  type ViewerSummary,
} from '@evr/protocol';
import { sql } from 'kysely';
import { ApiError } from '../../platform/api-error.ts';
import { buildSeenSinceCondition } from '../../platform/presence/online.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { CREATOR_ABSENCE_TIMEOUT_MS } from '../policy.ts';
import { getVictoryPoints, serializeSummary, type Viewer } from '../summary.ts';
import { buildInLiveMatchCondition, buildSeatCondition, UNFINISHED_STATUSES } from './lookups.ts';
import {
  loadMatches,
  loadSummaries,
  loadViewerSummaries,
  selectMatches,
  selectSummaries,
  type ListedRow,
} from './summaries.ts';
import type { ListedMatch } from '../record.ts';

const MAX_CURSOR = Number.MAX_SAFE_INTEGER;

/** Returns the sort keys of the match with the id `before`, which are the exclusive upper bound of the next page. */
async function getCursor(
  db: Database,
  before: string | undefined,
): Promise<{ seq: number; finishedAt: number }> {
  if (before === undefined) return { seq: MAX_CURSOR, finishedAt: MAX_CURSOR };
  const row = await db
    .selectFrom('matches')
    .select(['seq', 'finished_at'])
    .where('id', '=', before)
    .executeTakeFirst();
  if (!row) throw new ApiError('malformed', 'before: must be the id of a match');
  return { seq: row.seq, finishedAt: row.finished_at ?? MAX_CURSOR };
}

/** Lists public matches, newest first. An open match is listed only if it can be joined at site time `now`. */
export async function listPublic(
  db: Database,
  status: 'open' | 'running',
  { limit, before }: Page,
  now: number,
): Promise<MatchSummary[]> {
  const rows = await selectSummaries(db)
    .where('status', '=', status)
    .where('visibility', '=', 'public')
    .where('seq', '<', (await getCursor(db, before)).seq)
    .$if(status === 'open', (query) =>
      query
        .where((where) =>
          where('clock', 'in', CORRESPONDENCE_CLOCKS).or(
            buildSeenSinceCondition('creator_id', now - CREATOR_ABSENCE_TIMEOUT_MS),
          ),
        )
        .where((where) =>
          where('clock', 'not in', LIVE_CLOCKS).or(
            where.not(buildInLiveMatchCondition('matches.creator_id')),
          ),
        ),
    )
    .orderBy('seq', 'desc')
    .limit(limit)
    .execute();
  return loadSummaries(db, rows);
}

/** Lists the viewer's open and running matches, by earliest deadline or newest first. */
export async function listUnfinished(
  db: Database,
  viewer: Viewer,
  { order, limit, before }: Page & { order: 'deadline' | 'newest' },
): Promise<ViewerSummary[]> {
  const { seq } = await getCursor(db, before);
  const query = selectMatches(db)
    .where(buildSeatCondition(viewer.userId, UNFINISHED_STATUSES))
    // `+ 0` stops the planner from scanning all matches in `seq` order instead of using the seat indexes.
    .where(sql<boolean>`seq + 0 < ${seq}`)
    .orderBy(order === 'deadline' ? sql`wake_at` : sql`seq + 0 desc`);
  return loadViewerSummaries(db, viewer, await query.limit(limit).execute());
}

/** Merges one index range scan per side. Omits cancelled and aborted matches. */
async function selectFinishedRows(
  db: Database,
  userId: string,
  { limit, before }: Page,
  scope: 'all' | 'public',
): Promise<ListedRow[]> {
  const { seq, finishedAt } = await getCursor(db, before);
  const scans = SIDES.map((side) =>
    selectMatches(db)
      .where(`${side}_id`, '=', userId)
      // The planner uses a partial index only if its condition appears as a literal.
      .where('status', '=', sql.lit('finished' as const))
      .$if(scope === 'public', (query) => query.where('visibility', '=', sql.lit('public' as const)))
      .where('reason', '!=', 'abort')
      .where(sql<boolean>`(finished_at, seq) < (${finishedAt}, ${seq})`)
      .orderBy('finished_at', 'desc')
      .orderBy('seq', 'desc')
      .limit(limit)
      .execute(),
  );
  return (await Promise.all(scans))
    .flat()
    .sort((a, b) => (b.finished_at ?? 0) - (a.finished_at ?? 0) || b.seq - a.seq)
    .slice(0, limit);
}

/** Lists the viewer's finished matches, including private ones, by descending end time. */
export async function listFinished(db: Database, viewer: Viewer, page: Page): Promise<ViewerSummary[]> {
  return loadViewerSummaries(db, viewer, await selectFinishedRows(db, viewer.userId, page, 'all'));
}

/** Lists the user's finished public matches, by descending end time. */
export async function listPublicFinished(
  db: Database,
  userId: string,
  page: Page,
): Promise<(MatchSummary & Pick<ViewerSummary, 'vp'>)[]> {
  const matches = await loadMatches(db, await selectFinishedRows(db, userId, page, 'public'));
  return matches.map((match) => ({ ...serializeSummary(match), vp: getVictoryPoints(match) }));
}

/** Returns those of `ids` that have a stored rematch offer, which is the only deadline of a finished match. */
export async function filterWithRematchOffer(db: Database, ids: readonly string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  // With these conditions in the query, SQLite would scan all finished matches instead of looking up `ids`.
  const rows = await db
    .selectFrom('matches')
    .select(['id', 'status', 'wake_at'])
    .where('id', 'in', ids)
    .execute();
  return rows.flatMap(({ id, status, wake_at }) => (status === 'finished' && wake_at !== null ? id : []));
}

/** Lists the newest finished public matches with their snapshots. */
export async function listFinishedPublic(db: Database, limit: number): Promise<ListedMatch[]> {
  const query = selectMatches(db).where('status', '=', 'finished').where('visibility', '=', 'public');
  return loadMatches(db, await query.orderBy('seq', 'desc').limit(limit).execute());
}
