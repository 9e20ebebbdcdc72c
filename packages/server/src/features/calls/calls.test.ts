import { createModerator, createTestAccount, getErrorSummary } from '../../testing/accounts.ts';
import { createTestGuest, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';
import { startReceiver } from '../../testing/receiver.ts';
import { subscribeToReceiver } from '../notifications/testing/browser.ts';
import { getMeetingStart } from '../operator/meeting.ts';
import { isSubscribedAt, isWithinCap } from './policy.ts';

const MINUTE = 60_000;
const node = useNode({ OUTBOUND_ALLOW: '127.0.0.1' });
let receiver;
beforeAll(async () => (receiver = await startReceiver()));
afterAll(() => receiver.stop());

const listCallItems = async (user) =>
  (await user.get('/me/inbox')).items.filter(({ type }) => type === 'call');

test("a search calls the subscribed members and the club's channel, and the seeker sees how many", async () => {
  const [ada, bo, blocker, stopped] = await Promise.all(
    ['@Ada', 'Bo', 'Cy', 'Dee'].map((name) => createTestGuest(node.url, name)),
  );
  const phone = await subscribeToReceiver(receiver, bo, { language: 'sv' });
  for (const user of [ada, bo, blocker, stopped]) await user.ok('PUT', '/me/calls', { hours: 1 });
  expect(await stopped.ok('PUT', '/me/calls', { hours: 0 })).toEqual({ until: null, evenings: [] });
  await blocker.ok('PUT', `/me/blocks/${ada.user.id}`);
  await (await createModerator(node)).ok('PUT', '/moderation/webhook', { url: `${receiver.url}/club` });

  const socket = await ada.connect();
  await ada.post('/pairing', { targetVp: 3 });
  await node.passTime(10_000);
  await waitUntil(() => phone.messages().length > 0 && receiver.at('/club').length > 0);
  expect(phone.messages()).toMatchObject([
    { kind: 'call', body: '@Ada väntar på en motståndare.', url: `${node.url}/` },
  ]);
  expect(receiver.at('/club').map(({ body }) => JSON.parse(body).content)).toEqual([
    `＠Ada wants a match to 3 now.\n${node.url}/`,
  ]);
  expect(await listCallItems(bo)).toMatchObject([{ name: '@Ada', page: '/' }]);
  expect((await ada.get('/me/inbox')).calledCount).toBe(1);

  await ada.ok('DELETE', '/pairing');
  expect(await listCallItems(bo)).toEqual([]);
  socket.close();
});

test("an evening is in the member's own time zone", () => {
  const fridays = { until: 0, evenings: '5', time_zone: 'America/Sao_Paulo' };
  const isCalledAt = (time) => isSubscribedAt(fridays, Date.parse(time));
  expect(
    [
      '2027-01-08T20:59Z',
      '2027-01-08T21:00Z',
      '2027-01-09T00:59Z',
      '2027-01-09T01:00Z',
      '2027-01-09T21:00Z',
    ].map(isCalledAt),
  ).toEqual([false, true, true, false, false]);
});

test('calls are 20 minutes apart, 3 hours for the same caller, and at most 4 a day', () => {
  const toCalls = (...minutes) => minutes.map((minute) => ({ at: minute * MINUTE, caller_id: 'ada' }));
  expect([19, 20].map((minute) => isWithinCap(toCalls(0), 'bo', minute * MINUTE))).toEqual([false, true]);
  expect([179, 180].map((minute) => isWithinCap(toCalls(0), 'ada', minute * MINUTE))).toEqual([false, true]);
  expect([1439, 1440].map((minute) => isWithinCap(toCalls(0, 200, 400, 600), 'bo', minute * MINUTE))).toEqual(
    [false, true],
  );
});

test.each([{ timeZone: 'Mars/Olympus' }, { evenings: [0] }, { hours: 13 }])(
  '%j is rejected',
  async (body) => {
    const ada = await createTestAccount(node);
    expect(await getErrorSummary(ada.request('PUT', '/me/calls', body))).toBe('400 malformed');
  },
);

test('the weekly meeting keeps its local time across a change to summer time', async () => {
  const meeting = { weekday: 4, time: '23:00', timeZone: 'Europe/Stockholm' };
  expect(
    ['2027-03-25T21:00Z', '2027-03-26T00:59Z', '2027-03-26T01:00Z'].map((time) =>
      getMeetingStart(meeting, Date.parse(time)),
    ),
  ).toEqual(['2027-03-25T22:00:00.000Z', '2027-03-25T22:00:00.000Z', '2027-04-01T21:00:00.000Z']);
  await (await createModerator(node)).ok('PUT', '/moderation/meeting', meeting);
  expect((await node.nobody.get('/site')).meeting).toMatchObject(meeting);
});

test('every subscriber is called, also beyond the first pages', async () => {
  const [seeker, ...members] = await Promise.all(
    Array.from({ length: 211 }, () => createTestGuest(node.url)),
  );
  await Promise.all(members.map((member) => member.ok('PUT', '/me/calls', { hours: 1 })));
  const socket = await seeker.connect();
  await seeker.post('/pairing', { targetVp: 3 });
  await node.passTime(10_000);
  await waitUntil(async () => (await seeker.get('/me/inbox')).calledCount >= members.length);
  const { db } = node.context.storage;
  const calls = await db
    .selectFrom('calls')
    .select('user_id')
    .where('caller_id', '=', seeker.user.id)
    .execute();
  expect(calls.map(({ user_id }) => user_id)).toEqual(
    expect.arrayContaining(members.map(({ user }) => user.id)),
  );
  socket.close();
});
