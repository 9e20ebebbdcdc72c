/** An account's public profile. No query counts matches, so the cost is independent of the match count. */
import { mapSides } from '@evr/game';
import type { Page, Profile, ProfileMatches, User } from '@evr/protocol';
import { getAccountByName, type AccountRow } from '../../platform/users/usernames.ts';
import type { Services } from '../feature.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { selectVisibleOnlineUsers } from '../people/index.ts';
import { toPublicRating } from '../../platform/users/public-rating.ts';
import * as MatchRepository from '../../match/repository/index.ts';

const GRAPH_POINTS = 100;

/** Evenly spaced numbers from 1 to `last`, both included. */
function sampleEvenly(last: number): number[] {
  const count = Math.min(last, GRAPH_POINTS);
  return Array.from(
    { length: count },
    (_, index) => 1 + Math.round((index * (last - 1)) / Math.max(1, count - 1)),
  );
}

export async function getProfile(
  { storage: { db }, heartbeat }: Services<'storage' | 'heartbeat'>,
  name: string,
): Promise<Profile> {
  const account = await getAccountByName(db, name);
  const { id } = account;
  const [tallies, graph, online] = await Promise.all([
    db.selectFrom('tallies').selectAll().where('user_id', '=', id).execute(),
    getRatingGraph(db, account),
    selectVisibleOnlineUsers(db, heartbeat.now()).select('id').where('id', '=', id).executeTakeFirst(),
  ]);
  return {
    id,
    name: account.name,
    ...toPublicRating(account),
    ratedMatches: account.rated_matches,
    createdAt: new Date(account.created_at).toISOString(),
    moderator: account.moderator === 1,
    ...(account.bot === 1 && { isBotAccount: true }),
    closed: account.closed_at !== null,
    online: online !== undefined,
    record: mapSides((side) => {
      const { wins = 0, losses = 0, draws = 0 } = tallies.find((row) => row.side === side) ?? {};
      return { wins, losses, draws };
    }),
    graph,
  };
}

/** Lists finished matches. Only the owner gets private ones, because a match's id grants access to it. */
export async function listMatches(
  { storage: { db }, heartbeat }: Services<'storage' | 'heartbeat'>,
  name: string,
  viewer: User | null,
  page: Page,
): Promise<ProfileMatches> {
  const { id } = await getAccountByName(db, name);
  const matches = await (viewer?.id === id
    ? MatchRepository.listFinished(db, { userId: id, now: heartbeat.now() }, page)
    : MatchRepository.listPublicFinished(db, id, page));
  const rated = matches.filter(({ settings }) => settings.rated).map((match) => match.id);
  // Filtering by `match_id` alone prevents a scan of all the user's rating changes.
  const rows =
    rated.length === 0
      ? []
      : await db.selectFrom('rating_changes').selectAll().where('match_id', 'in', rated).execute();
  const changes = new Map(
    rows.filter((row) => row.user_id === id).map((row) => [row.match_id, row.new_rating - row.old_rating]),
  );
  return {
    matches: matches.map((match) => ({
      ...match,
      side: match.seats.empire?.id === id ? 'empire' : 'rebels',
      ratingChange: changes.get(match.id) ?? null,
    })),
  };
}

async function getRatingGraph(db: Database, { id, rated_matches }: AccountRow): Promise<Profile['graph']> {
  if (rated_matches === 0) return [];
  const rows = await db
    .selectFrom('rating_changes')
    .select(['number', 'new_rating', 'at'])
    .where('user_id', '=', id)
    .where('number', 'in', sampleEvenly(rated_matches))
    .orderBy('number')
    .execute();
  return rows.map(({ number, new_rating, at }) => ({
    match: number,
    rating: new_rating,
    at: new Date(at).toISOString(),
  }));
}
