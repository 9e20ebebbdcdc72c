/** Types and helpers shared by the scenarios of `bystander.ts`. */
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Session } from '@evr/protocol';
import { generateId } from '../../packages/server/src/platform/ids.ts';
import { splitIntoBatches } from '../../packages/server/src/platform/storage/batches.ts';
import type { Database } from '../../packages/server/src/platform/storage/storage.ts';
import { hashToken } from '../../packages/server/src/platform/users/user-service.ts';
import { createRange } from './clients.ts';
import type { GameServer } from './game-server.ts';

export interface ScenarioContext {
  target: GameServer;
  /** Records the probe's move latencies while `work` runs. May be called repeatedly. */
  measureDuring(work: () => Promise<unknown>): Promise<void>;
  /** Pauses the probe while `work` runs. */
  runIsolated<T>(work: () => Promise<T>): Promise<T>;
}

/** Returns the scenario's own measurements. */
export type Scenario = (context: ScenarioContext) => Promise<Record<string, string | number>>;

/** Number of load requests that failed with `unavailable`. */
export const rejectedRequests = { count: 0 };

export function countRejectedRequest(error: unknown): void {
  if (!String(error).includes('"unavailable"')) throw error;
  rejectedRequests.count++;
}

/** Retries `request` every second while it fails with `unavailable`. */
export async function retryWhileUnavailable<T>(request: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      countRejectedRequest(error);
      await sleep(1_000);
    }
  }
}

/** Inserts directly into the database, which is faster than one request per guest. */
export async function insertGuests(db: Database, count: number): Promise<Session[]> {
  const guests = createRange(count).map((number): Session => ({
    token: randomBytes(32).toString('base64url'),
    user: { id: generateId(), name: `Guest ${number}`, kind: 'guest' },
  }));
  const created_at = Date.now();
  for (const batch of splitIntoBatches(guests)) {
    const users = batch.map(({ user: { id, name, kind } }) => ({ id, name, kind, created_at }));
    const sessions = batch.map(({ token, user }) => ({
      token_hash: hashToken(token),
      user_id: user.id,
      created_at,
    }));
    await db.insertInto('users').values(users).execute();
    await db.insertInto('sessions').values(sessions).execute();
  }
  return guests;
}
