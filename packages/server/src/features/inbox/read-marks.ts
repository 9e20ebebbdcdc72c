/** Read marks: whether a player has read a match's result, and the last chat line that they have read. */
import { SIDES, type Side } from '@evr/game';
import type { Ending, MarkReadRequest } from '@evr/protocol';
import { sql } from 'kysely';
import type { MatchRecord } from '../../match/record.ts';
import type { Database } from '../../platform/storage/storage.ts';
import * as MatchRepository from '../../match/repository/index.ts';
import type { Viewer } from '../../match/summary.ts';
import { selectLines } from '../chat/index.ts';

/** A finished match is removed from the inbox after this time, read or not. It remains in the history. */
export const READ_MARK_RETENTION_MS = 30 * 24 * 60 * 60_000;
const MAX_FINISHED_MATCHES = 100;
const MAX_UNREAD_LINES = 500;

const DELIBERATE_CAUSES: readonly Ending['cause'][] = ['cancelled', 'aborted', 'resigned'];

/** True if `side` ended the match or made the last move against a bot. Its result is then not marked unread. */
export function isResultKnown({ snapshot: { ending }, settings }: MatchRecord, side: Side): boolean {
  if (!ending) return settings.opponent !== 'human';
  return DELIBERATE_CAUSES.includes(ending.cause) && ending.sides.includes(side);
}

/** Upserts a read mark for each player of a finished match. An existing `result_read` is preserved. */
export async function recordFinishedMatch(
  db: Database,
  record: MatchRecord,
  cause: 'result' | 'offer',
): Promise<void> {
  const ended_at = Date.now();
  const rows = SIDES.flatMap((side) => {
    const seat = record.seats[side];
    if (!seat?.id || seat.kind === 'deleted') return [];
    const result_read = Number(cause === 'offer' || isResultKnown(record, side));
    return { user_id: seat.id, match_id: record.id, result_read, ended_at };
  });
  if (rows.length === 0) return;
  await db
    .insertInto('read_marks')
    .values(rows)
    .onConflict((conflict) => conflict.columns(['user_id', 'match_id']).doUpdateSet({ ended_at }))
    .execute();
}

/** Ignores matches in which `viewer` has no seat. `result` is ignored for unfinished matches. */
export async function markRead(
  db: Database,
  viewer: Viewer,
  { matches, result, chat }: Required<MarkReadRequest>,
): Promise<void> {
  const ownMatches = await MatchRepository.getViewerSummaries(db, viewer, [...new Set(matches)].sort());
  if (ownMatches.length === 0 || !(result || chat)) return;
  const lastLines = await db
    .selectFrom(
      selectLines(
        db,
        ownMatches.map(({ id }) => id),
      )
        .where('side', 'is not', null)
        .as('line'),
    )
    .select(({ fn }) => ['match_id', fn.max('seq').as('seq')])
    .groupBy('match_id')
    .execute();
  const lastSeqs = new Map(lastLines.map(({ match_id, seq }) => [match_id, seq]));
  const selectMaximum = (column: string): ReturnType<typeof sql<number>> => {
    const [stored, given] = [sql.ref(`read_marks.${column}`), sql.ref(`excluded.${column}`)];
    return sql<number>`case when ${given} > ${stored} then ${given} else ${stored} end`;
  };
  await db
    .insertInto('read_marks')
    .values(
      ownMatches.map(({ id, finishedAt }) => ({
        user_id: viewer.userId,
        match_id: id,
        result_read: Number(result && Boolean(finishedAt)),
        chat_seq: (chat && lastSeqs.get(id)) || 0,
        ended_at: finishedAt ? Date.parse(finishedAt) : null,
      })),
    )
    .onConflict((conflict) =>
      conflict
        .columns(['user_id', 'match_id'])
        .doUpdateSet({ result_read: selectMaximum('result_read'), chat_seq: selectMaximum('chat_seq') }),
    )
    .execute();
}

/** Maps the IDs of the user's recently finished matches to whether the result is unread, unread first. */
export async function listRecentlyFinished(db: Database, userId: string): Promise<Map<string, boolean>> {
  const rows = await db
    .selectFrom('read_marks')
    .select(['match_id', 'result_read'])
    .where('user_id', '=', userId)
    .where('ended_at', 'is not', null)
    .orderBy('result_read')
    .orderBy('ended_at', 'desc')
    .limit(MAX_FINISHED_MATCHES)
    .execute();
  return new Map(rows.map((row) => [row.match_id, row.result_read === 0]));
}

/** The opponents' unread chat lines in `matchIds`, oldest first. */
export async function listUnreadLines(
  db: Database,
  userId: string,
  matchIds: readonly string[],
): Promise<{ id: string; match_id: string; user_id: string }[]> {
  if (matchIds.length === 0) return [];
  return db
    .selectFrom(selectLines(db, matchIds).as('chat'))
    .leftJoin('read_marks', (join) =>
      join.onRef('read_marks.match_id', '=', 'chat.match_id').on('read_marks.user_id', '=', userId),
    )
    .select(['chat.id', 'chat.match_id', 'chat.user_id'])
    .where('chat.side', 'is not', null)
    .where('chat.user_id', '!=', userId)
    .where(sql<boolean>`chat.seq > coalesce(read_marks.chat_seq, 0)`)
    .orderBy('chat.seq')
    .limit(MAX_UNREAD_LINES)
    .execute();
}

export const deleteExpiredReadMarks = (db: Database, now: number): Promise<unknown> =>
  db
    .deleteFrom('read_marks')
    .where('ended_at', '<', now - READ_MARK_RETENTION_MS)
    .execute();
