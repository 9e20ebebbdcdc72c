/** Wraps a Kysely driver with a `ConnectionQueue`. */
import { Kysely, type Dialect, type Driver } from 'kysely';
import type { ConnectionQueue, Priority } from './connection-queue.ts';
import type { Database, Storage } from './storage.ts';
import type { Tables } from './tables.ts';

/** Returns one Kysely instance per priority, sharing the same connections. Destroying `db` closes both. */
export function openPrioritizedDatabases(
  dialect: Dialect,
  queue: ConnectionQueue,
): Pick<Storage, 'db' | 'urgent' | 'waitForTurn'> {
  const shared = dialect.createDriver();
  let started: Promise<void> | undefined;
  let closed = false;

  const createDriver = (priority: Priority): Driver => ({
    init: () => (started ??= shared.init()),
    async acquireConnection() {
      await queue.acquire(priority);
      try {
        if (closed) throw new Error('The database has been closed.');
        return await shared.acquireConnection();
      } catch (error) {
        queue.release(priority);
        throw error;
      }
    },
    releaseConnection: (connection) =>
      shared.releaseConnection(connection).finally(() => queue.release(priority)),
    beginTransaction: (connection, settings) => shared.beginTransaction(connection, settings),
    commitTransaction: (connection) => shared.commitTransaction(connection),
    rollbackTransaction: (connection) => shared.rollbackTransaction(connection),
    destroy() {
      closed = true;
      return shared.destroy();
    },
  });

  const openDatabase = (priority: Priority): Database =>
    new Kysely<Tables>({
      dialect: {
        createDriver: () => createDriver(priority),
        createAdapter: () => dialect.createAdapter(),
        createQueryCompiler: () => dialect.createQueryCompiler(),
        createIntrospector: (db) => dialect.createIntrospector(db),
      },
    });

  return {
    db: openDatabase('ordinary'),
    urgent: openDatabase('urgent'),
    waitForTurn: () => queue.waitForTurn(),
  };
}
