/** The public part of an account's solo progress. The records come from its devices, so their data is validated. */
import { STYLES } from '@evr/bots/campaign';
import { SIDES } from '@evr/game';
import { computePuzzleRating, isFirstAttempt, type Portrait, type Showcase } from '@evr/protocol';
import * as MatchRepository from '../../match/repository/index.ts';
import { findUserSide } from '../../match/record.ts';
import { serializeReplay } from '../../match/serialize.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { findUser } from '../../platform/users/user-rows.ts';
import type { Services } from '../feature.ts';

const RECENT_MATCH_COUNT = 10;
const MAX_CHARACTERS = 4;

const PORTRAITS = new Map(
  SIDES.flatMap((side) => STYLES.map((style): [string, Portrait] => [`${side}.${style}`, { side, style }])),
);
const STAR_IDS = new Set(
  [...PORTRAITS.keys()].flatMap((id) => ['win', 'margin', 'feat'].map((star) => `${id}.${star}`)),
);

async function assertAccount(db: Database, id: string): Promise<void> {
  if ((await findUser(db, id))?.kind !== 'account')
    throw new ApiError('notFound', 'There is no such account.');
}

/** Returns the records of `kind`, oldest first. */
async function listRecords(
  db: Database,
  userId: string,
  kind: string,
): Promise<{ id: string; data: unknown }[]> {
  const query = db.selectFrom('progress').select(['key', 'data']).where('user_id', '=', userId);
  // `0` is the character after `/`, so this is the index range of the keys that start with `kind/`.
  const rows = await query
    .where('key', '>', `${kind}/`)
    .where('key', '<', `${kind}0`)
    .orderBy('at')
    .orderBy('key')
    .execute();
  return rows.map(({ key, data }) => ({ id: key.slice(kind.length + 1), data: JSON.parse(data) as unknown }));
}

/** Returns the latest choice, or null unless the account has beaten that opponent. */
export async function findPortrait(db: Database, userId: string): Promise<Portrait | null> {
  await assertAccount(db, userId);
  const choice = (await listRecords(db, userId, 'portrait')).at(-1)?.data;
  if (typeof choice !== 'string') return null;
  const isEarned = (await listRecords(db, userId, 'star')).some(({ id }) => id === `${choice}.win`);
  return (isEarned && PORTRAITS.get(choice)) || null;
}

async function listFavouriteCharacters(
  { storage, matches }: Services<'storage' | 'matches'>,
  userId: string,
): Promise<string[]> {
  const picks: string[] = [];
  for (const { id } of await MatchRepository.listPublicFinished(storage.db, userId, {
    limit: RECENT_MATCH_COUNT,
  })) {
    const record = await matches.read(id);
    if (!record.snapshot.state) continue;
    for (const { side, move } of serializeReplay(record, await matches.readEntries(record)).steps)
      if (move?.type === 'characters' && side === findUserSide(record, userId)) picks.push(...move.cards);
  }
  return [...Map.groupBy(picks, (card) => card)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MAX_CHARACTERS)
    .map(([card]) => card);
}

export async function getShowcase(
  services: Services<'storage' | 'matches'>,
  userId: string,
): Promise<Showcase> {
  const { db } = services.storage;
  await assertAccount(db, userId);
  const attempts = (await listRecords(db, userId, 'puzzle')).flatMap(({ id, data }) =>
    isFirstAttempt(data) ? { id, data } : [],
  );
  return {
    stars: (await listRecords(db, userId, 'star')).filter(({ id }) => STAR_IDS.has(id)).length,
    puzzleRating: attempts.length > 0 ? computePuzzleRating(attempts).value : null,
    characters: await listFavouriteCharacters(services, userId),
  };
}
