/** Temporarily reserved usernames. Only hashes are stored, because the former owner may have deleted their data. */
import type { Database } from '../storage/storage.ts';
import { computeNameHashes } from '../unicode/look-alikes.ts';

export async function holdName(db: Database, name: string, until: number): Promise<void> {
  await db
    .insertInto('held_names')
    .values(computeNameHashes(name).map((name_hash) => ({ name_hash, until })))
    .onConflict((conflict) => conflict.column('name_hash').doUpdateSet({ until }))
    .execute();
}

export async function isNameHeld(db: Database, name: string): Promise<boolean> {
  const held = db.selectFrom('held_names').select('until').where('name_hash', 'in', computeNameHashes(name));
  return (await held.execute()).some(({ until }) => until > Date.now());
}

export async function releaseHeldNames(db: Database): Promise<void> {
  await db.deleteFrom('held_names').where('until', '<=', Date.now()).execute();
}
