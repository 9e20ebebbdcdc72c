import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { verifyReplay } from '@evr/protocol';
import { createBackup } from '../../platform/backup/backup.ts';
import { getSqlitePath } from '../../platform/storage/sqlite.ts';
import {
  createModerator,
  createRunningMatch,
  createTestAccount,
  getErrorSummary,
  getProfile,
  PASSWORD,
  playToClash,
  RATED,
  signIn,
} from '../../testing/accounts.ts';
import { createTestGuest, isInClash, playOn, waitUntil } from '../../testing/client.ts';
import { createTempDirectory, startNode } from '../../testing/node.ts';
import { describeWithServices } from '../../testing/services.ts';
import { restoreBackup } from './restore-backup.ts';

// A command holds this lock until its process exits, and these tests restore several times in one process.
jest.mock('../../platform/backup/directory-lock.ts', () => ({ lockDataDirectory: () => undefined }));

const ignoreProgress = () => undefined;
let directory, env, node;

/** Starts a node for each test. It keeps its port across restores, so that clients stay valid. */
function useRestorableNode(createEnv = () => ({})) {
  beforeEach(async () => {
    directory = createTempDirectory();
    env = { DATA_DIR: directory, OUTBOUND_ALLOW: '127.0.0.1', ...(await createEnv()) };
    node = await startNode(env);
    env.PORT = new URL(node.url).port;
  });
  afterEach(async () => {
    await node.stop();
    rmSync(directory, { recursive: true });
  });
}

async function takeBackup(name = 'copy') {
  await node.runJobs();
  await node.context.heartbeat.beat();
  const file = path.join(directory, name);
  await createBackup(node.context.config, file, ignoreProgress);
  return file;
}

async function restore(file, whileStopped = undefined) {
  await node.context.heartbeat.beat();
  await node.stop();
  await whileStopped?.();
  const result = await restoreBackup(node.context.config, file, ignoreProgress);
  node = await startNode(env);
  await node.runJobs();
  return result;
}

const deleteDatabase = () => rmSync(getSqlitePath(directory));
const createRatedMatch = async () =>
  playToClash(await createTestAccount(node), await createTestAccount(node), { ...RATED, targetVp: 3 });
const getStatus = async (client) => (await client.request('GET', '/me')).status;
const isRestored = async ({ path }) => (await node.nobody.get(path)).restored === true;

function defineEndingTests() {
  test('deletions, sign-outs, password changes, sanctions and results since the backup still apply', async () => {
    const [leaver, traveller, closed] = [
      await createTestAccount(node),
      await createTestAccount(node),
      await createTestAccount(node),
    ];
    const [otherDevice, moderator] = [await signIn(node, traveller.user.name), await createModerator(node)];
    const [finished, advanced, unchanged] = [
      await createRatedMatch(),
      await createRatedMatch(),
      await createRatedMatch(),
    ];
    const open = await finished.empire.post('/matches');
    const file = await takeBackup();

    await leaver.post('/me/deletion', { password: PASSWORD });
    await traveller.post('/me/password', { password: PASSWORD, newPassword: 'another long phrase' });
    await moderator.post('/moderation/actions', { type: 'close', user: closed.user.id });
    const { result } = await playOn(finished);
    const profile = await getProfile(finished.empire);
    for (const side of ['empire', 'rebels']) await finished[side].post(`${finished.path}/rematch`);
    const { version } = await node.nobody.get(advanced.path);
    await playOn(advanced, (match) => match.version > version);
    const newcomer = await createTestGuest(node.url);
    await newcomer.post(`/matches/${open.id}/join`);
    await newcomer.post(`/matches/${open.id}/resign`);
    await node.passTime(5_000);
    await node.runJobs();
    const { notes } = await restore(file);

    expect(notes.join(' ')).not.toContain('Warning');
    expect(await Promise.all([leaver, traveller, otherDevice, closed].map(getStatus))).toEqual([
      401, 200, 401, 401,
    ]);
    expect(await getErrorSummary(node.nobody.request('GET', `/users/${leaver.user.name}`))).toBe(
      '404 notFound',
    );
    await expect(signIn(node, traveller.user.name)).rejects.toThrow('wrongLogin');
    await signIn(node, traveller.user.name, 'another long phrase');
    await expect(signIn(node, closed.user.name)).rejects.toThrow('closed');

    expect(await node.nobody.get(finished.path)).toMatchObject({ result, rematch: { next: null } });
    expect(verifyReplay(await node.nobody.get(`${finished.path}/replay`))).toBeNull();
    expect(await getProfile(finished.empire)).toMatchObject({
      rating: profile.rating,
      ratedMatches: 1,
      record: profile.record,
    });
    expect((await node.nobody.get(`/matches/${open.id}`)).ending.cause).toBe('restored');
    expect(await Promise.all([finished, advanced, unchanged].map(isRestored))).toEqual([false, true, false]);
    expect(node.failures()).toEqual([]);
  });

  test("a guest's merge since the backup still applies, and so does that account's deletion", async () => {
    const [account, deletedAccount] = [await createTestAccount(node), await createTestAccount(node)];
    const [guest, deletedGuest, opponent] = await Promise.all([1, 2, 3].map(() => createTestGuest(node.url)));
    const [finished, running, erased] = [
      await playToClash(guest, opponent),
      await playToClash(guest, opponent),
      await playToClash(deletedGuest, opponent),
    ];
    await opponent.post(`${finished.path}/resign`);
    await deletedGuest.post(`${erased.path}/chat`, { text: 'To be erased' });
    const file = await takeBackup();

    await account.post('/me/adoptions', { token: guest.token });
    await deletedAccount.post('/me/adoptions', { token: deletedGuest.token });
    await deletedAccount.post('/me/deletion', { password: PASSWORD });
    await restore(file);

    expect((await account.get('/me/matches?status=finished')).matches).toMatchObject([{ id: finished.id }]);
    expect((await account.get('/me/matches')).matches).toMatchObject([{ id: running.id }]);
    expect(await isRestored(running)).toBe(false);
    expect((await opponent.get(`${erased.path}/chat`)).lines).toEqual([]);
    expect(node.failures()).toEqual([]);
  });
}

describe('a restore on SQLite', () => {
  useRestorableNode();
  defineEndingTests();

  test.each([
    ['missing', deleteDatabase],
    ['corrupt', () => writeFileSync(getSqlitePath(directory), 'not a database'.repeat(1_000))],
    ['of a new site', async () => (deleteDatabase(), (await startNode(env)).stop())],
  ])(
    'if the replaced database is %s, sessions last and a match is marked as restored',
    async (_, loseDatabase) => {
      const table = await createRatedMatch();
      const { notes } = await restore(await takeBackup(), loseDatabase);
      expect(notes.at(-1)).toContain('Warning');
      expect(await table.empire.get(table.path)).toMatchObject({
        restored: true,
        settings: { rated: false },
      });
    },
  );

  test('a restored match is unrated, and neither an abort nor a timeout blames anybody', async () => {
    const [played, aborted, expired] = [
      await createRatedMatch(),
      await createRatedMatch(),
      await createRatedMatch(),
    ];
    await restore(await takeBackup(), deleteDatabase);
    expect(await playOn(played)).toMatchObject({ status: 'finished', unrated: 'restored' });
    expect((await getProfile(played.empire)).ratedMatches).toBe(0);
    await played.empire.post(`${played.path}/rematch`);
    const { next } = (await played.rebels.post(`${played.path}/rematch`)).rematch;
    expect((await node.nobody.get(`/matches/${next}`)).settings.rated).toBe(true);

    await aborted.rebels.post(`${aborted.path}/abort`);
    await node.passTime(600_000);
    for (const { path } of [aborted, expired])
      expect(await node.nobody.get(path)).toMatchObject({
        result: { winner: null, reason: 'abort' },
        ending: { cause: 'restored', sides: [] },
      });
  });

  test('a series and a tournament replay a restored match that is aborted', async () => {
    const [ada, bo] = [await createTestAccount(node), await createTestAccount(node)];
    const inSeries = await createRunningMatch(ada, bo, { bestOf: 3 });
    const { id } = await ada.post('/tournaments', { name: 'Cup', format: 'roundRobin', clock: 'relaxed' });
    for (const player of [ada, bo]) await player.post(`/tournaments/${id}/join`);
    await ada.post(`/tournaments/${id}/start`);
    const getPairing = async () => (await ada.get(`/tournaments/${id}`)).pairings?.[0];
    const { match } = await waitUntil(async () => (await getPairing())?.match && getPairing());
    await restore(await takeBackup(), deleteDatabase);

    await bo.post(`${inSeries.path}/abort`);
    for (const player of [ada, bo]) await player.post(`${inSeries.path}/rematch`);
    expect((await ada.get(inSeries.path)).series).toMatchObject({ winner: null, next: expect.any(String) });
    await bo.post(`/matches/${match}/abort`);
    await node.runJobs();
    const replayed = (await getPairing()).match;
    expect([replayed === match, (await ada.get(`/matches/${replayed}`)).status]).toEqual([false, 'running']);
  });

  test('restoring a later backup after an earlier one undoes neither its sessions nor its password', async () => {
    const account = await createTestAccount(node);
    const earlier = await takeBackup('earlier');
    await account.post('/me/password', { password: PASSWORD, newPassword: 'another long phrase' });
    const otherDevice = await signIn(node, account.user.name, 'another long phrase');
    const later = await takeBackup('later');
    await restore(earlier, deleteDatabase);
    await restore(later);
    expect(await getStatus(otherDevice)).toBe(200);
    await signIn(node, account.user.name, 'another long phrase');
  });

  test("a deleted user's name, chat and webhook are in no database file, later backup or restored database", async () => {
    const secrets = ['Zebulon', 'my private line', '/secret-hook'];
    const listFilesWithSecrets = () =>
      readdirSync(directory).filter((name) =>
        secrets.some((text) =>
          readFileSync(path.join(directory, name), 'latin1').toLowerCase().includes(text.toLowerCase()),
        ),
      );
    const leaver = await createTestAccount(node, secrets[0]);
    const table = await createRunningMatch(leaver, await createTestGuest(node.url));
    await leaver.post(`${table.path}/chat`, { text: secrets[1] });
    await playOn(table, isInClash);
    await table.rebels.post(`${table.path}/resign`);
    await node.runJobs();
    await leaver.ok('PUT', '/me/webhook', { url: `http://127.0.0.1:${env.PORT}${secrets[2]}` });
    const before = await takeBackup('before');

    await leaver.post('/me/deletion', { password: PASSWORD });
    await takeBackup('after');
    await waitUntil(() => listFilesWithSecrets().length === 1);
    expect(listFilesWithSecrets()).toEqual(['before']);
    await restore(before);
    expect(listFilesWithSecrets()).toEqual(['before']);
  });
});

describeWithServices('a restore on PostgreSQL', (services) => {
  useRestorableNode(async () => ({ DATABASE_URL: await services.postgres.newDatabase() }));
  defineEndingTests();

  test('is refused while a node runs', async () => {
    await expect(restoreBackup(node.context.config, await takeBackup(), ignoreProgress)).rejects.toThrow(
      'is in use',
    );
  });
});
