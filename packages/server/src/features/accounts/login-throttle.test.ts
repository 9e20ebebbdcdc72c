import { createTestAccount, PASSWORD } from '../../testing/accounts.ts';
import { useNode } from '../../testing/node.ts';

const node = useNode({ RATE_LIMITS: 'on', TRUST_PROXY: 'loopback' });

/** Sends the address in `X-Forwarded-For`. 192.0.2.0/24 is reserved for documentation. */
const loginFromHost = (host, body) =>
  node.nobody.request('POST', '/logins', body, { 'x-forwarded-for': `192.0.2.${host}` });

async function countAllowedGuesses(host, username) {
  const responses = await Promise.all(
    Array.from({ length: 14 }, () => loginFromHost(host, { username, password: 'no' })),
  );
  expect(responses.find(({ status }) => status === 429).headers.get('retry-after')).toMatch(/^\d+$/);
  return responses.filter(({ status }) => status === 401).length;
}

test('failed logins are throttled, and the owner can still sign in from another address or a known device', async () => {
  const username = (await createTestAccount(node)).user.name;
  const validCredentials = { username, password: PASSWORD };
  const { device } = (await loginFromHost(1, validCredentials)).body;
  expect(await countAllowedGuesses(1, username)).toBe(10);
  expect((await loginFromHost(1, { ...validCredentials, username: username.toUpperCase() })).status).toBe(
    429,
  );
  expect((await loginFromHost(1, { ...validCredentials, device: `${device}x` })).status).toBe(429);
  expect((await loginFromHost(1, { ...validCredentials, device })).status).toBe(201);
  expect((await loginFromHost(2, validCredentials)).status).toBe(201);
});

test("one account's device key gives no guesses at another", async () => {
  const [own, victim] = [await createTestAccount(node), await createTestAccount(node)];
  const { device } = (await loginFromHost(3, { username: own.user.name, password: PASSWORD })).body;
  await countAllowedGuesses(3, victim.user.name);
  expect((await loginFromHost(3, { username: victim.user.name, password: 'no', device })).status).toBe(429);
});

test('guessing from many addresses gets fewer tries from each, and locks nobody out', async () => {
  const username = (await createTestAccount(node)).user.name;
  for (const host of [10, 11, 12, 13]) await countAllowedGuesses(host, username);
  expect(await countAllowedGuesses(14, username)).toBe(2);
  expect((await loginFromHost(15, { username, password: PASSWORD })).status).toBe(201);
});

test('correct passwords are not counted as failed attempts', async () => {
  const username = (await createTestAccount(node)).user.name;
  for (let attempt = 0; attempt < 15; attempt++)
    expect((await loginFromHost(20, { username, password: PASSWORD })).status).toBe(201);
});

test('a stolen token cannot be used to guess the password either', async () => {
  const caller = await createTestAccount(node);
  const statuses = [];
  for (let attempt = 0; attempt < 11; attempt++)
    statuses.push((await caller.request('POST', '/me/deletion', { password: 'no' })).status);
  expect(statuses).toEqual([...Array(10).fill(403), 429]);
});
