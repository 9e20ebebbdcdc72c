/** Players whom an organiser enters by name. Each is a guest without a session, until somebody claims the entries. */
import { randomBytes } from 'node:crypto';
import { getUsernameKey, type User } from '@evr/protocol';
import { ApiError } from '../../platform/api-error.ts';
import type { Save } from '../../platform/idempotency.ts';
import { generateId } from '../../platform/ids.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import { assertNotMuted, loadBlockCheck } from '../../platform/users/reachability.ts';
import { isActive, lockUser } from '../../platform/users/user-rows.ts';
import { createUnauthorizedError, hashToken } from '../../platform/users/user-service.ts';
import type { ChangeDependencies } from './dependencies.ts';
import { assertEntryAllowed } from './entries.ts';
import { transferEntry } from './entry-transfer.ts';
import { notifyInboxes } from './inbox.ts';
import { assertOverTheBoard } from './over-the-board.ts';
import {
  applyChange,
  assertOrganiser,
  assertUnfinished,
  getTournament,
  listEnteredIds,
  lockTournament,
  matchesEntry,
} from './repository.ts';
import type { TournamentRow } from './tables.ts';

const MAX_SEARCHED_ENTRIES = 5_000;

/**
 * Finds the player with this name who is not already in `row`: an entrant of its season, or a player whom its creator
 * has typed in before. An entrant of `row` who has been removed, or has left, matches only if they were typed in.
 */
async function findKnownPlayer(
  db: Database,
  row: TournamentRow,
  name: string,
): Promise<{ id: string; unclaimed: number } | undefined> {
  const entries = await db
    .selectFrom('tournament_entrants as entry')
    .innerJoin('tournaments', 'tournaments.id', 'tournament_id')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['user_id as id', 'tournament_id', 'users.name', 'typed_name', 'unclaimed', 'entry.status'])
    .where((where) =>
      where.or([
        where('organiser_id', '=', row.organiser_id).and('typed_name', 'is not', null),
        where('season_id', '=', row.season_id ?? ''),
        where('tournaments.id', '=', row.id),
      ]),
    )
    .where('kind', '!=', 'deleted')
    .where('closed_at', 'is', null)
    .orderBy('tournaments.seq', 'desc')
    .orderBy('joined_version')
    .limit(MAX_SEARCHED_ENTRIES)
    .execute();
  const takenIds = new Set(
    entries
      .filter(
        ({ tournament_id, status, unclaimed }) =>
          tournament_id === row.id && (status === 'active' || !unclaimed),
      )
      .map(({ id }) => id),
  );
  const isSameName = (other: string | null): boolean =>
    other !== null && getUsernameKey(other) === getUsernameKey(name);
  const isBlocked = await loadBlockCheck(db, [row.organiser_id]);
  return entries.find(
    (entry) =>
      !takenIds.has(entry.id) &&
      !isBlocked(row.organiser_id, entry.id) &&
      (isSameName(entry.typed_name) || isSameName(entry.name)),
  );
}

async function insertEntry(
  services: ChangeDependencies,
  transaction: Database,
  row: TournamentRow,
  name: string,
  organiser: User,
): Promise<string> {
  await assertOrganiser(transaction, row, organiser);
  assertOverTheBoard(row);
  assertUnfinished(row);
  await assertNotMuted(transaction, organiser.id);
  await assertEntryAllowed(transaction, row);
  const known = await findKnownPlayer(transaction, row, name);
  const { id, unclaimed } = known ?? { id: generateId(), unclaimed: 1 };
  if (!known)
    await transaction
      .insertInto('users')
      .values({ id, name, kind: 'guest', created_at: Date.now() })
      .execute();
  const entry = { joined_version: row.version, status: 'active', typed_name: name, unclaimed } as const;
  await transaction
    .insertInto('tournament_entrants')
    .values({ tournament_id: row.id, user_id: id, ...entry })
    .onConflict((conflict) =>
      conflict.columns(['tournament_id', 'user_id']).doUpdateSet(({ fn, val }) => ({
        status: 'active',
        joined_version: fn.coalesce('tournament_entrants.joined_version', val(row.version)),
      })),
    )
    .execute();
  notifyInboxes(services, transaction, [id]);
  return id;
}

/** Enters the player with this name, and returns their user ID. */
export const addTypedEntrant = (
  services: ChangeDependencies,
  id: string,
  name: string,
  organiser: User,
  saveId: Save<string>,
): Promise<string> =>
  runInTransaction(services.storage.db, async (transaction) => {
    const userId = await insertEntry(
      services,
      transaction,
      await lockTournament(transaction, id),
      name,
      organiser,
    );
    await applyChange(services, transaction, id, () => ({}));
    return saveId(transaction, userId);
  });

export async function createClaimCode(
  db: Database,
  id: string,
  userId: string,
  organiser: User,
): Promise<string> {
  await assertOrganiser(db, await getTournament(db, id), organiser);
  const code = randomBytes(16).toString('base64url');
  const { numUpdatedRows } = await db
    .updateTable('tournament_entrants')
    .set({ claim_hash: hashToken(code) })
    .where(matchesEntry(id, userId))
    .where('unclaimed', '=', 1)
    .executeTakeFirst();
  if (numUpdatedRows === 0n)
    throw new ApiError('notFound', 'That user has no unclaimed entry in this tournament.');
  return code;
}

/** Transfers all entries of the typed-in player to `user`. A repeated call by the same user changes nothing. */
export const claimEntries = (
  services: ChangeDependencies,
  id: string,
  code: string,
  user: User,
): Promise<void> =>
  runInTransaction(services.storage.db, async (transaction) => {
    const query = transaction
      .selectFrom('tournament_entrants')
      .select(['user_id', 'unclaimed'])
      .where((where) => where.and({ tournament_id: id, claim_hash: hashToken(code) }));
    const typedId = (await query.executeTakeFirst())?.user_id;
    if (typedId === user.id) return;
    const tournamentIds = typedId ? await listEnteredIds(transaction, typedId) : [];
    for (const each of tournamentIds) await lockTournament(transaction, each);
    if (!typedId || !(await query.executeTakeFirst())?.unclaimed)
      throw new ApiError('notFound', 'That code is wrong, or has been used.');
    if (!isActive(await lockUser(transaction, user.id))) throw createUnauthorizedError();
    await transaction
      .updateTable('tournament_entrants')
      .set({ unclaimed: 0 })
      .where('user_id', '=', typedId)
      .execute();
    for (const tournament of tournamentIds)
      await transferEntry(services, transaction, { tournament, guest: typedId, account: user.id });
  });
