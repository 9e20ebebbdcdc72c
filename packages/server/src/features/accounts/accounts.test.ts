import {
  playToClash,
  dumpDatabase,
  createTestAccount,
  PASSWORD,
  getProfile,
  RATED,
  RECOVERY_CODE,
  getErrorSummary,
  createRunningMatch,
  signIn,
  createWonMatch,
} from '../../testing/accounts.ts';
import { createTestGuest, playOn, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';
import { MODERATION_KEPT_DAYS } from '@evr/protocol';

const node = useNode();
const requestLogin = (username, password) => node.nobody.request('POST', '/logins', { username, password });
const requestRegistration = (caller, username, password = PASSWORD) =>
  caller.request('POST', '/accounts', { username, password });
const getSessionStatus = async (caller) => (await caller.request('GET', '/me')).status;

test('a guest who registers keeps their seats, and has them on another device too', async () => {
  const [guest, opponent] = [await createTestGuest(node.url, 'Vega'), await createTestGuest(node.url)];
  await createWonMatch(guest, opponent);
  const table = await playToClash(guest, opponent);
  const socket = await opponent.connect();
  await socket.ask('watch', { match: table.id });

  const password = ` Blåbär \u0000 🚀 ${'and on '.repeat(100)}`;
  const { status, body } = await requestRegistration(guest, ' A\u030asa ', password);
  expect([status, body.user]).toEqual([201, { id: guest.user.id, name: 'Åsa', kind: 'account' }]);
  expect((await waitUntil(() => socket.last('match'))).seats.empire).toMatchObject({
    name: 'Åsa',
    rating: 1500,
  });
  socket.close();

  const phone = await signIn(node, 'åSA', password.normalize('NFD'));
  expect(await phone.get('/users/%C3%85SA')).toMatchObject({
    name: 'Åsa',
    rating: 1500,
    ratedMatches: 0,
    record: { empire: { wins: 1 } },
  });
  expect((await playOn({ ...table, empire: phone }, (match) => match.version > 8)).version).toBe(9);
  expect(await getErrorSummary(requestLogin('Åsa', password.slice(0, -1)))).toBe('401 wrongLogin');

  const stored = (await dumpDatabase(node)) + node.logs.join();
  expect(stored).toContain('$scrypt$ln=17,r=8,p=1$');
  for (const secret of ['and on', body.token, body.recoveryCode, body.device])
    expect(stored).not.toContain(secret);
});

test('a name blocks its case variants, normalization forms and confusables, but only its own spelling resolves', async () => {
  await createTestAccount(node, 'Lina_Öst');
  for (const name of ['LINA_ÖST', 'lina_o\u0308st', 'Ｌｉｎａ_Öst', 'Iina-Öst', 'L1na Öst', 'Lína.Öst'])
    expect([name, await getErrorSummary(requestRegistration(node.nobody, name))]).toEqual([
      name,
      '409 taken',
    ]);
  for (const name of ['Iina_Öst', '%00', 'x'.repeat(300), '%E0%A4%A'])
    expect(await getErrorSummary(node.nobody.request('GET', `/users/${name}`))).toBe('404 notFound');
});

test('of two concurrent registrations of one name, one succeeds and the other user stays a guest', async () => {
  const guests = [await createTestGuest(node.url), await createTestGuest(node.url)];
  const responses = await Promise.all(guests.map((guest) => requestRegistration(guest, 'Wanted')));
  expect(responses.map(({ status }) => status).sort()).toEqual([201, 409]);
  const loser = guests[responses.findIndex(({ status }) => status === 409)];
  expect((await loser.get('/me')).user).toEqual(loser.user);
});

test.each([
  ['Moderator', PASSWORD],
  ['Аda', PASSWORD],
  ['Fine', 'seven77'],
  ['Fine', 7],
  [null, PASSWORD],
])('registering %j with %j is malformed', async (name, password) =>
  expect(await getErrorSummary(requestRegistration(node.nobody, name, password))).toBe('400 malformed'),
);

test('an unknown name gets the same response as a wrong password', async () => {
  const { user } = await createTestAccount(node);
  const [wrong, unknown] = [await requestLogin(user.name, 'no'), await requestLogin('No\u0000body', 'no')];
  expect([unknown.status, unknown.body]).toEqual([401, wrong.body]);
});

test('signing out closes the sockets of that session, or of all', async () => {
  const laptop = await createTestAccount(node);
  const devices = [laptop, await signIn(node, laptop.user.name), await signIn(node, laptop.user.name)];
  const sockets = await Promise.all(devices.map((device) => device.connect()));
  await laptop.ok('DELETE', '/logins/current');
  await waitUntil(() => sockets[0].disconnected);
  expect(sockets[0].last('notice')).toEqual({ type: 'signedOut' });
  expect(await Promise.all(devices.map(getSessionStatus))).toEqual([401, 200, 200]);
  expect(await sockets[1].ask('unwatch', {})).toEqual({});
  await devices[1].ok('DELETE', '/logins');
  await waitUntil(() => sockets.every((socket) => socket.disconnected));
  expect(await Promise.all(devices.map(getSessionStatus))).toEqual([401, 401, 401]);
});

test('changing the password needs the old one, and signs the other devices out', async () => {
  const currentDevice = await createTestAccount(node);
  const otherDevice = await signIn(node, currentDevice.user.name);
  const changePassword = (password) =>
    currentDevice.request('POST', '/me/password', { password, newPassword: 'a new phrase' });
  expect(await getErrorSummary(changePassword('wrong'))).toBe('403 wrongPassword');
  expect(await getSessionStatus(otherDevice)).toBe(200);
  expect((await changePassword(PASSWORD)).status).toBe(200);
  expect([await getSessionStatus(currentDevice), await getSessionStatus(otherDevice)]).toEqual([200, 401]);
  expect((await requestLogin(currentDevice.user.name, PASSWORD)).status).toBe(401);
  expect((await requestLogin(currentDevice.user.name, 'a new phrase')).status).toBe(201);
});

test('a recovery code works once, however it was copied, even when it is sent twice at once', async () => {
  const old = await createTestAccount(node);
  const requestRecovery = (recoveryCode) =>
    node.nobody.request('POST', '/recoveries', {
      username: old.user.name,
      recoveryCode,
      password: 'a new phrase',
    });
  const transcribedCode = RECOVERY_CODE.toLowerCase().replaceAll('-', ' ').replace('01', 'ol');
  const responses = await Promise.all([requestRecovery(transcribedCode), requestRecovery(transcribedCode)]);
  expect(responses.map(({ status }) => status).sort()).toEqual([201, 401]);
  expect(await getSessionStatus(old)).toBe(401);
  expect(await getErrorSummary(requestRecovery(RECOVERY_CODE))).toBe('401 wrongLogin');
  expect(
    (await requestRecovery(responses.find(({ status }) => status === 201).body.recoveryCode)).status,
  ).toBe(201);
});

test('a new recovery code replaces the old', async () => {
  const caller = await createTestAccount(node);
  const { recoveryCode } = await caller.post('/me/recovery-code', { password: PASSWORD });
  expect(recoveryCode).toMatch(/^(\w{4}-){5}\w{4}$/);
  const old = { username: caller.user.name, recoveryCode: RECOVERY_CODE, password: PASSWORD };
  expect(await getErrorSummary(node.nobody.request('POST', '/recoveries', old))).toBe('401 wrongLogin');
});

test("the export holds the caller's own data, and no secret of a running match", async () => {
  const [ada, bo] = [await createTestAccount(node), await createTestAccount(node)];
  const finishedMatch = await createWonMatch(ada, bo, RATED);
  const table = await createRunningMatch(ada, bo);
  await ada.post(`${table.path}/chat`, { text: 'Mine' });
  await bo.post(`${table.path}/chat`, { text: 'Theirs' });
  await bo.post('/reports', { user: ada.user.id, reason: 'other' });
  const { body, text } = await ada.request('GET', '/me/data');
  expect(body).toMatchObject({
    user: ada.user,
    rating: { ratedMatches: 1 },
    matches: [{ id: finishedMatch.id }, { id: table.id }],
    ratingChanges: [{ match: finishedMatch.id, before: 1500 }],
    chat: [{ text: 'Mine' }],
    reports: [],
  });
  expect(text).not.toContain((await node.context.registry.read(table.id)).seed);
});

test('deleting an account ends its matches, and no table holds its name after the retention period', async () => {
  const [deletedAccount, opponent] = [
    await createTestAccount(node, 'Zebulon'),
    await createTestAccount(node),
  ];
  const finishedMatch = await createWonMatch(deletedAccount, opponent, { visibility: 'public' });
  await deletedAccount.post(`/matches/${finishedMatch.id}/chat`, { text: 'I am Zebulon' });
  await deletedAccount.post(`/matches/${finishedMatch.id}/rematch`);
  await opponent.post('/reports', { user: deletedAccount.user.id, reason: 'name', note: 'Zebulon!' });
  const [rated, fresh, open] = [
    await playToClash(deletedAccount, opponent, RATED),
    await createRunningMatch(deletedAccount, opponent),
    await deletedAccount.post('/matches'),
  ];
  const socket = await deletedAccount.connect();

  expect(await getErrorSummary(deletedAccount.request('POST', '/me/deletion'))).toBe('403 wrongPassword');
  await deletedAccount.post('/me/deletion', { password: PASSWORD });
  await waitUntil(() => socket.disconnected);

  const results = await Promise.all(
    [rated, fresh, open].map(async ({ id }) => (await opponent.get(`/matches/${id}`)).result),
  );
  const aborted = { winner: null, reason: 'abort' };
  expect(results).toEqual([{ winner: 'rebels', reason: 'resign' }, aborted, aborted]);
  expect(await getProfile(opponent)).toMatchObject({
    rating: 1662,
    record: { rebels: { wins: 1, losses: 1 } },
  });
  const { matches } = await opponent.get('/me/matches?status=finished');
  expect(matches.map(({ seats }) => seats.empire.kind)).toEqual(['deleted', 'deleted']);
  expect((await opponent.get(`/matches/${finishedMatch.id}/replay`)).seats.empire).toEqual({
    name: '[deleted]',
    kind: 'deleted',
  });
  // The open report about the deleted user is retained for `MODERATION_KEPT_DAYS`.
  await node.passTime(MODERATION_KEPT_DAYS * 24 * 3_600_000);
  expect(await dumpDatabase(node)).not.toMatch(/zebulon/i);
  expect(await getErrorSummary(opponent.request('POST', `/matches/${finishedMatch.id}/rematch`))).toBe(
    '403 unreachable',
  );
  expect((await node.nobody.request('GET', '/users/Zebulon')).status).toBe(404);
});
