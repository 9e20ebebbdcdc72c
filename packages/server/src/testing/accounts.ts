import { randomBytes, scryptSync } from 'node:crypto';
import { createAccount } from '../features/accounts/account-service.ts';
import { hashRecoveryCode } from '../features/accounts/secrets.ts';
import { setModerator } from '../features/moderation/set-moderator.ts';
import { createSession } from '../platform/users/user-service.ts';
import { disableForcedMoves, TestClient, isInClash, playOn } from './client.ts';
import { runInTransaction } from '../platform/storage/transaction.ts';

export const PASSWORD = 'correct horse battery';
export const RECOVERY_CODE = 'ABCD-EFGH-JKMN-PQRS-TVWX-YZ01';

/** A hash encodes its own cost parameters, so the production code verifies this one quickly. */
function createLowCostSecrets() {
  const salt = randomBytes(16);
  const key = scryptSync(PASSWORD, salt, 32, { N: 16 });
  return {
    password_hash: `$scrypt$ln=4,r=8,p=1$${salt.toString('base64url')}$${key.toString('base64url')}`,
    recovery_hash: hashRecoveryCode(RECOVERY_CODE),
  };
}

let accountCount = 0;

/** Creates an account on an in-process node, skipping the 300 ms password hash. */
export async function createTestAccount(node, name = `Player${++accountCount}`, columns = undefined) {
  const { db } = node.context.storage;
  const { token, user } = await runInTransaction(db, async (transaction) => {
    const user = await createAccount(transaction, undefined, name, createLowCostSecrets());
    if (columns)
      await transaction.updateTable('accounts').set(columns).where('user_id', '=', user.id).execute();
    return createSession(transaction, user);
  });
  return new TestClient(node.url, token, user);
}

export async function createBotAccount(node, name = undefined) {
  const caller = await createTestAccount(node, name);
  await node.context.storage.db
    .updateTable('users')
    .set({ bot: 1 })
    .where('id', '=', caller.user.id)
    .execute();
  return caller;
}

export async function createModerator(node) {
  const caller = await createTestAccount(node);
  await setModerator(node.context.storage, caller.user.name, true);
  return caller;
}

/** Opens another session for the account. */
export async function signIn(node, username, password = PASSWORD) {
  const { token, user } = await node.nobody.post('/logins', { username, password });
  return new TestClient(node.url, token, user);
}

/** Creates a running match between two clients. */
export async function createRunningMatch(empire, rebels, options = {}) {
  const { id } = await empire.post('/matches', { side: 'empire', ...options });
  await rebels.post(`/matches/${id}/join`);
  return disableForcedMoves({ id, empire, rebels, path: `/matches/${id}` }, options);
}

/** Column values for an account with a non-provisional rating. */
export const ESTABLISHED = { deviation: 60, opponents: 3 };

export const RATED = { rated: true, clock: 'quick' };

export async function playToClash(empire, rebels, options = {}) {
  const table = await createRunningMatch(empire, rebels, options);
  await playOn(table, isInClash);
  return table;
}

/** Creates a match that `winner` wins by resignation in the first Clash. */
export async function createWonMatch(winner, loser, options = {}) {
  return loser.post(`${(await playToClash(winner, loser, options)).path}/resign`);
}

export const getProfile = (caller) => caller.get(`/users/${encodeURIComponent(caller.user.name)}`);

/** Returns the response's status and error code as one string. */
export const getErrorSummary = async (request) => {
  const { status, body } = await request;
  return `${status} ${body.error?.code}`;
};

/** Serializes all tables except those that background tasks modify. */
export async function dumpDatabase(node) {
  const { db } = node.context.storage;
  // Run pending deadlines and archive jobs first, or they could change a match between two dumps.
  await node.context.deadlineScheduler.processDueMatches();
  await node.runJobs();
  await db.updateTable('jobs').set({ run_at: 0 }).where('kind', '=', 'match.archive').execute();
  await node.runJobs();
  const names = (await db.introspection.getTables()).map(({ name }) => name);
  const rows = {};
  for (const name of names.filter((each) => !['presence', 'heartbeat', 'nodes', 'jobs'].includes(each)))
    rows[name] = await db.selectFrom(name).selectAll().execute();
  return JSON.stringify(rows);
}
