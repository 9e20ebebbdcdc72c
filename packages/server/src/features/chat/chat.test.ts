import { CHAT_PAGE_LINES } from '@evr/protocol';
import { sql } from 'kysely';
import { RATES } from '../../platform/limits/limits.ts';
import { createTestAccount, getErrorSummary } from '../../testing/accounts.ts';
import { createTestGuest, createGuestMatch, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';

const node = useNode({ RATE_LIMITS: 'on' });

const getTexts = (lines) => lines.map(({ text, phrase }) => text ?? phrase);

test("players cannot read the spectators' chat until the match has ended", async () => {
  const { id, path, empire, rebels } = await createGuestMatch(node.url, { visibility: 'public' });
  const spectatorUser = await createTestGuest(node.url);
  const [player, spectator] = [await empire.connect(), await spectatorUser.connect()];
  for (const socket of [player, spectator]) await socket.ask('watch', { match: id });
  const { version } = await empire.get(path);

  await spectator.ask('say', { match: id, text: 'He is bluffing' });
  await rebels.post(`${path}/chat`, { text: '<b>hej</b> 👋' });
  await player.ask('say', { match: id, phrase: 'goodLuck' });
  await waitUntil(() => spectator.all('chat').length === 3 && player.all('chat').length >= 2);
  expect(getTexts(player.all('chat'))).toEqual(['<b>hej</b> 👋', 'goodLuck']);
  expect(getTexts((await player.ask('watch', { match: id })).chat)).toEqual(['<b>hej</b> 👋', 'goodLuck']);
  expect((await empire.get(path)).version).toBe(version);

  await rebels.post(`${path}/resign`);
  expect(getTexts((await empire.get(`${path}/chat`)).lines)).toEqual([
    'He is bluffing',
    '<b>hej</b> 👋',
    'goodLuck',
  ]);
  for (const socket of [player, spectator]) socket.close();
});

test("in a private match, only the players get the players' lines, also after the end", async () => {
  const { id, path, empire, rebels } = await createGuestMatch(node.url, { visibility: 'private' });
  const visitor = await createTestGuest(node.url);
  const sockets = [await visitor.connect(), await node.nobody.connect()];
  for (const socket of sockets) await socket.ask('watch', { match: id });
  const first = await empire.post(`${path}/chat`, { text: 'Secret' });
  await rebels.post(`${path}/resign`);
  const last = await rebels.post(`${path}/chat`, { text: 'Also secret' });
  await visitor.post(`${path}/chat`, { text: 'Well played' });
  for (const socket of sockets) {
    await waitUntil(() => socket.last('chat'));
    expect(getTexts(socket.all('chat'))).toEqual(['Well played']);
    expect(getTexts((await socket.ask('watch', { match: id })).chat)).toEqual(['Well played']);
    socket.close();
  }
  for (const caller of [visitor, node.nobody]) {
    expect(getTexts((await caller.get(`${path}/chat`)).lines)).toEqual(['Well played']);
    expect((await caller.get(`${path}/chat?before=${last.id}`)).lines).toEqual([]);
  }
  expect((await rebels.get(`${path}/chat?before=${last.id}`)).lines).toEqual([first]);
});

test('a line that is sent again with its key is said once, and the key is its sender’s alone', async () => {
  const { path, empire, rebels } = await createGuestMatch(node.url);
  const key = 'k3yk3yk3y';
  const line = await empire.post(`${path}/chat`, { text: 'Hello', key });
  expect(await empire.post(`${path}/chat`, { text: 'Hello', key })).toEqual(line);
  await rebels.post(`${path}/chat`, { text: 'Hi', key });
  expect(line.id.endsWith(key)).toBe(true);
  expect(getTexts((await empire.get(`${path}/chat`)).lines)).toEqual(['Hello', 'Hi']);
});

test.each([
  ['match', async () => (await createGuestMatch(node.url)).id, 'matches'],
  [
    'tournament',
    async () =>
      (await (await createTestAccount(node)).post('/tournaments', { name: 'Cup', format: 'swiss' })).id,
    'tournaments',
  ],
])("a %s's chat is paged to its start, in full pages whoever is blocked", async (room, create, route) => {
  const [id, reader, friend, blockedUser] = [
    await create(),
    await createTestGuest(node.url),
    await createTestGuest(node.url),
    await createTestGuest(node.url),
  ];
  const lineTexts = Array.from({ length: 2 * CHAT_PAGE_LINES + 5 }, (_, index) => `${room}${index}`);
  const rows = lineTexts.flatMap((text) => [
    { id: text, match_id: id, user_id: friend.user.id, text, at: 0 },
    { id: `pest${text}`, match_id: id, user_id: blockedUser.user.id, text: 'Spam', at: 0 },
  ]);
  await node.context.storage.db.insertInto('chat').values(rows).execute();
  await blockedUser.ok('PUT', `/me/blocks/${reader.user.id}`);

  const path = `/${route}/${id}/chat`;
  const pages = [(await reader.get(path)).lines];
  while (pages[0].length === CHAT_PAGE_LINES)
    pages.unshift((await reader.get(`${path}?before=${pages[0][0].id}`)).lines);
  expect(getTexts(pages.flat())).toEqual(lineTexts);
  expect(await getErrorSummary(reader.request('GET', `${path}?before=nothing`))).toBe('400 malformed');
});

test('chat is rate limited', async () => {
  const { path, empire } = await createGuestMatch(node.url);
  const responses = await Promise.all(
    Array.from({ length: RATES.chat.points + 2 }, () =>
      empire.request('POST', `${path}/chat`, { phrase: 'hello' }),
    ),
  );
  expect(responses.filter(({ status }) => status === 429)).toHaveLength(2);
});

test('after a bus gap, a missed line is delivered among more lines than a statement has parameters', async () => {
  const { id, empire, rebels } = await createGuestMatch(node.url);
  const socket = await empire.connect();
  await socket.ask('watch', { match: id });
  const { features, storage } = node.context;
  const { chat } = features.find(({ name }) => name === 'chat');
  await chat.recordCheckpoint();
  await sql`with recursive line (number) as (select 0 union all select number + 1 from line where number < 17000)
    insert into chat (id, match_id, user_id, side, text, at)
    select 'line' || number, iif(number = 0, ${id}, 'unwatched'), ${rebels.user.id}, 'rebels', 'Missed', ${Date.now()}
    from line`.execute(storage.db);
  await chat.deliverMissedLines();
  await waitUntil(() => socket.last('chat'));
  expect(getTexts(socket.all('chat'))).toEqual(['Missed']);
  socket.close();
});
