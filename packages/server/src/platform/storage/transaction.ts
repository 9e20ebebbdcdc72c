import type { Database } from './storage.ts';

const callbacksByTransaction = new WeakMap<Database, (() => void)[]>();

/** Runs `operation` in a transaction, and then the callbacks registered with `runAfterCommit`. */
export async function runInTransaction<T>(
  db: Database,
  operation: (transaction: Database) => Promise<T>,
): Promise<T> {
  const callbacks: (() => void)[] = [];
  const result = await db.transaction().execute((transaction) => {
    callbacksByTransaction.set(transaction, callbacks);
    return operation(transaction);
  });
  for (const callback of callbacks) callback();
  return result;
}

/**
 * Defers `callback` until the transaction commits, or calls it immediately outside a transaction. A crash may lose
 * the call.
 */
export function runAfterCommit(db: Database, callback: () => void): void {
  if (!db.isTransaction) return callback();
  const callbacks = callbacksByTransaction.get(db);
  if (!callbacks) throw new Error('This transaction must be started with runInTransaction.');
  callbacks.push(callback);
}
