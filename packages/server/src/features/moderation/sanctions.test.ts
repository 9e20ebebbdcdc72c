import { MODERATION_KEPT_DAYS } from '@evr/protocol';
import {
  dumpDatabase,
  createTestAccount,
  createModerator,
  PASSWORD,
  getErrorSummary,
  createRunningMatch,
} from '../../testing/accounts.ts';
import { createTestGuest, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';

const node = useNode();
let moderator;
beforeAll(async () => (moderator = await createModerator(node)));

const postModeratorAction = (type, { user }, extraFields = {}) =>
  moderator.post('/moderation/actions', { type, user: user.id, ...extraFields });
const requestRegistration = (caller, username) =>
  getErrorSummary(caller.request('POST', '/accounts', { username, password: PASSWORD }));
const listReportsAboutUser = async ({ user }) =>
  (await moderator.get('/moderation/reports')).reports.filter(({ subject }) => subject.id === user.id);

test('a renamed guest registers only under the given name, and nobody takes a variant of the old one', async () => {
  const guest = await createTestGuest(node.url, 'BigIdiot');
  await postModeratorAction('rename', guest, { name: 'Guest 1' });
  for (const name of ['BIGIDIOT', 'BigIdi0t', 'Big Idiot', 'B.i.g-Idiot'])
    for (const caller of [guest, node.nobody])
      expect(await requestRegistration(caller, name)).toBe('409 taken');
  expect(await requestRegistration(guest, 'Huge Idiot')).toBe('403 forbidden');
  expect(await requestRegistration(guest, 'Guest 1')).toBe('201 undefined');
  expect((await guest.get('/me')).user).toMatchObject({ kind: 'account', renamedAt: expect.any(String) });
});

test('a muted guest registers only under their current name, and stays muted', async () => {
  const guest = await createTestGuest(node.url, 'Quiet');
  await postModeratorAction('mute', guest, { hours: 1 });
  expect(await requestRegistration(guest, 'You all stink')).toBe('403 muted');
  expect(await requestRegistration(guest, 'Quiet')).toBe('201 undefined');
  expect((await guest.get('/me')).user).toMatchObject({ kind: 'account', mutedUntil: expect.any(String) });
});

test('a mute, a block and a report follow a guest into an account, and the guest keeps the sanctions', async () => {
  const [guest, victim, account] = [
    await createTestGuest(node.url),
    await createTestAccount(node),
    await createTestAccount(node),
  ];
  const { id, path } = await createRunningMatch(guest, victim);
  await victim.ok('PUT', `/me/friends/${account.user.id}`);
  await victim.ok('PUT', `/me/blocks/${guest.user.id}`);
  await victim.post('/reports', { user: guest.user.id, reason: 'abuse' });
  await postModeratorAction('mute', guest, { hours: 1 });

  expect(await account.post('/me/adoptions', { token: guest.token })).toEqual({ moved: [id], left: [] });
  expect(await listReportsAboutUser(account)).toHaveLength(1);
  expect((await victim.get('/me/friends')).sent).toEqual([]);
  for (const caller of [guest, account]) {
    expect(await getErrorSummary(caller.request('POST', `${path}/chat`, { text: 'Hi' }))).toBe('403 muted');
    expect((await caller.get(`/me/unreachable?users=${victim.user.id}`)).unreachable).toEqual([
      victim.user.id,
    ]);
  }
});

test('a closed guest can neither act nor be merged, and is back when reopened', async () => {
  const [guest, account] = [await createTestGuest(node.url), await createTestAccount(node)];
  const socket = await guest.connect();
  await postModeratorAction('close', guest);
  await waitUntil(() => socket.disconnected);
  expect(socket.last('notice')).toEqual({ type: 'signedOut', reason: 'closed' });
  await expect(guest.connect()).rejects.toThrow('valid token');
  expect(await getErrorSummary(guest.request('GET', '/me'))).toBe('401 unauthorized');
  expect(await getErrorSummary(account.request('POST', '/me/adoptions', { token: guest.token }))).toBe(
    '404 notFound',
  );
  await postModeratorAction('reopen', guest);
  expect((await guest.get('/me')).user).toEqual(guest.user);
});

test('a report keeps the name that was reported', async () => {
  const [guest, reporter] = [await createTestGuest(node.url, 'Nasty name'), await createTestGuest(node.url)];
  await reporter.post('/reports', { user: guest.user.id, reason: 'name' });
  await guest.ok('PATCH', '/me', { name: 'Angel' });
  expect(await listReportsAboutUser(guest)).toMatchObject([
    { subjectName: 'Nasty name', subject: { name: 'Angel' } },
  ]);
});

test('deleting an account keeps its mute, reports, reported lines and name for the stated time, and then nothing', async () => {
  const [rude, victim] = [await createTestAccount(node, 'Troll'), await createTestAccount(node)];
  const { id, path } = await createRunningMatch(rude, victim);
  await rude.post(`${path}/chat`, { text: 'An insult' });
  await victim.post('/reports', { user: rude.user.id, match: id, reason: 'abuse' });
  await postModeratorAction('mute', rude, { hours: 24 });
  await rude.post('/me/deletion', { password: PASSWORD });

  const [report] = await listReportsAboutUser(rude);
  expect(report).toMatchObject({
    subjectName: 'Troll',
    subject: { kind: 'deleted', muted: true },
    chat: [{ text: 'An insult' }],
  });
  expect(await requestRegistration(node.nobody, 'Troll')).toBe('409 taken');
  await postModeratorAction('dismiss', rude, { report: report.id });

  const retentionMs = MODERATION_KEPT_DAYS * 24 * 3_600_000;
  await node.passTime(retentionMs);
  expect(await dumpDatabase(node)).not.toMatch(/troll|insult/i);
  await node.context.storage.db
    .updateTable('held_names')
    .set((set) => ({ until: set('until', '-', retentionMs) }))
    .execute();
  expect(await requestRegistration(node.nobody, 'Troll')).toBe('201 undefined');
});

test('the next page of reports is found although the last one on this page was filed again', async () => {
  const [reporter, first, second] = [
    await createTestGuest(node.url),
    await createTestGuest(node.url),
    await createTestGuest(node.url),
  ];
  for (const { user } of [first, second]) await reporter.post('/reports', { user: user.id, reason: 'other' });
  const [last] = (await moderator.get('/moderation/reports?limit=1')).reports;
  await reporter.post('/reports', { user: second.user.id, reason: 'other', note: 'Again' });
  expect((await moderator.get(`/moderation/reports?limit=1&before=${last.id}`)).reports[0].subject.id).toBe(
    first.user.id,
  );
});

test('a blocked spectator is still listed for the chat that they spoke in', async () => {
  const [player, spectator, stranger] = [
    await createTestGuest(node.url),
    await createTestGuest(node.url),
    await createTestGuest(node.url),
  ];
  const { id, path } = await createRunningMatch(player, await createTestGuest(node.url));
  await spectator.post(`${path}/chat`, { text: 'Boo' });
  for (const { user } of [spectator, stranger]) await player.ok('PUT', `/me/blocks/${user.id}`);
  expect((await player.get(`/me/blocks?spokeIn=${id}`)).users).toMatchObject([{ id: spectator.user.id }]);
});
