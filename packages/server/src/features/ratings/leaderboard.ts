import { sql } from 'kysely';
import type { Leaderboard } from '@evr/protocol';
import type { Database } from '../../platform/storage/storage.ts';

/** An established player stays on the leaderboard for this long after a rated match. */
export const RANKED_FOR_MS = 30 * 24 * 60 * 60_000;
const PAGE_SIZE = 100;

export async function readLeaderboard(db: Database, offset: number, isBot: boolean): Promise<Leaderboard> {
  // Few users are bots or closed, so skipping `offset` rows reads indexes only, and no row of `users`.
  const botsAndClosed = db
    .selectFrom('users')
    .select('id')
    .where(sql<boolean>`(bot = 1 or closed_at is not null)`);
  const open = isBot
    ? db.selectFrom('accounts').where('user_id', 'in', botsAndClosed.where('closed_at', 'is', null))
    : db.selectFrom('accounts').where('user_id', 'not in', botsAndClosed);
  const ranked = open.where('ranked_until', '>', Date.now());
  const listTopPlayers = async (
    query: typeof open,
    rowOffset: number,
    maxCount: number,
  ): Promise<Leaderboard['players']> => {
    const page = query
      .select('user_id')
      .orderBy('rating', 'desc')
      .orderBy('user_id', 'desc')
      .limit(maxCount)
      .offset(rowOffset);
    const rows = await db
      .selectFrom('accounts')
      .innerJoin('users', 'users.id', 'user_id')
      .select(['user_id as id', 'name', 'rating', 'rated_matches as ratedMatches'])
      .where('user_id', 'in', page)
      .orderBy('rating', 'desc')
      .orderBy('user_id', 'desc')
      .execute();
    return rows.map((row) => ({ ...row, rating: Math.round(row.rating) }));
  };
  // Fetch one extra row to detect whether there is a next page.
  const players = await listTopPlayers(ranked, offset, PAGE_SIZE + 1);
  if (players.length > PAGE_SIZE)
    return { players: players.slice(0, PAGE_SIZE), provisional: [], next: offset + PAGE_SIZE };

  const { count } = await ranked.select(({ fn }) => fn.countAll().as('count')).executeTakeFirstOrThrow();
  const remainingCount = PAGE_SIZE - players.length;
  const unranked = open.where('ranked_until', 'is', null).where('rated_at', '>', Date.now() - RANKED_FOR_MS);
  const provisional = await listTopPlayers(unranked, Math.max(0, offset - Number(count)), remainingCount + 1);
  return {
    players,
    provisional: provisional.slice(0, remainingCount),
    next: provisional.length > remainingCount ? offset + PAGE_SIZE : null,
  };
}

/** Clears expired `ranked_until` values, so that the leaderboard's index scan does not visit inactive accounts. */
export async function clearExpiredRankings(db: Database): Promise<void> {
  const expiredRows = await db
    .selectFrom('accounts')
    .select('user_id')
    .where('ranked_until', '<=', Date.now())
    .execute();
  // One row per statement, because a multi-row update could deadlock with a rating update.
  for (const { user_id } of expiredRows) {
    await db
      .updateTable('accounts')
      .set({ ranked_until: null })
      .where('user_id', '=', user_id)
      .where('ranked_until', '<=', Date.now())
      .execute();
  }
}
