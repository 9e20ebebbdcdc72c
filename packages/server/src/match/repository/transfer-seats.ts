import { SIDES } from '@evr/game';
import { sql, type RawBuilder } from 'kysely';
import { splitIntoBatches } from '../../platform/storage/batches.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { listMatchIds, UNFINISHED_STATUSES } from './lookups.ts';
import { toEntryRow } from './rows.ts';
import { lookUpSnapshots } from './snapshots.ts';

/** Each failed attempt means that another writer has stored a version of the match meanwhile. */
const MAX_ATTEMPTS = 20;

/** Returns false if `fromId` has no seat, or if `toId` has the other one. */
async function transferSeat(
  transaction: Database,
  id: string,
  fromId: string,
  toId: string,
): Promise<boolean> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const row = await transaction
      .selectFrom('matches')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    const side = SIDES.find((each) => row[`${each}_id`] === fromId);
    if (!side || row.empire_id === toId || row.rebels_id === toId) return false;
    const update = transaction
      .updateTable('matches')
      .set({ [`${side}_id`]: toId, creator_id: row.creator_id === fromId ? toId : row.creator_id })
      .where('id', '=', id);
    const getLatestSnapshot = await lookUpSnapshots(transaction, [row]);
    const latest = await Promise.try(getLatestSnapshot, row).catch(() => null);
    // A corrupt match takes no further version, and must not block the transfer of the others.
    if (!latest) return update.execute().then(() => true);
    const version = latest.version + 1;
    const { numInsertedOrUpdatedRows } = await transaction
      .insertInto('entries')
      .values(toEntryRow(id, { version, kind: 'seat', side, events: [] }))
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    if (!numInsertedOrUpdatedRows) continue;
    await update.set({ version, snapshot: JSON.stringify(latest.snapshot) }).execute();
    return true;
  }
  throw new Error(`Match ${id}: seat transfer lost to another writer ${MAX_ATTEMPTS} times.`);
}

/** Like `transferSeat` for finished matches, which have no patches. Returns the ids of those without another writer. */
async function transferFinishedSeats(
  transaction: Database,
  ids: readonly string[],
  fromId: string,
  toId: string,
): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const { rows } = await sql<{ match_id: string }>`
    insert into entries (match_id, version, kind, side, events, at)
    select id, version + 1, 'seat', case empire_id when ${fromId} then 'empire' else 'rebels' end, '[]', ${sql.lit(Date.now())}
    from matches where id in (${sql.join(ids)}) and ${fromId} in (empire_id, rebels_id)
      and ${toId} not in (coalesce(empire_id, ''), coalesce(rebels_id, ''))
    order by seq on conflict do nothing returning match_id`.execute(transaction);
  const transferredIds = rows.map(({ match_id }) => match_id);
  const replaceUser = (column: string): RawBuilder<string> =>
    sql`case ${sql.ref(column)} when ${fromId} then ${toId} else ${sql.ref(column)} end`;
  if (transferredIds.length > 0) {
    await transaction
      .updateTable('matches')
      .set({
        version: sql`version + 1`,
        empire_id: replaceUser('empire_id'),
        rebels_id: replaceUser('rebels_id'),
        creator_id: replaceUser('creator_id'),
      })
      .where('id', 'in', transferredIds)
      .execute();
  }
  return new Set(transferredIds);
}

/** Splits `ids` into batches in which only the last may be unfinished. */
function* splitAtUnfinished(ids: readonly string[], unfinishedIds: ReadonlySet<string>): Generator<string[]> {
  let start = 0;
  for (const [index, id] of ids.entries()) {
    if (!unfinishedIds.has(id) && index < ids.length - 1) continue;
    yield* splitIntoBatches(ids.slice(start, index + 1));
    start = index + 1;
  }
}

/**
 * Gives `toId` every seat of `fromId`, except in matches between the two, and returns the ids of the changed matches.
 * Each gets a new version, so that no node can write the previous holder back. Publish `user` for `fromId` after the
 * commit, which reloads cached matches.
 */
export async function transferSeats(transaction: Database, fromId: string, toId: string): Promise<string[]> {
  const ids = await listMatchIds(transaction, fromId);
  const unfinishedIds = new Set(await listMatchIds(transaction, fromId, UNFINISHED_STATUSES));
  const transferredIds = [];
  // All merges lock their matches in this order, which prevents deadlocks. Consecutive finished ones share a statement.
  for (const batch of splitAtUnfinished(ids, unfinishedIds)) {
    const finishedIds = batch.filter((id) => !unfinishedIds.has(id));
    const doneIds = await transferFinishedSeats(transaction, finishedIds, fromId, toId);
    for (const id of batch)
      if (doneIds.has(id) || (await transferSeat(transaction, id, fromId, toId))) transferredIds.push(id);
  }
  return transferredIds;
}
