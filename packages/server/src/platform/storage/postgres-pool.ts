import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { toDriverUrl } from './postgres-url.ts';
import { StorageError } from './storage.ts';

export const POOL_SIZE = 10;

interface Timeouts {
  connectMs: number;
  /** 0 disables the timeout. */
  queryMs: number;
}

const ignoreError = (): void => undefined;

/** A host with several addresses fails with an `AggregateError`, whose own message is empty. */
const toStorageError = (error: unknown): StorageError =>
  new StorageError(error instanceof AggregateError ? error.errors[0] : error);

/**
 * Timeouts stop abandoned statements and release the row locks of a hung node. PgBouncer rejects both as startup
 * parameters, so each transaction sets them.
 */
const buildTimeoutStatements = (ms: number): string =>
  `set local statement_timeout = ${ms}; set local idle_in_transaction_session_timeout = ${ms}`;

/**
 * Sets the timeout for statements outside transactions, on direct connections only, because a pooler would leak it to
 * other clients. Behind a pooler, `pg_backend_pid()` differs from the reported process id.
 */
const SET_SESSION_TIMEOUT_SQL =
  "select set_config('statement_timeout', $1, false) where pg_backend_pid() = $2::bigint";

function createPool(connectionString: string, { connectMs, queryMs }: Timeouts): pg.Pool {
  const types = new pg.TypeOverrides();
  // Counts and timestamps fit a JavaScript number, which matches the SQLite driver's types.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    max: POOL_SIZE,
    connectionTimeoutMillis: connectMs,
    query_timeout: queryMs,
    keepAlive: true,
  });
  // The pool discards a connection that fails while idle. The next query reports the outage.
  return pool.on('error', ignoreError).on('connect', (client) => client.on('error', ignoreError));
}

/** Wraps errors in `StorageError`, and discards the connection after its first error. */
function wrapClient(client: pg.PoolClient, timeoutMs: number): PostgresPoolClient {
  let failure: StorageError | undefined;
  async function query(text: string, parameters: unknown[]): Promise<unknown> {
    // Closing the connection rolls back, which avoids a second timeout on an unresponsive server.
    if (failure && text === 'rollback') return { rows: [] };
    // PostgreSQL reports success for the `commit` of a failed transaction.
    if (failure) throw failure;
    try {
      if (text !== 'begin' && !text.startsWith('start transaction'))
        return await client.query(text, parameters);
      await client.query(`${text}; ${buildTimeoutStatements(timeoutMs)}`);
      return { rows: [] };
    } catch (error) {
      throw (failure = toStorageError(error));
    }
  }
  return { query: query as PostgresPoolClient['query'], release: () => client.release(failure) };
}

export function createPostgresPool(url: string, timeouts: Timeouts): PostgresPool {
  const { queryMs } = timeouts;
  const pool = createPool(toDriverUrl(url), timeouts);
  const configuredClients = new WeakSet<pg.PoolClient>();
  return {
    options: {},
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect().catch((error: unknown) => Promise.reject(toStorageError(error)));
      const wrappedClient = wrapClient(client, queryMs);
      if (queryMs === 0 || configuredClients.has(client)) return wrappedClient;
      try {
        await wrappedClient.query(SET_SESSION_TIMEOUT_SQL, [
          queryMs,
          (client as { processID?: number }).processID,
        ]);
      } catch (error) {
        wrappedClient.release();
        throw error;
      }
      configuredClients.add(client);
      return wrappedClient;
    },
  };
}
