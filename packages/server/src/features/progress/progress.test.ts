import { COOKIE_LIFETIME_DAYS, IDLE_GUEST_DAYS } from '@evr/protocol';
import { RATES } from '../../platform/limits/limits.ts';
import { getCurrentDay } from '../../platform/users/user-rows.ts';
import { createTestAccount, getErrorSummary, PASSWORD } from '../../testing/accounts.ts';
import { createTestGuest, TestClient } from '../../testing/client.ts';
import { startNode, useNode } from '../../testing/node.ts';
import { QUOTA_BYTES } from './records.ts';

const node = useNode();

const createStar = (id, at = 1) => ({ kind: 'star', id, at, data: '{}' });
const createLargeRecord = (id) => ({ kind: 'match', id, at: 1, data: JSON.stringify('x'.repeat(50_000)) });
const sendRecords = (caller, ...records) => caller.post('/progress', { records });
const listRecords = async (caller) => (await sendRecords(caller)).records;

test("a guest's progress reaches their other device, and stays when they register", async () => {
  const guest = await createTestGuest(node.url);
  await sendRecords(guest, createStar('one'));
  const { token } = await node.nobody.post('/device-links/login', await guest.post('/me/device-link'));
  expect(await listRecords(new TestClient(node.url, token))).toEqual([createStar('one')]);
  await guest.post('/accounts', { username: 'Stargazer', password: PASSWORD });
  expect(await listRecords(guest)).toEqual([createStar('one')]);
});

test("a guest's large records stop at 1.5 MB, which leaves room for small ones", async () => {
  const guest = await createTestGuest(node.url);
  const refused = [];
  for (let index = 0; index < 33; index++)
    refused.push(...(await sendRecords(guest, createLargeRecord(`m${index}`))).refused);
  expect(refused).toEqual(['match/m31', 'match/m32']);
  expect(await sendRecords(guest, createStar('one'))).toMatchObject({ count: 32, refused: [] });
});

test('guests at one address share a limit on what they upload', async () => {
  const limitedNode = await startNode({ RATE_LIMITS: 'on' });
  try {
    const [guest, account] = [await createTestGuest(limitedNode.url), await createTestAccount(limitedNode)];
    await limitedNode.context.limits.consumePoints(
      'guestProgressKb',
      '127.0.0.1',
      RATES.guestProgressKb.points - 1,
    );
    const requestSync = (caller, ...records) =>
      getErrorSummary(caller.request('POST', '/progress', { records }));
    expect(await requestSync(guest, createLargeRecord('one'))).toBe('429 tooFast');
    expect([await requestSync(guest), await requestSync(account, createLargeRecord('one'))]).toEqual(
      Array(2).fill('200 undefined'),
    );
  } finally {
    await limitedNode.stop();
  }
});

test('a merge moves the records once, and one that exceeds the quota stays with the guest', async () => {
  const [guest, account] = [await createTestGuest(node.url), await createTestAccount(node)];
  await sendRecords(account, createStar('both', 5), createStar('account'));
  await sendRecords(guest, createStar('both', 3), createStar('guest'), createLargeRecord('large'));
  await node.context.storage.db
    .updateTable('progress')
    .set({ bytes: QUOTA_BYTES.account - 10_000 })
    .where('key', '=', 'star/account')
    .execute();
  for (let attempt = 0; attempt < 2; attempt++) await account.post('/me/adoptions', { token: guest.token });
  expect((await account.get('/me/data')).progress.map(({ id, at }) => [id, Date.parse(at)])).toEqual([
    ['account', 1],
    ['both', 3],
    ['guest', 1],
  ]);
  expect(await listRecords(guest)).toEqual([createLargeRecord('large')]);
});

test('a guest with only progress outlasts idle guests, and keeps it for as long as the cookie lasts', async () => {
  const callers = [
    await createTestGuest(node.url),
    await createTestGuest(node.url),
    await createTestAccount(node),
  ];
  const daysAway = [IDLE_GUEST_DAYS + 1, COOKIE_LIFETIME_DAYS + 1, COOKIE_LIFETIME_DAYS + 1];
  for (const caller of callers) await sendRecords(caller, createStar('one'));
  for (const [index, { user }] of callers.entries())
    await node.context.storage.db
      .updateTable('users')
      .set({ created_at: 0, seen_day: getCurrentDay() - daysAway[index] })
      .where('id', '=', user.id)
      .execute();
  const hourlyTasks = node.context.features
    .flatMap(({ periodicTasks = [] }) => periodicTasks)
    .filter(([seconds]) => seconds === 3_600);
  for (const [, runTask] of hourlyTasks) await runTask();
  expect(await Promise.all(callers.map(listRecords))).toEqual([[createStar('one')], [], [createStar('one')]]);
});

test('a deeply nested record does not break the export', async () => {
  const [account, data] = [await createTestAccount(node), `${'{"1":'.repeat(5000)}1${'}'.repeat(5000)}`];
  await sendRecords(account, { kind: 'star', id: 'deep', at: 1, data });
  const { text, body } = await account.request('GET', '/me/data');
  expect(text).toContain(`"data":${data}`);
  expect(body.progress.map(({ id }) => id)).toEqual(['deep']);
});
