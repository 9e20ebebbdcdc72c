import {
  createModerator,
  createTestAccount,
  getErrorSummary,
  PASSWORD,
  RECOVERY_CODE,
} from '../../testing/accounts.ts';
import { createTestGuest, TestClient } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';

const node = useNode({ PUBLIC_URL: 'https://example.org/club/' });
const otherSite = useNode();

const getCookie = ({ headers }) => headers.get('set-cookie')?.split(';')[0];
const requestRestore = (cookie) => node.nobody.request('POST', '/logins/restore', undefined, { cookie });
const restoreSession = async (cookie) => (await requestRestore(cookie)).body.session;
const fetchCookie = async (caller) => getCookie(await caller.request('GET', '/me'));
const getUsername = async () => (await createTestAccount(node)).user.name;

test.each([
  ['/guests', () => ({})],
  ['/accounts', () => ({ username: 'Newcomer', password: PASSWORD })],
  ['/logins', async () => ({ username: await getUsername(), password: PASSWORD })],
  [
    '/recoveries',
    async () => ({ username: await getUsername(), recoveryCode: RECOVERY_CODE, password: PASSWORD }),
  ],
  ['/device-links/login', async () => (await createTestGuest(node.url)).post('/me/device-link')],
])(
  'POST %s sets a cookie that restores its session, also when the response is a repeat',
  async (path, getBody) => {
    const request = ['POST', path, await getBody(), { 'idempotency-key': 'a-key-for-the-cookie-test' }];
    for (const response of [await node.nobody.request(...request), await node.nobody.request(...request)]) {
      const { token, user } = response.body;
      expect(response.headers.get('set-cookie')).toMatch(
        /; Max-Age=34560000; Path=\/club\/; HttpOnly; SameSite=Strict; Secure$/,
      );
      expect(await restoreSession(getCookie(response))).toEqual({ token, user });
    }
  },
);

test('an existing session gets a cookie from GET /me', async () => {
  const account = await createTestAccount(node);
  expect((await restoreSession(await fetchCookie(account))).token).toBe(account.token);
});

test('a site on plain HTTP sets a cookie that is not Secure', async () => {
  const { headers } = await otherSite.nobody.request('POST', '/guests');
  expect(headers.get('set-cookie')).toMatch(/; Path=\/; HttpOnly; SameSite=Strict$/);
});

test('the cookie authorises nothing else, and is no token', async () => {
  const guest = await createTestGuest(node.url);
  const cookie = await fetchCookie(guest);
  expect(cookie).not.toContain(guest.token);
  const responses = [
    node.nobody.request('GET', '/me', undefined, { cookie }),
    node.nobody.request('POST', '/me/deletion', {}, { cookie }),
    new TestClient(node.url, cookie.split('=')[1]).request('GET', '/me'),
  ];
  expect(await Promise.all(responses.map(getErrorSummary))).toEqual(Array(3).fill('401 unauthorized'));
});

test("a missing, damaged or other site's cookie restores nobody, and sites on one host keep theirs apart", async () => {
  const cookie = await fetchCookie(await createTestGuest(node.url));
  const [name] = cookie.split('=');
  const otherCookie = await fetchCookie(await createTestGuest(otherSite.url));
  for (const each of [
    '',
    `${name}=`,
    `${name}=%`,
    cookie.slice(0, -4),
    `${name}=${otherCookie.split('=')[1]}`,
  ])
    expect(await restoreSession(each)).toBeNull();
  expect(await restoreSession(`${otherCookie}; ${cookie}`)).not.toBeNull();
});

test.each([
  ['DELETE', '/logins/current'],
  ['DELETE', '/logins'],
  ['POST', '/me/deletion'],
])('%s %s ends and deletes the cookie, unless it belongs to another session', async (method, path) => {
  const [guest, otherGuest] = [await createTestGuest(node.url), await createTestGuest(node.url)];
  const cookie = await fetchCookie(guest);
  expect(getCookie(await otherGuest.request(method, path, undefined, { cookie }))).toBeUndefined();
  const { headers } = await guest.request(method, path, undefined, { cookie });
  expect(headers.get('set-cookie')).toMatch(/^evr-\w+=; Max-Age=0; Path=\/club\//);
  expect(await restoreSession(cookie)).toBeNull();
});

test('a request from another origin sets no cookie', async () => {
  const requestGuest = (origin) => node.nobody.request('POST', '/guests', {}, { origin });
  expect(getCookie(await requestGuest('https://example.com'))).toBeUndefined();
  expect(getCookie(await requestGuest('https://example.org'))).toBeDefined();
});

test("a closed guest's browser cannot become a new user, and gets the guest back when it is reopened", async () => {
  const [guest, moderator] = [await createTestGuest(node.url), await createModerator(node)];
  const cookie = await fetchCookie(guest);
  await moderator.post('/moderation/actions', { type: 'close', user: guest.user.id });
  for (const path of ['/logins/restore', '/guests', '/accounts']) {
    const response = node.nobody.request('POST', path, { username: 'Again', password: PASSWORD }, { cookie });
    expect(await getErrorSummary(response)).toBe('403 closed');
  }
  await moderator.post('/moderation/actions', { type: 'reopen', user: guest.user.id });
  expect(await restoreSession(cookie)).toEqual({ token: guest.token, user: guest.user });
});
