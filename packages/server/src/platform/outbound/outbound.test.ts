/** All requests go to a mock server on loopback, and DNS resolution is stubbed. */
import { waitUntil } from '../../testing/client.ts';
import { startReceiver } from '../../testing/receiver.ts';
import { isPublicAddress, parseAllowedHosts } from '../hosts.ts';
import { Outbound } from './outbound.ts';
import { createWebhookPost, escapeMarkup } from './webhook.ts';

const POST = { headers: {}, body: 'Hello' };
const createLookupResult = (...addresses) => addresses.map((address) => ({ address, family: 4 }));
const resolveToLoopback = async () => createLookupResult('127.0.0.1');
const createOutbound = (hosts, timeoutMs = undefined) =>
  new Outbound(parseAllowedHosts(hosts), resolveToLoopback, timeoutMs);

let receiver;
beforeEach(async () => (receiver = await startReceiver()));
afterEach(() => receiver.stop());

test('only global unicast addresses are public, however they are written', () => {
  const others =
    `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.2 169.254.0.1 172.16.0.1 192.168.1.1 192.0.2.1 198.18.0.1
    224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::7f00:1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1:: 2001::1
    2001:db8::1 fc00::1 fe80::1 fec0::1 ff02::1 nonsense`.split(/\s+/);
  expect(others.filter(isPublicAddress)).toEqual([]);
  expect(['11.0.0.1', '172.32.0.1', '::ffff:11.0.0.1', '2a00::1'].every(isPublicAddress)).toBe(true);
});

test('a private address is refused, and never connected to', async () => {
  const outbound = createOutbound('');
  const hosts = ['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'LOCALHOST.', 'hook.example'];
  for (const address of hosts.map((host) => `https://${host}:${receiver.port}/`)) {
    await expect(outbound.validateUrl(address)).rejects.toMatchObject({ code: 'malformed' });
    expect(await outbound.send(address, POST)).toEqual({ result: 'refused' });
  }
  expect(receiver.connections).toBe(0);
});

test('a public name needs https and no password, and passes while it does not resolve', async () => {
  const outbound = new Outbound([], () => Promise.reject(new Error('No such name')));
  expect(await outbound.validateUrl('https://Hook.example/a b')).toBe('https://hook.example/a%20b');
  const long = `https://hook.example/${'å'.repeat(400)}`;
  for (const address of ['http://hook.example', 'https://a:b@hook.example', 'https://nas', 'hook', long])
    await expect(outbound.validateUrl(address)).rejects.toMatchObject({ code: 'malformed' });
});

test('a name that turns private after its check is not connected to', async () => {
  const responses = [createLookupResult('11.0.0.1'), createLookupResult('127.0.0.1')];
  const outbound = new Outbound([], async () => responses.shift());
  const address = await outbound.validateUrl(`https://hook.example:${receiver.port}/`);
  expect([await outbound.send(address, POST), receiver.connections]).toEqual([{ result: 'refused' }, 0]);

  const mixed = new Outbound([], async () => createLookupResult('11.0.0.1', '127.0.0.1'));
  await expect(mixed.validateUrl(address)).rejects.toMatchObject({ code: 'malformed' });
});

test('an allowed host is let through, on its port if it names one', async () => {
  const address = `http://chat.lan:${receiver.port}/`;
  const results = [];
  for (const hosts of ['::1, Chat.lan', `chat.lan:${receiver.port}`, 'chat.lan:1', 'lan,127.0.0.1'])
    results.push((await createOutbound(hosts).send(address, POST)).result);
  expect(results).toEqual(['delivered', 'delivered', 'refused', 'refused']);
  expect(receiver.requests.map(({ body }) => String(body))).toEqual(['Hello', 'Hello']);
  expect(parseAllowedHosts('http://chat.lan')).toBeUndefined();
});

test('each answer is sorted, no redirect is followed, and no body is waited for', async () => {
  const inAnHour = new Date(Date.now() + 3_600_000).toUTCString();
  const cases = [
    [404, 'gone'],
    [410, 'gone'],
    [400, 'refused'],
    [[307, { location: '/elsewhere' }], 'refused'],
    [(response) => response.writeHead(200).write('and it never ends'), 'delivered'],
    [500, 'unavailable', 0],
    [[429, { 'retry-after': '7' }], 'unavailable', 7_000],
    [[503, { 'retry-after': inAnHour }], 'unavailable', expect.closeTo(3_600_000, -6)],
    [[200, { padding: 'x'.repeat(20_000) }], 'unavailable', 0],
    [[101, { connection: 'upgrade', upgrade: 'other' }], 'unavailable', 0],
  ];
  for (const [mockResponse, result, retryAfterMs] of cases) {
    receiver.answers['/'] = [mockResponse];
    const outcome = await createOutbound('127.0.0.1').send(receiver.url, POST);
    expect([outcome.result, outcome.retryAfterMs ?? 0]).toEqual([result, retryAfterMs ?? 0]);
  }
  expect(receiver.at('/elsewhere')).toEqual([]);
});

test.each([
  ['/api/webhooks/1/token', 1_834],
  ['/api/v6/webhooks/1/token', 1_834],
  ['/api/v10/webhooks/1/token', 1_834_000],
  ['/services/T1/B1/token', 1_834_000],
])('`Retry-After: 1834` from %s is %i ms', async (path, retryAfterMs) => {
  receiver.answers[path] = [[429, { 'retry-after': '1834' }]];
  expect(await createOutbound('127.0.0.1').send(receiver.url + path, POST)).toMatchObject({ retryAfterMs });
});

test('a receiver that never answers runs out of time, and can hold only its own share of the requests', async () => {
  receiver.answers['/slow'] = Array(101).fill(() => undefined);
  expect((await createOutbound('127.0.0.1', 50).send(`${receiver.url}/slow`, POST)).result).toBe(
    'unavailable',
  );

  const outbound = createOutbound('127.0.0.1,other.lan', 60_000);
  const before = receiver.requests.length;
  for (let count = 0; count < 100; count++) void outbound.send(`${receiver.url}/slow`, POST);
  await waitUntil(() => receiver.requests.length >= before + 100);
  expect((await outbound.send(receiver.url, POST)).result).toBe('unavailable');
  expect((await outbound.send(`http://other.lan:${receiver.port}`, POST)).result).toBe('delivered');
});

test('a name is never a mention, a link or markup, and a long message keeps its link', () => {
  for (const name of [
    '@everyone <!here> <@1>',
    '**a** _b_ ~c~ `d` ||e||',
    '[a](https://b.example) :x:',
    '# a\\',
  ])
    expect(escapeMarkup(name)).not.toMatch(/[@<>*_~`|[\]:/.#\\]/);
  expect(['- a', '1. a', "Åsa-Li O'Hara Jr."].map(escapeMarkup)).toEqual([
    '－ a',
    '1． a',
    "Åsa-Li O'Hara Jr.",
  ]);
  const { content } = JSON.parse(createWebhookPost('a'.repeat(3_000), 'https://cards.example/').body);
  expect([content.length, content.endsWith('…\nhttps://cards.example/')]).toEqual([2_000, true]);
});
