import {
  createTestAccount,
  createModerator,
  PASSWORD,
  RECOVERY_CODE,
  getErrorSummary,
  signIn,
} from '../../testing/accounts.ts';
import { useNode } from '../../testing/node.ts';

const node = useNode();
const NEW_PASSWORD = 'fyra gula ankor';
const requestRecovery = ({ user }, recoveryCode, password = NEW_PASSWORD) =>
  node.nobody.request('POST', '/recoveries', { username: user.name, recoveryCode, password });

test("a moderator's reset code works once and for a day, is recorded, and is not given for a moderator", async () => {
  const [moderator, owner, expiredOwner] = [
    await createModerator(node),
    await createTestAccount(node),
    await createTestAccount(node),
  ];
  const requestResetCode = ({ user }) => moderator.request('POST', `/moderation/users/${user.id}/reset`);
  const [{ code }, expiredCode] = [
    (await requestResetCode(owner)).body,
    (await requestResetCode(expiredOwner)).body,
  ];
  await node.context.storage.db
    .updateTable('accounts')
    .set({ reset_until: Date.now() })
    .where('user_id', '=', expiredOwner.user.id)
    .execute();
  expect(await getErrorSummary(requestRecovery(expiredOwner, expiredCode.code))).toBe('401 wrongLogin');
  expect((await signIn(node, owner.user.name)).user).toEqual(owner.user);
  expect((await requestRecovery(owner, code)).body.user).toEqual(owner.user);
  expect([
    await getErrorSummary(requestRecovery(owner, code, 'another good phrase')),
    (await owner.request('GET', '/me')).status,
  ]).toEqual(['401 wrongLogin', 401]);
  expect((await moderator.get('/moderation/actions?limit=1')).actions).toMatchObject([{ type: 'reset' }]);
  expect(await getErrorSummary(requestResetCode(await createModerator(node)))).toBe('403 forbidden');
});

test.each(['password', 'PASSWORD', '12345678', 'qwertyuiop', 'aaaaaaaaaa', 'lösenord1', 'Skywalker99'])(
  '%s is rejected wherever a password is set',
  async (password) => {
    const owner = await createTestAccount(node, `Other${password.length}${password.codePointAt(0)}`);
    const responses = [node.nobody.request('POST', '/accounts', { username: 'Skywalker', password })];
    if (!password.startsWith('Skywalker'))
      responses.push(
        owner.request('POST', '/me/password', { password: PASSWORD, newPassword: password }),
        requestRecovery(owner, RECOVERY_CODE, password),
      );
    expect(new Set(await Promise.all(responses.map(getErrorSummary)))).toEqual(new Set(['400 weakPassword']));
  },
);

test('a reset code can be checked without using it up, and a renamed account is found by its old name', async () => {
  const [moderator, { user }] = [await createModerator(node), await createTestAccount(node)];
  await moderator.post('/moderation/actions', { type: 'rename', user: user.id, name: 'Polite' });
  expect((await moderator.get(`/moderation/users?q=${user.name}`)).users).toContainEqual(
    expect.objectContaining({ name: 'Polite' }),
  );
  const { code } = await moderator.post(`/moderation/users/${user.id}/reset`);
  const body = { username: 'Polite', recoveryCode: code };
  expect(await node.nobody.post('/recoveries/check', body)).toEqual({ valid: true });
  await node.nobody.post('/recoveries', { ...body, password: 'ten suns over Tatooine' });
  expect(await node.nobody.post('/recoveries/check', body)).toEqual({ valid: false });
});
