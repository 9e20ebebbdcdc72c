import { getOpponent } from '@evr/game';
import type { InboxMatch } from '@evr/protocol';
import * as MatchRepository from '../../match/repository/index.ts';
import type { Viewer } from '../../match/summary.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { loadBlockCheck } from '../../platform/users/reachability.ts';
import { listRecentlyFinished, listUnreadLines } from './read-marks.ts';

/** Exceeds the sum of the open and running match limits. */
const MAX_UNFINISHED_MATCHES = 300;

/**
 * Lists the viewer's unfinished matches, and finished ones with unread content or a rematch offer. The cost is
 * independent of the history's length.
 */
export async function listInboxMatches(db: Database, viewer: Viewer): Promise<InboxMatch[]> {
  const { userId } = viewer;
  const page = { order: 'deadline', limit: MAX_UNFINISHED_MATCHES } as const;
  const unfinished = await MatchRepository.listUnfinished(db, viewer, page);
  const isResultUnread = await listRecentlyFinished(db, userId);
  // A match that finished between the two queries appears in both results.
  const current = unfinished.filter(({ id }) => !isResultUnread.has(id));
  const finishedIds = [...isResultUnread.keys()];
  if (current.length + finishedIds.length === 0) return [];

  const isBlocked = await loadBlockCheck(db, [userId]);
  const lines = await listUnreadLines(db, userId, [...current.map(({ id }) => id), ...finishedIds]);
  const unreadLines = Map.groupBy(
    lines.filter((line) => !isBlocked(userId, line.user_id)),
    (line) => line.match_id,
  );
  const offerIds = await MatchRepository.filterWithRematchOffer(db, finishedIds);
  const finished = await MatchRepository.getViewerSummaries(
    db,
    viewer,
    finishedIds.filter((id) => isResultUnread.get(id) || unreadLines.has(id) || offerIds.includes(id)),
  );
  finished.sort((a, b) => (b.finishedAt ?? '').localeCompare(a.finishedAt ?? ''));

  return [...current, ...finished].flatMap((summary) => {
    const opponentId = summary.seats[getOpponent(summary.you)]?.id ?? '';
    const match: InboxMatch = {
      ...summary,
      unreadResult: isResultUnread.get(summary.id) ?? false,
      unreadChat: unreadLines.get(summary.id)?.map((line) => line.id) ?? [],
      rematchOfferedBy: isBlocked(userId, opponentId) ? null : summary.rematchOfferedBy,
    };
    const needsAttention = match.unreadResult || match.unreadChat.length > 0 || match.rematchOfferedBy;
    return match.status !== 'finished' || needsAttention ? match : [];
  });
}
