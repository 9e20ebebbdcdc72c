import { SetupError, type DatabaseLocation } from '../config.ts';
import { ENCODING_ADVICE, findEncodingError, getSchemaVersion } from './inspect.ts';
import { migrate } from './migrate.ts';
import { openPostgres } from './postgres.ts';
import { openSqlite } from './sqlite.ts';
import type { Storage } from './storage.ts';

/** Rejects only an empty database. An existing site still opens, with a warning. */
async function requireSupportedEncoding({ db }: Storage): Promise<void> {
  const errorMessage = await findEncodingError(db);
  if (errorMessage && (await getSchemaVersion({ db, dialect: 'postgres' })) === 0)
    throw new SetupError(`${errorMessage} ${ENCODING_ADVICE}`);
}

/** Opens and migrates the configured database. */
export async function openStorage(
  { databaseUrl, dataDir, deadlineMs }: DatabaseLocation & { deadlineMs?: number },
  applyMigrations: (storage: Storage) => Promise<void> = migrate,
): Promise<Storage> {
  let storage: Storage | undefined;
  try {
    storage = databaseUrl ? openPostgres(databaseUrl, { patient: true }) : openSqlite(dataDir);
    if (databaseUrl) await requireSupportedEncoding(storage);
    await applyMigrations(storage);
    if (!databaseUrl) return storage;
    await storage.db.destroy();
    return openPostgres(databaseUrl, { deadlineMs });
  } catch (error) {
    await storage?.db.destroy();
    if (error instanceof SetupError || !(error instanceof Error)) throw error;
    const location = databaseUrl ? 'the database at DATABASE_URL' : `the data directory ${dataDir}`;
    throw new SetupError(`Cannot use ${location}: ${error.message}`);
  }
}
