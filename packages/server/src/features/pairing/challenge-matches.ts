/** Starts the match of an accepted challenge. Two users who challenge each other on the same terms get one match. */
import { assignSeats } from '../../match/match-factory.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { Services } from '../feature.ts';
import { startBestOf } from '../series/index.ts';
import { createSettings, haveEqualTerms } from './settings.ts';
import type { ChallengesTable as Row } from './tables.ts';

type Dependencies = Services<'heartbeat' | 'matchFactory'>;
type Acceptance = Pick<Row, 'status' | 'match_id'>;

/** Starts the match, and accepts both `row` and a waiting challenge on the same terms in the other direction. */
export async function startChallengeMatch(
  services: Dependencies,
  transaction: Database,
  row: Row,
): Promise<Acceptance> {
  const { id, from_id, to_id } = row;
  const record = await startBestOf(
    services.matchFactory,
    transaction,
    {
      seats: assignSeats(from_id, to_id),
      settings: createSettings(row, row.visibility),
      creatorId: from_id,
      origin: { type: 'challenge' },
      // The recipient must not be in a live match either, or accepting by mistake would start a second clock.
      offeredBy: [from_id, to_id],
    },
    row.best_of,
  );
  const acceptance = { status: 'accepted', match_id: record.id } as const;
  const crossed = await findCrossedChallenge(services, transaction, row);
  const ids = crossed ? [id, crossed.id] : [id];
  await transaction.updateTable('challenges').set(acceptance).where('id', 'in', ids).execute();
  return acceptance;
}

/** Finds a waiting challenge on the terms of `row`, from its recipient to its sender. */
async function findCrossedChallenge(
  services: Dependencies,
  db: Database,
  row: Row,
): Promise<Row | undefined> {
  const { from_id, to_id, visibility, best_of } = row;
  const crossed = await db
    .selectFrom('challenges')
    .selectAll()
    .where((where) => where.and({ from_id: to_id, to_id: from_id, status: 'waiting', visibility, best_of }))
    .where('expires_at', '>', services.heartbeat.now())
    .executeTakeFirst();
  return crossed && haveEqualTerms(crossed, row) ? crossed : undefined;
}

/** If a player is away or busy, both challenges wait, and accepting either accepts both. */
export async function acceptCrossedChallenge(
  services: Dependencies,
  transaction: Database,
  row: Row,
): Promise<Acceptance | undefined> {
  const crossed = await findCrossedChallenge(services, transaction, row);
  try {
    return crossed && (await startChallengeMatch(services, transaction, crossed));
  } catch (error) {
    if (error instanceof ApiError) return undefined;
    throw error;
  }
}
