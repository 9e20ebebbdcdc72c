/** Transfers a guest's tournament entries to the account that they signed in to. */
import { sql } from 'kysely';
import type { JobKind } from '../../platform/jobs/job.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { ChangeDependencies } from './dependencies.ts';
import { notifyInboxes } from './inbox.ts';
import { applyChange, isOver, matchesEntry, readCompetition, readEntrants } from './repository.ts';
import type { Entrant } from './rules/competition.ts';
import type { TournamentRow } from './tables.ts';

interface EntryTransfer {
  tournament: string;
  guest: string;
  account: string;
}

/** Stored by schema 11, where a transfer waited for the guest's table to be decided. */
export const TRANSFER_ENTRY_JOB: JobKind<EntryTransfer> = { name: 'tournament.handOver' };

const USER_COLUMNS = [
  ['tournament_pairings', ['first_id', 'second_id', 'winner_id']],
  ['tournament_corrections', ['old_winner_id', 'winner_id']],
] as const;

/** Exchanges the two user IDs in all of the tournament's rows. Usually only the guest's occurs. */
async function swapEntrants(
  transaction: Database,
  { tournament, guest, account }: EntryTransfer,
): Promise<void> {
  const entries = await transaction
    .deleteFrom('tournament_entrants')
    .where('tournament_id', '=', tournament)
    .where('user_id', 'in', [guest, account])
    .returningAll()
    .execute();
  await transaction
    .insertInto('tournament_entrants')
    .values(entries.map((entry) => ({ ...entry, user_id: entry.user_id === guest ? account : guest })))
    .execute();
  for (const [table, columns] of USER_COLUMNS)
    for (const column of columns.map((name) => sql.ref(name)))
      await sql`update ${sql.table(table)}
        set ${column} = case when ${column} = ${guest} then ${account} else ${guest} end
        where tournament_id = ${tournament} and ${column} in (${guest}, ${account})`.execute(transaction);
}

async function isInContention(db: Database, row: TournamentRow, { id, status }: Entrant): Promise<boolean> {
  if (status !== 'active' || row.format !== 'knockout') return status === 'active';
  const { pairings } = await readCompetition(db, row);
  return !pairings.some(({ players, winner }) => players.includes(id) && winner !== null && winner !== id);
}

/**
 * One person entered twice, and the two sets of results cannot be added. The account plays on with the entry that is
 * in contention, by default its own. The other entry finishes its current table and is not paired again.
 */
async function resolveDoubleEntry(
  transaction: Database,
  row: TournamentRow,
  guestEntry: Entrant,
  accountEntry: Entrant,
): Promise<void> {
  const transfer = { tournament: row.id, guest: guestEntry.id, account: accountEntry.id };
  const shouldSwap =
    accountEntry.status !== 'removed' &&
    (await isInContention(transaction, row, guestEntry)) &&
    !(await isInContention(transaction, row, accountEntry));
  if (shouldSwap) await swapEntrants(transaction, transfer);
  const isGuestEntry = matchesEntry(row.id, transfer.guest);
  if (row.status === 'open')
    await transaction.deleteFrom('tournament_entrants').where(isGuestEntry).execute();
  else
    await transaction
      .updateTable('tournament_entrants')
      .set({ status: 'paused' })
      .where(isGuestEntry)
      .where('status', '=', 'active')
      .execute();
}

/** Idempotent. If both users have entered a tournament that is over, both entries stay as they are. */
export const transferEntry = (
  services: ChangeDependencies,
  transaction: Database,
  transfer: EntryTransfer,
): Promise<void> =>
  applyChange(services, transaction, transfer.tournament, async (_transaction, row) => {
    const [guestEntry] = await readEntrants(transaction, row.id, [transfer.guest]);
    const [accountEntry] = await readEntrants(transaction, row.id, [transfer.account]);
    if (!guestEntry || (accountEntry && isOver(row))) return null;
    if (accountEntry) await resolveDoubleEntry(transaction, row, guestEntry, accountEntry);
    else await swapEntrants(transaction, transfer);
    notifyInboxes(services, transaction, [transfer.guest, transfer.account]);
    return {};
  });
