import { existsSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { Redis } from 'ioredis';
import { sql } from 'kysely';
import { getTlsOptions } from '../../platform/cluster/redis.ts';
import { SetupError, type Config } from '../../platform/config.ts';
import { ENCODING_ADVICE, findEncodingError, getSchemaVersion } from '../../platform/storage/inspect.ts';
import { requireKnownSchema } from '../../platform/storage/migrate.ts';
import { openPostgres } from '../../platform/storage/postgres.ts';
import { getSqlitePath } from '../../platform/storage/sqlite.ts';
import {
  assertSqliteIntegrity,
  getSqliteSchemaVersion,
  selectColumn,
} from '../../platform/storage/sqlite-inspect.ts';
import type { Database } from '../../platform/storage/storage.ts';
import {
  unwrapError,
  createFixFinding,
  createNoteFinding,
  createOkFinding,
  type Finding,
} from './finding.ts';

const REDIS_TIMEOUT_MS = 5_000;
const FIRST_START = 'The first start makes it. If the site has run before, check';

const describeDatabaseError = (error: unknown, advice: string): Finding =>
  error instanceof SetupError
    ? createFixFinding(error.message, 'Or restore a backup from before the upgrade.')
    : createFixFinding(`It cannot be used: ${unwrapError(error).message}`, advice);

function checkSqlite(dataDir: string): Finding {
  const file = getSqlitePath(dataDir);
  if (!existsSync(file))
    return createNoteFinding(`There is none in ${dataDir} yet.`, `${FIRST_START} DATA_DIR.`);
  try {
    using database = new DatabaseSync(file, { readOnly: true });
    requireKnownSchema(getSqliteSchemaVersion(database));
    assertSqliteIntegrity(database);
    return createOkFinding(
      `The SQLite file is sound, and its encoding is ${selectColumn(database, 'pragma encoding')[0]}.`,
    );
  } catch (error) {
    return describeDatabaseError(
      error,
      'Check who may read it. If it is damaged, stop the server and restore a backup.',
    );
  }
}

async function inspectPostgres(db: Database): Promise<Finding[]> {
  const encodingError = await findEncodingError(db);
  const findings = [
    encodingError
      ? createFixFinding(encodingError, ENCODING_ADVICE)
      : createOkFinding('PostgreSQL answers, and its encoding takes all text.'),
  ];
  const schema = await getSchemaVersion({ db, dialect: 'postgres' });
  requireKnownSchema(schema);
  if (schema === 0) findings.push(createNoteFinding('It holds no site yet.', `${FIRST_START} DATABASE_URL.`));
  const { rows } = await sql<{ statement_timeout: string }>`show statement_timeout`.execute(db);
  if (rows[0]?.statement_timeout === '0')
    findings.push(
      createNoteFinding(
        'It is behind a pooler, where a stuck statement may wait for ever.',
        "Run this once, as the site's user: alter role current_user set statement_timeout = '10s'",
      ),
    );
  return findings;
}

export async function checkDatabase({ dataDir, databaseUrl }: Config): Promise<Finding[]> {
  if (!databaseUrl) return [checkSqlite(dataDir)];
  const { db } = openPostgres(databaseUrl);
  try {
    return await inspectPostgres(db);
  } catch (error) {
    return [describeDatabaseError(error, 'Check that PostgreSQL runs, and that psql accepts DATABASE_URL.')];
  } finally {
    await db.destroy();
  }
}

export async function checkRedis({ redisUrl }: Config): Promise<Finding[]> {
  if (!redisUrl) return [];
  const client = new Redis(redisUrl, {
    ...getTlsOptions(redisUrl),
    retryStrategy: null,
    connectTimeout: REDIS_TIMEOUT_MS,
    commandTimeout: REDIS_TIMEOUT_MS,
  });
  // The command's own error says only that the connection closed, so the first connection error is reported.
  let firstError: unknown;
  client.on('error', (error: unknown) => (firstError ??= error));
  try {
    await client.ping();
    return [createOkFinding('It answers.')];
  } catch (error) {
    return [
      describeDatabaseError(
        firstError ?? error,
        'Check that Redis runs, and that redis-cli -u accepts REDIS_URL.',
      ),
    ];
  } finally {
    client.disconnect();
  }
}
