import { IDLE_GUEST_DAYS } from '@evr/protocol';
import { listRoutes } from '../../transport/catalog.ts';
import {
  dumpDatabase,
  createTestAccount,
  createModerator,
  PASSWORD,
  getErrorSummary,
  createRunningMatch,
} from '../../testing/accounts.ts';
import { TestClient, createTestGuest } from '../../testing/client.ts';
import { startNode, useNode } from '../../testing/node.ts';
import { describeWithServices } from '../../testing/services.ts';
import { DAY_MS, getCurrentDay } from '../../platform/users/user-rows.ts';
import { removeIdleGuests } from './idle-guests.ts';

describe('a members-only site', () => {
  const ABOUT = { name: 'Klubb <b>"Ess"</b>', contact: 'styrelsen@example.org', membersOnly: true };
  const node = useNode({ SITE_NAME: ABOUT.name, SITE_CONTACT: ABOUT.contact, INVITE_CODE: 'sesam öppna' });
  const requestGuest = (invite) => getErrorSummary(node.nobody.request('POST', '/guests', { invite }));

  test('says who runs it to anybody, and keeps its announcement for members', async () => {
    const moderator = await createModerator(node);
    await moderator.ok('PUT', '/moderation/announcement', { text: 'Fredag kl. 19' });
    for (const outsider of [node.nobody, new TestClient(node.url, 'lapsed')])
      expect(await outsider.get('/site')).toEqual(ABOUT);
    expect((await moderator.get('/site')).announcement.text).toBe('Fredag kl. 19');
    expect(await moderator.ok('DELETE', '/moderation/announcement')).toEqual(ABOUT);
  });

  test('lets in only those with the code, and a guest who is in can register', async () => {
    expect([await requestGuest(), await requestGuest('wrong'), await requestGuest('\0')]).toEqual(
      Array(3).fill('403 needsInvite'),
    );
    const account = { username: 'Nykomling', password: PASSWORD };
    expect(await getErrorSummary(node.nobody.request('POST', '/accounts', account))).toBe('403 needsInvite');
    const { token } = await node.nobody.post('/guests', { invite: ' sesam öppna ' });
    expect((await new TestClient(node.url, token).post('/accounts', account)).user.kind).toBe('account');
  });

  test("lets people in by a tournament's id, until it is over", async () => {
    const organiser = await createTestAccount(node);
    const { id } = await organiser.post('/tournaments', { name: 'Cup', format: 'knockout' });
    expect(await requestGuest(id)).toBe('201 undefined');
    await organiser.post(`/tournaments/${id}/cancel`);
    expect(await requestGuest(id)).toBe('403 needsInvite');
  });

  test('returns 401 without a token on every route except the public ones, and names nobody in a preview', async () => {
    const [ada, bo] = [await createTestAccount(node, 'Hemlig'), await createTestAccount(node)];
    const { id } = await createRunningMatch(ada, bo, { visibility: 'public' });
    const open = [];
    for (const { method, path } of listRoutes(node.context, () => true)) {
      const { status } = await node.nobody.request(method.toUpperCase(), path.replace(/:\w+/g, id));
      if (status !== 401) open.push(`${method} ${path} ${status}`);
    }
    expect(open.sort()).toEqual([
      'get /health 200',
      'get /health/live 200',
      'get /openapi.json 200',
      'get /push 200',
      'get /site 200',
      'post /accounts 400',
      'post /device-links/login 400',
      'post /device-links/owner 400',
      'post /guests 403',
      'post /logins 400',
      'post /logins/restore 200',
      'post /recoveries 400',
      'post /recoveries/check 400',
    ]);
    await expect(node.nobody.connect()).rejects.toThrow('valid token');
    const page = await (await fetch(`${node.url}/m/${id}`)).text();
    expect(page).toContain('Klubb &lt;b&gt;&quot;Ess&quot;&lt;/b&gt;');
    expect(page).not.toMatch(/Hemlig|sesam|<b>/);
  });
});

function defineOperatorTests(createEnv) {
  let node, moderator;
  beforeAll(async () => {
    node = await startNode(await createEnv());
    moderator = await createModerator(node);
  });
  afterAll(() => node.stop());

  test('an ordinary site has no name, and needs no invitation', async () => {
    expect(await node.nobody.get('/site')).toEqual({ name: null, contact: null, membersOnly: false });
  });

  test('the overview counts each player once a day, started matches and errors', async () => {
    await createRunningMatch(await createTestGuest(node.url), await createTestGuest(node.url));
    await moderator.post('/matches');
    node.context.reporter.reportError('test', new Error('Counted'));
    await moderator.get('/moderation/overview');
    const { days } = await moderator.get('/moderation/overview');
    const sumCounts = (name) => days.reduce((total, day) => total + day[name], 0);
    expect([days.length, sumCounts('players'), sumCounts('matches'), sumCounts('errors')]).toEqual([
      30, 3, 1, 1,
    ]);
  });

  test('users are found by a part of their name, in any case and with no wildcards, and paged to the end', async () => {
    for (const name of ['Åsa Öberg', 'lilla åsa', '100% Åsa', 'Bo']) await createTestGuest(node.url, name);
    const findUsers = async (query) => (await moderator.get(`/moderation/users?${query}`)).users;
    const searchNames = async (text) =>
      (await findUsers(`q=${encodeURIComponent(text)}`)).map(({ name }) => name).sort();
    expect([await searchNames('ÅSA'), await searchNames('%'), await searchNames('_')]).toEqual([
      ['100% Åsa', 'lilla åsa', 'Åsa Öberg'],
      ['100% Åsa'],
      [],
    ]);
    const all = await findUsers('limit=100');
    expect(await findUsers(`limit=100&before=${all[1].id}`)).toEqual(all.slice(2));
  });

  test('a guest who never played is removed after the stated time away, and nobody else is', async () => {
    const { db } = node.context.storage;
    const names = ['Idle', 'Inviter', 'Player', 'Regular', 'Reporter'];
    const [idle, inviter, player, regular, reporter] = await Promise.all(
      names.map((name) => createTestGuest(node.url, name)),
    );
    await inviter.post(`/matches/${(await inviter.post('/matches')).id}/resign`);
    await createRunningMatch(player, moderator);
    await reporter.post('/reports', { user: player.user.id, reason: 'other' });
    const expiredTimestamps = {
      created_at: Date.now() - (IDLE_GUEST_DAYS + 2) * DAY_MS,
      seen_day: getCurrentDay() - IDLE_GUEST_DAYS - 1,
    };
    await db.updateTable('users').set(expiredTimestamps).execute();
    await db
      .updateTable('users')
      .set({ seen_day: getCurrentDay() - IDLE_GUEST_DAYS })
      .where('id', '=', regular.user.id)
      .execute();
    await removeIdleGuests(node.context);
    const callers = [idle, inviter, player, regular, reporter, moderator];
    const statuses = await Promise.all(
      callers.map(async (caller) => (await caller.request('GET', '/me')).status),
    );
    expect(statuses).toEqual([401, 401, 200, 200, 200, 200]);
    expect(await dumpDatabase(node)).not.toMatch(new RegExp(`Idle|Inviter|${idle.user.id}`));
  });
}

describe('on SQLite', () => defineOperatorTests(() => ({})));
describeWithServices('on PostgreSQL', (services) => defineOperatorTests(() => services.newSite()));
