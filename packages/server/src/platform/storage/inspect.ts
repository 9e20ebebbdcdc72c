/** Queries that work on an unmigrated or empty database. */
import { sql } from 'kysely';
import type { Database, Storage } from './storage.ts';

/** SQL_ASCII stores arbitrary bytes without conversion. */
const SUPPORTED_ENCODINGS = ['UTF8', 'SQL_ASCII'];

/** Returns an error message if the PostgreSQL database's encoding is unsupported. */
export async function findEncodingError(db: Database): Promise<string | undefined> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding ?? '';
  if (SUPPORTED_ENCODINGS.includes(encoding)) return undefined;
  return `The database's encoding is ${encoding}, which cannot store emoji or every name.`;
}

export const ENCODING_ADVICE =
  'Make one in UTF8: createdb --encoding=UTF8 --locale=C --template=template0 NAME. ' +
  'The backup and restore commands move a site there.';

/** Returns the number of the last applied migration, or 0 if there is no `migrations` table. */
export async function getSchemaVersion({ db, dialect }: Pick<Storage, 'db' | 'dialect'>): Promise<number> {
  const found = await (
    dialect === 'postgres'
      ? sql`select 1 where to_regclass('migrations') is not null`
      : sql`select 1 from sqlite_schema where name = 'migrations'`
  ).execute(db);
  if (found.rows.length === 0) return 0;
  const { rows } = await sql<{ last: number | null }>`select max(number) as last from migrations`.execute(db);
  return rows[0]?.last ?? 0;
}
