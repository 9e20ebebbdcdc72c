/** Limits on rating manipulation between two accounts. */
import type { Side } from '@evr/game';
import type { MatchFacts } from '@evr/protocol';
import type { Expression } from 'kysely';
import type { MatchRecord } from '../../match/record.ts';
import * as MatchRepository from '../../match/repository/index.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { MIN_ESTABLISHED_OPPONENTS } from '../../platform/users/public-rating.ts';

/**
 * After this many rated wins over the same opponent in 24 hours, their matches are unrated. A best of 5 stays within
 * it.
 */
export const MAX_RATED_WINS_PER_DAY = 3;
const DAY_MS = 24 * 60 * 60_000;

/** Returns a subquery for the matches that have changed the user's rating after the time `since`. */
const selectRatedMatchIds = (db: Database, userId: string, since = 0): Expression<{ match_id: string }> =>
  db.selectFrom('rating_changes').select('match_id').where('user_id', '=', userId).where('at', '>', since);

/** Returns the reason why this rated match must not change ratings, or undefined. */
export async function getUnratedReason(
  db: Database,
  { snapshot, policy, restored }: MatchRecord,
  ids: Record<Side, string>,
): Promise<MatchFacts['unrated']> {
  if (restored) return 'restored';
  if (snapshot.interrupted?.begun === false) return 'tooEarly';
  if (policy.arranged) return undefined;
  const recentMatches = await MatchRepository.listResultsAgainst(
    db,
    ids.rebels,
    selectRatedMatchIds(db, ids.empire, Date.now() - DAY_MS),
  );
  const winners = recentMatches
    .filter(({ origin }) => origin !== 'tournament')
    .map(({ winnerId }) => winnerId);
  const isAtLimit = (id: string): boolean =>
    winners.filter((winner) => winner === id).length >= MAX_RATED_WINS_PER_DAY;
  return Object.values(ids).some(isAtLimit) ? 'dailyLimit' : undefined;
}

/** Returns the account's count of distinct opponents, including `opponentId`. */
export async function countOpponentsAfterMatch(
  db: Database,
  { user_id, opponents }: { user_id: string; opponents: number },
  opponentId: string,
): Promise<number> {
  if (opponents >= MIN_ESTABLISHED_OPPONENTS) return opponents;
  const earlierMatches = await MatchRepository.listResultsAgainst(
    db,
    opponentId,
    selectRatedMatchIds(db, user_id),
  );
  return opponents + (earlierMatches.length > 0 ? 0 : 1);
}
