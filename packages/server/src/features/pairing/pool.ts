/** The pool of users who wait for an opponent: searches and public open seats. */
import { DEFAULT_OPTIONS } from '@evr/game';
import { LOBBY_SIZE, type ListedSearch, type Seat, type Settings } from '@evr/protocol';
import type { SelectQueryBuilder } from 'kysely';
import * as MatchRepository from '../../match/repository/index.ts';
import { buildSeenSinceCondition } from '../../platform/presence/online.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { Tables } from '../../platform/storage/tables.ts';
import { lookUpUsers } from '../../platform/users/seats.ts';
import { toTerms } from './settings.ts';
import type { SeeksTable } from './tables.ts';

const MAX_OPEN_SEATS = 100;

export interface Offer extends Pick<Settings, 'rated' | 'clock' | 'targetVp' | 'reshuffle'> {
  user: Seat & { id: string };
  /** The open match's id, or null for a search. */
  matchId: string | null;
  waitedMs: number;
}

/** Selects the searches that can be paired at site time `now`, oldest first. */
export const selectActiveSeeks = (
  db: Database,
  now: number,
): SelectQueryBuilder<Tables, 'seeks', SeeksTable> =>
  db
    .selectFrom('seeks')
    .selectAll()
    .where('since', '<=', now)
    .where(buildSeenSinceCondition('user_id', now))
    .orderBy('since');

async function listSearchOffers(db: Database, now: number): Promise<(Offer & ListedSearch)[]> {
  const seeks = await selectActiveSeeks(db, now).limit(LOBBY_SIZE).execute();
  const getSeat = await lookUpUsers(
    db,
    seeks.map(({ user_id }) => user_id),
  );
  return seeks.map((seek) => ({
    ...toTerms(seek),
    reshuffle: DEFAULT_OPTIONS.reshuffle,
    user: { ...getSeat(seek.user_id), id: seek.user_id },
    matchId: null,
    waitedMs: now - seek.since,
  }));
}

export const listSearches = async (db: Database, now: number): Promise<ListedSearch[]> =>
  (await listSearchOffers(db, now)).map(({ user, rated, clock, targetVp }) => ({
    user,
    rated,
    clock,
    targetVp,
  }));

/** Lists the public open seats of people, oldest first. */
export async function listOpenSeats(db: Database, now: number): Promise<(Offer & { matchId: string })[]> {
  const matches = await MatchRepository.listPublic(db, 'open', { limit: MAX_OPEN_SEATS }, now);
  return matches.toReversed().flatMap(({ id, seats, settings, createdAt }) => {
    const host = seats.empire ?? seats.rebels;
    if (!host?.id || host.isBotAccount) return [];
    const waitedMs = Date.now() - Date.parse(createdAt);
    return { ...settings, user: { ...host, id: host.id }, matchId: id, waitedMs };
  });
}

export const listOffers = async (db: Database, now: number): Promise<Offer[]> => [
  ...(await listSearchOffers(db, now)),
  ...(await listOpenSeats(db, now)),
];

/** Whether a search on `terms` takes the open seat `offer`. */
export const isSeatCompatible = (
  offer: Pick<Offer, 'rated' | 'clock' | 'targetVp' | 'reshuffle'>,
  terms: Pick<Offer, 'rated' | 'clock' | 'targetVp'>,
): boolean =>
  offer.rated === terms.rated &&
  offer.clock === terms.clock &&
  offer.targetVp === terms.targetVp &&
  offer.reshuffle === DEFAULT_OPTIONS.reshuffle;
