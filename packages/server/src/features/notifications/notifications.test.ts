import { rmSync } from 'node:fs';
import {
  dumpDatabase,
  createTestAccount,
  PASSWORD,
  getErrorSummary,
  createRunningMatch,
  signIn,
} from '../../testing/accounts.ts';
import { createTestGuest, playOn, waitUntil } from '../../testing/client.ts';
import { createTempDirectory, startNode, useNode } from '../../testing/node.ts';
import { startReceiver } from '../../testing/receiver.ts';
import { describeWithServices } from '../../testing/services.ts';
import { MAX_SUBSCRIPTIONS } from './receivers.ts';
import { createSubscription, subscribeToReceiver, verifyVapidClaims } from './testing/browser.ts';
import { createTournamentFixture } from '../tournaments/testing/tournament-fixture.ts';

const ALLOW = { OUTBOUND_ALLOW: '127.0.0.1' };
const HOUR = 3_600_000;

let node, receiver;
beforeAll(async () => ([node, receiver] = [await startNode(ALLOW), await startReceiver()]));
afterAll(() => Promise.all([node.stop(), receiver.stop()]));

async function advanceTimeAndRunJobs(ms, on = node) {
  await on.context.presence.flush();
  await on.runJobs();
  await on.passTime(ms);
  await on.runJobs();
}
/** Advances time by the maximum delay before an absent player is notified. */
const waitForAbsence = (on = node) => advanceTimeAndRunJobs(14_000, on);

/** Creates a match between Ada, who has a push subscription, and Bo. */
async function createSubscribedMatch(
  options = {},
  { on = node, ada = undefined, language = undefined } = {},
) {
  ada ??= await createTestGuest(on.url, 'Ada');
  const phone = await subscribeToReceiver(receiver, ada, { language });
  const bo = await createTestGuest(on.url, 'Bo');
  return { ada, bo, phone, table: await createRunningMatch(ada, bo, { clock: 'slow', ...options }) };
}
const isAdasTurn = ({ view }) => view.phase === 'clash' && view.waitingFor.includes('empire');

test('a start, a turn and a result each give one signed and encrypted message', async () => {
  const { ada, bo, phone, table } = await createSubscribedMatch();
  await waitForAbsence();
  expect(phone.messages()).toEqual([
    {
      kind: 'start',
      title: 'Your match has started',
      body: 'You are playing Bo. Pick your characters.',
      url: `${node.url}/m/${table.id}`,
      tag: table.id,
      language: 'en',
    },
  ]);
  const [{ headers }] = receiver.at(phone.path);
  const { publicKey } = await node.nobody.get('/push');
  expect(verifyVapidClaims(headers.authorization, publicKey)).toMatchObject({ aud: receiver.url });
  expect([headers['content-encoding'], Math.round(headers.ttl / 3600)]).toEqual(['aes128gcm', 72]);

  await playOn(table, isAdasTurn);
  for (let visits = 0; visits < 2; visits++) await ada.get(table.path).then(() => waitForAbsence());
  await bo.post(`${table.path}/resign`);
  await waitForAbsence();
  expect(phone.messages().map(({ title }) => title)).toEqual([
    'Your match has started',
    'Your turn',
    'You won',
  ]);
  expect(node.failures()).toEqual([]);
});

test('a turn that was waiting before the player subscribed is told too, once', async () => {
  const ada = await createTestGuest(node.url, 'Ada');
  await createRunningMatch(ada, await createTestGuest(node.url, 'Bo'), { clock: 'slow' });
  await waitForAbsence();
  const phone = await subscribeToReceiver(receiver, ada);
  await waitForAbsence();
  await subscribeToReceiver(receiver, ada);
  await waitForAbsence();
  expect(phone.messages().map(({ kind }) => kind)).toEqual(['start']);
});

test('nothing goes to a player at the table, or on another page, until they stop looking', async () => {
  const { ada, phone, table } = await createSubscribedMatch({ clock: 'none' }, { language: 'sv-SE' });
  const socket = await ada.connect();
  await socket.ask('watch', { match: table.id });
  await waitForAbsence();
  await socket.ask('looking', { on: true });
  await socket.ask('unwatch', {});
  await waitForAbsence();
  await waitForAbsence();
  expect(phone.messages()).toEqual([]);
  await socket.ask('looking', { on: false });
  await waitForAbsence();
  expect(phone.messages()).toMatchObject([{ title: 'Din match har börjat', language: 'sv' }]);

  await socket.ask('watch', { match: table.id });
  await table.rebels.post(`${table.path}/resign`);
  await waitForAbsence();
  socket.close();
  await waitForAbsence();
  expect(phone.kinds()).toEqual(['start']);
});

test.each(['quick', 'none', 'slow'])(
  'on the clock %s, a hidden tab does not silence the push',
  async (clock) => {
    const { ada, bo, phone, table } = await createSubscribedMatch({ clock });
    const isConnected = async () => (await bo.get(`${table.path}/presence`)).connected.empire;
    const [hidden, visible] = [await ada.connect(), await ada.connect()];
    await hidden.ask('watch', { match: table.id });
    await visible.ask('looking', { on: true });
    await hidden.ask('looking', { on: false });
    await waitForAbsence();
    await waitForAbsence();
    expect(phone.kinds()).toEqual([]);

    await visible.ask('looking', { on: false });
    await waitForAbsence();
    await waitUntil(() => phone.kinds().length > 0);
    expect(await isConnected()).toBe(clock !== 'slow');
    await bo.post(`${table.path}/resign`);
    await waitUntil(() => phone.kinds().length > 1);
    expect(phone.kinds()).toEqual(['start', 'result']);
    for (const socket of [hidden, visible]) socket.close();
  },
);

test('a push expires at its deadline, is urgent unless it is a result, and reuses its token and topic', async () => {
  const tournament = await createTournamentFixture(node, 2, { clock: 'none' });
  const [ada, bo] = tournament.players;
  const phones = [await subscribeToReceiver(receiver, ada), await subscribeToReceiver(receiver, ada)];
  const [{ match }] = (await tournament.sendCommand('start')).pairings;
  await waitForAbsence();
  await bo.post(`/matches/${match}/resign`);
  await waitForAbsence();
  const [[start, result], [other]] = phones.map(({ path }) =>
    receiver.at(path).map(({ headers }) => headers),
  );
  expect([start.urgency, Math.round(start.ttl / 60), result.urgency]).toEqual(['high', 10, 'normal']);
  expect(start.topic).toMatch(/^[\w-]{32}$/);
  expect([result.topic, result.authorization]).toEqual([start.topic, start.authorization]);
  expect(other.topic).not.toBe(start.topic);
});

describe('a failed delivery', () => {
  const node = useNode(ALLOW);

  test.each([
    [403, 'refused'],
    [410, 'gone'],
  ])(
    'with status %i is counted, logged and shown to its owner until a test push arrives',
    async (status, result) => {
      const { ada, phone } = await createSubscribedMatch({}, { on: node });
      receiver.answers[phone.path] = [status, status];
      await waitForAbsence(node);
      const host = `127.0.0.1:${receiver.port}`;
      expect((await ada.get('/me/notifications')).failures).toMatchObject([
        { channel: 'push', name: host, result },
      ]);
      expect((await ada.get('/me/inbox')).items).toMatchObject([{ type: 'pushFailed', waiting: true }]);
      expect(JSON.parse(node.failures().at(-1))).toMatchObject({ channel: 'push', result, status, host });
      expect(node.logs.join()).not.toContain(phone.path);
      expect(await node.context.metrics.registry.metrics()).toContain(
        `evr_deliveries_total{channel="push",result="${result}"} 1`,
      );

      expect(await ada.post('/me/push', phone.json)).toEqual({ failure: result });
      expect(await ada.post('/me/push/test', phone.json)).toEqual({ result });
      expect(await ada.post('/me/push/test', phone.json)).toEqual({ result: 'delivered' });
      expect(phone.messages().at(-1)).toMatchObject({ kind: 'test', title: 'It works' });
      expect([await ada.post('/me/push', phone.json), (await ada.get('/me/inbox')).items]).toEqual([{}, []]);
    },
  );
});

test('a slow game warns once as time runs low, and tells of the loss', async () => {
  const { phone, table } = await createSubscribedMatch({ clock: 'relaxed' });
  await playOn(table, isAdasTurn);
  await waitForAbsence();
  await advanceTimeAndRunJobs(19 * HOUR);
  expect(phone.kinds()).toEqual(['turn']);
  await advanceTimeAndRunJobs(1.5 * HOUR);
  await advanceTimeAndRunJobs(HOUR);
  expect(phone.messages().slice(1)).toMatchObject([
    { body: 'You have less than 4 hours for your move against Bo.' },
  ]);
  await advanceTimeAndRunJobs(3 * HOUR);
  await waitUntil(() => phone.messages().at(-1).title === 'You lost');
});

test('challenges from one sender give one message, and each kind can be turned off', async () => {
  const [ada, bo, cy] = [
    await createTestAccount(node),
    await createTestGuest(node.url, 'Bo'),
    await createTestGuest(node.url),
  ];
  const phone = await subscribeToReceiver(receiver, ada);
  const sendChallenge = (from) =>
    from.post('/challenges', { user: ada.user.id, clock: 'slow' }).then(() => advanceTimeAndRunJobs(0));
  // Advance to the start of a `CHALLENGE_PERIOD_MS` period, so that both challenges fall within it.
  await advanceTimeAndRunJobs(600_000 - (node.context.heartbeat.now() % 600_000));
  await sendChallenge(bo).then(() => sendChallenge(bo));
  expect(phone.messages()).toMatchObject([{ body: 'Bo wants to play you.', url: `${node.url}/` }]);

  await ada.ok('PATCH', '/me/notifications', { kinds: { challenge: false, start: false, result: false } });
  await sendChallenge(cy);
  const table = await createRunningMatch(ada, bo, { clock: 'slow' });
  await waitForAbsence();
  await ada.ok('PATCH', '/me/notifications', { kinds: { turn: false, challenge: true } });
  await playOn(table, isAdasTurn).then(() => waitForAbsence());
  await bo.post(`${table.path}/resign`).then(() => waitForAbsence());
  expect(phone.kinds()).toEqual(['challenge', 'turn']);
  const { kinds } = await ada.get('/me/notifications');
  expect(kinds).toEqual({ turn: false, start: false, challenge: true, timeLow: true, result: false });
});

test('a receiver that hangs delays no other, one that is gone is dropped, and an expired notification is not retried', async () => {
  const { ada, phone, table } = await createSubscribedMatch();
  const [hanging, gone, busy] = [
    await subscribeToReceiver(receiver, ada),
    await subscribeToReceiver(receiver, ada),
    await subscribeToReceiver(receiver, ada),
  ];
  let heldResponse;
  receiver.answers[hanging.path] = [(response) => (heldResponse = response)];
  receiver.answers[gone.path] = [410];
  receiver.answers[busy.path] = [[429, { 'retry-after': '600' }]];
  await node.context.presence.flush();
  await node.passTime(14_000);
  await waitUntil(() => heldResponse && phone.messages().length === 1);
  heldResponse.writeHead(201).end();
  await advanceTimeAndRunJobs(500_000);
  expect(busy.kinds()).toEqual(['start']);
  await playOn(table, isAdasTurn);
  await advanceTimeAndRunJobs(110_000);
  expect([busy.kinds(), gone.kinds(), hanging.kinds()]).toEqual([
    ['start', 'turn'],
    ['start'],
    ['start', 'turn'],
  ]);
});

test('the key and a failed message survive a restart', async () => {
  const env = { ...ALLOW, DATA_DIR: createTempDirectory() };
  let on = await startNode(env);
  const key = await on.nobody.get('/push');
  const { phone } = await createSubscribedMatch({}, { on });
  receiver.answers[phone.path] = [[503, { 'retry-after': '60' }]];
  await waitForAbsence(on);
  await on.stop();
  on = await startNode(env);
  await advanceTimeAndRunJobs(60_000, on);
  expect([phone.kinds(), await on.nobody.get('/push')]).toEqual([['start', 'start'], key]);
  await on.stop();
  rmSync(env.DATA_DIR, { recursive: true });
});

test('a webhook gets the link, and no name as a mention', async () => {
  const ada = await createTestAccount(node);
  const url = `${receiver.url}/hook/secret`;
  expect((await ada.ok('PUT', '/me/webhook', { url })).webhook).toEqual({
    host: `127.0.0.1:${receiver.port}`,
  });
  receiver.answers['/hook/secret'] = [404];
  expect(await ada.post('/me/webhook/test')).toEqual({ result: 'gone' });
  expect(await ada.post('/me/webhook/test')).toEqual({ result: 'delivered' });

  receiver.answers['/hook/secret'] = [404];
  const { id } = await createRunningMatch(ada, await createTestGuest(node.url, '@everyone *<!here>*'), {
    clock: 'slow',
  });
  await waitForAbsence();
  const text = `Your match has started. You are playing ＠everyone ＊＜!here＞＊. Pick your characters.\n${node.url}/m/${id}`;
  const posted = JSON.parse(receiver.at('/hook/secret').at(-1).body);
  expect(posted).toEqual({ content: text, text, allowed_mentions: { parse: [] } });
  expect(await ada.get('/me/notifications')).toMatchObject({
    webhook: null,
    failures: [{ channel: 'webhook', result: 'gone' }],
  });
  const [{ decline }] = (await ada.get('/me/inbox')).items;
  expect((await ada.ok(decline.method, `/${decline.path}`)).failures).toEqual([]);
  expect(node.logs.join()).not.toContain('secret');
});

describe('on a site where no other match or count is due to change', () => {
  const node = useNode(ALLOW);

  test('a bad address or key is refused, and changes nothing', async () => {
    const ada = await createTestAccount(node);
    const { json } = createSubscription(`${receiver.url}/push`);
    const offCurve = Buffer.alloc(65, 4).toString('base64url');
    const bad = [
      { ...json, endpoint: `https://localhost:${receiver.port}/` },
      { ...json, endpoint: 'not an address' },
      { ...json, keys: { ...json.keys, p256dh: offCurve } },
      { ...json, keys: { ...json.keys, auth: 'short' } },
      { endpoint: json.endpoint },
    ];
    const before = await dumpDatabase(node);
    for (const body of bad)
      expect(await getErrorSummary(ada.request('POST', '/me/push', body))).toBe('400 malformed');
    expect(await getErrorSummary(ada.request('PUT', '/me/webhook', { url: bad[0].endpoint }))).toBe(
      '400 malformed',
    );
    expect(await dumpDatabase(node)).toBe(before);
  });
});

async function checkSubscriptionLifecycle(on) {
  const listEndpoints = async (caller) =>
    (await caller.get('/me/data')).pushSubscriptions.map(({ endpoint }) => endpoint);
  const [ada, bo] = [await createTestAccount(on), await createTestGuest(on.url)];
  const laptop = await signIn(on, ada.user.name);
  const { json } = await subscribeToReceiver(receiver, ada);
  await ada.post('/me/push', json);
  await subscribeToReceiver(receiver, laptop);
  await laptop.ok('DELETE', '/logins/current');
  await bo.ok('DELETE', '/me/push', json);
  expect(await listEndpoints(ada)).toEqual([json.endpoint]);

  await bo.post('/me/push', json);
  expect([await listEndpoints(ada), await listEndpoints(bo)]).toEqual([[], [json.endpoint]]);
  await bo.ok('DELETE', '/me/push', json);
  expect(await listEndpoints(bo)).toEqual([]);

  for (let count = 0; count <= MAX_SUBSCRIPTIONS; count++) await subscribeToReceiver(receiver, ada);
  expect(await listEndpoints(ada)).toHaveLength(MAX_SUBSCRIPTIONS);
  await ada.ok('PUT', '/me/webhook', { url: `${receiver.url}/hook` });
  await ada.ok('PATCH', '/me/notifications', { kinds: { result: false } });
  await createRunningMatch(ada, bo, { clock: 'slow' }).then(() => waitForAbsence(on));
  await ada.post('/me/deletion', { password: PASSWORD });
  const tables = JSON.parse(await dumpDatabase(on));
  for (const name of ['push_subscriptions', 'webhooks', 'muted_notifications', 'sent_notifications'])
    expect(JSON.stringify(tables[name])).not.toContain(ada.user.id);
}

test('a subscription belongs to one session of one user, and goes with it', () =>
  checkSubscriptionLifecycle(node));

describeWithServices('on two nodes', (services) => {
  test('both have one key, and a turn gives one message', async () => {
    const env = { ...(await services.newSite()), ...ALLOW };
    const nodes = [await startNode(env), await startNode(env)];
    try {
      const keys = await Promise.all(nodes.map(({ nobody }) => nobody.get('/push')));
      expect(keys[0]).toEqual(keys[1]);
      const { ada, phone, table } = await createSubscribedMatch({}, { on: nodes[0] });
      for (const on of nodes) {
        await ada.at(on.url).get(table.path);
        await waitForAbsence(on);
        await waitUntil(() => phone.messages().length > 0);
      }
      await checkSubscriptionLifecycle(nodes[0]);
      expect(phone.kinds()).toEqual(['start']);
    } finally {
      await Promise.all(nodes.map((each) => each.stop()));
    }
  });
});
