import { assertDefined } from '@evr/game';
import { BOT_LEVELS, type Seat } from '@evr/protocol';
import { toPublicRating } from './public-rating.ts';
import type { Database } from '../storage/storage.ts';

const BOT_SEATS = new Map(
  BOT_LEVELS.map((level): [string, Seat] => [
    `bot:${level}`,
    { id: null, name: `Bot (${level})`, kind: 'bot', level },
  ]),
);

/** Returns the stored form of a seat's holder: a user id, or `bot:<level>`. */
export const getSeatHolder = (seat: Seat | null): string | null => seat && (seat.id ?? `bot:${seat.level}`);

export type SeatLookup = (holder: string | null) => Seat | null;

/** Loads the public seat data of `holders`. */
export async function lookUpSeats(db: Database, holders: readonly (string | null)[]): Promise<SeatLookup> {
  const ids = holders.filter((holder): holder is string => holder !== null && !BOT_SEATS.has(holder));
  const users =
    ids.length === 0
      ? []
      : await db
          .selectFrom('users')
          .leftJoin('accounts', 'user_id', 'id')
          .select(['id', 'name', 'kind', 'bot', 'rating', 'deviation', 'opponents'])
          .where('id', 'in', ids)
          .execute();
  const seats = new Map<string, Seat>(
    users.map(({ rating, deviation, opponents, bot, ...user }) => [
      user.id,
      rating === null || deviation === null
        ? user
        : {
            ...user,
            ...toPublicRating({ rating, deviation, opponents: opponents ?? 0 }),
            ...(bot === 1 && { isBotAccount: true as const }),
          },
    ]),
  );
  return (holder) => (holder === null ? null : (BOT_SEATS.get(holder) ?? seats.get(holder) ?? null));
}

/** Like `lookUpSeats`, but the returned function throws for an id with no user. */
export async function lookUpUsers(db: Database, ids: readonly string[]): Promise<(id: string) => Seat> {
  const getSeat = await lookUpSeats(db, ids);
  return (id) => assertDefined(getSeat(id), 'a user to have a row');
}
