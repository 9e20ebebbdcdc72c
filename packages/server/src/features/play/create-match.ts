import type { createRequestSchema, User } from '@evr/protocol';
import type { z } from 'zod';
import { assignSeats } from '../../match/match-factory.ts';
import { getDirectOrigin } from '../../match/policy.ts';
import type { MatchRecord } from '../../match/record.ts';
import type { CreateOnce } from '../../platform/idempotency.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import { startBestOf } from '../series/index.ts';
import type { Services } from '../feature.ts';

/** Creates a link, lobby or bot match, and a series if `bestOf` is greater than 1. */
export async function createMatch(
  { storage, matchFactory, matches, limits }: Services<'storage' | 'matchFactory' | 'matches' | 'limits'>,
  user: User,
  { side, bestOf, ...settings }: z.output<typeof createRequestSchema>,
  createOnce: CreateOnce,
): Promise<MatchRecord> {
  await limits.consumePoints('matches', user.id);
  const seats = assignSeats(user.id, settings.opponent === 'human' ? null : settings.opponent, side);
  let record: MatchRecord | undefined;
  const id = await createOnce((saveId) =>
    runInTransaction(storage.db, async (transaction) => {
      record = await startBestOf(
        matchFactory,
        transaction,
        { seats, settings, creatorId: user.id, origin: getDirectOrigin(settings) },
        bestOf,
      );
      return saveId(transaction, record.id);
    }),
  );
  return record ?? matches.read(id);
}
