import { applyLobbyChange } from '@evr/protocol';
import {
  isInClash,
  createTestGuest,
  createGuestMatch,
  playOn,
  waitUntil,
} from '../../packages/server/src/testing/client.ts';
import { startNode } from '../../packages/server/src/testing/node.ts';
import { describeWithServices } from '../../packages/server/src/testing/services.ts';
import { createCrossNodeMatch, useSockets } from '../testing/cluster.ts';
import { readEntryRows } from '../../packages/server/src/match/repository/archive.ts';

describeWithServices('two nodes', (services) => {
  let a, b;
  const { connectSocket, watchMatch } = useSockets();
  beforeAll(async () => {
    const env = await services.newSite();
    [a, b] = await Promise.all([startNode(env), startNode(env)]);
    await waitUntil(() => a.context.redis.listening && b.context.redis.listening);
  });
  afterEach(() =>
    expect(
      [...a.logs, ...b.logs].filter((line) => JSON.parse(line).level >= 50 && !line.includes('"redis"')),
    ).toEqual([]),
  );
  afterAll(() => Promise.all([a.stop(), b.stop()]));

  const readEntries = (id) => readEntryRows(a.context.storage.db, id);

  test('a node hears only of the matches that it follows', async () => {
    const [followed, other] = [await createGuestMatch(a.url), await createGuestMatch(a.url)];
    await watchMatch(b.nobody, followed.id);
    const received = new Set();
    for (const topic of ['match', 'presence', 'chat'])
      b.context.bus.on(topic, (id) => received.add(`${topic} ${id}`));
    for (const table of [other, followed]) {
      await playOn(table, isInClash);
      await table.empire.post(`${table.path}/chat`, { text: 'Hej' });
    }
    await waitUntil(() => received.has(`chat ${followed.id}`) && received.has(`match ${followed.id}`));
    expect([...received].filter((message) => message.endsWith(other.id))).toEqual([]);
  });

  test("chat whose bus message was lost is caught up with, although the writer's clock is 30 s behind", async () => {
    const table = await createGuestMatch(a.url, { visibility: 'public' });
    const socket = await watchMatch(b.nobody, table.id);
    const line = {
      id: 'late',
      match_id: table.id,
      user_id: table.empire.user.id,
      side: 'empire',
      text: 'Hej',
    };
    await a.context.storage.db
      .insertInto('chat')
      .values({ ...line, at: Date.now() - 30_000 })
      .execute();
    b.context.bus.publishLocal('gap');
    await waitUntil(() => socket.last('chat')?.id === 'late');
  });

  test('a match is played across them, and spectators on each get every update once, in order', async () => {
    const table = await createCrossNodeMatch(a, b, { targetVp: 3 });
    const spectators = [await watchMatch(a.nobody, table.id), await watchMatch(b.nobody, table.id)];
    const { version } = await playOn(table);
    for (const spectator of spectators) {
      await waitUntil(() => spectator.last('update').version === version);
      expect(spectator.all('update').map((update) => update.version)).toEqual(
        Array.from({ length: version - 1 }, (_, index) => index + 2),
      );
      expect(spectator.last('update').facts.status).toBe('finished');
    }
  });

  test('a node that follows a match by bus messages holds just what is stored, and no secret move is sent', async () => {
    const table = await createGuestMatch(a.url, { targetVp: 3 });
    await watchMatch(b.nobody, table.id);
    const [sent, held] = [[], []];
    const loadSince = jest.spyOn(b.context.store, 'loadSince');
    b.context.bus.on(
      'match',
      (id, version, message) => id === table.id && message && sent.push({ version, ...message }),
    );
    b.context.registry.addListener(
      ({ record, entries }) => record.id === table.id && held.push({ record, entries }),
    );
    const stored = new Map();
    a.context.registry.addListener(
      ({ record }) => record.id === table.id && stored.set(record.version, record),
    );
    const { version } = await playOn(table);
    await waitUntil(() => held.at(-1).record.version === version);

    for (const { record } of held) expect(record.snapshot).toEqual(stored.get(record.version).snapshot);
    const entries = await a.context.store.readEntries(stored.get(version), 1);
    expect(held.flatMap((change) => change.entries)).toEqual(entries);
    // Some moves were applied from their messages, without a query.
    expect(loadSince.mock.calls.filter(([id]) => id === table.id).length).toBeLessThan(entries.length);
    loadSince.mockRestore();
    const secret = entries.filter(
      ({ move, events }) =>
        ['characters', 'strategy'].includes(move.type) ||
        (move.type === 'choose' && events.some(({ type }) => type === 'secret')),
    );
    expect(secret.length).toBeGreaterThan(3);
    expect(sent.filter((message) => secret.some((entry) => entry.version === message.version))).toEqual([]);
  });

  test('a long poll on one is answered by a move on the other', async () => {
    const { empire, rebels, path } = await createCrossNodeMatch(a, b);
    const { legalMoves, version } = await empire.get(path);
    const poll = rebels.get(`${path}?after=${version}`);
    await empire.post(`${path}/moves`, { move: legalMoves[0], version });
    expect((await poll).view.sides.empire.picked).toBe(true);
  });

  test('simultaneous picks both count, and a key sent to both nodes counts once', async () => {
    const table = await createCrossNodeMatch(a, b);
    const picks = [];
    for (const player of [table.empire, table.rebels]) {
      const { legalMoves, version } = await player.get(table.path);
      for (const { url } of [a, b])
        picks.push([player.at(url), { move: legalMoves[0], version, key: 'pick' }]);
    }
    await Promise.all(picks.map(([player, body]) => player.post(`${table.path}/moves`, body)));
    expect((await readEntries(table.id)).map(({ kind }) => kind)).toEqual(['start', 'move', 'move']);
  });

  test('of joins on both, one gets the seat', async () => {
    const { id } = await (await createTestGuest(a.url)).post('/matches');
    const guests = await Promise.all([a, b, a, b, a, b].map(({ url }) => createTestGuest(url)));
    const responses = await Promise.all(guests.map((guest) => guest.request('POST', `/matches/${id}/join`)));
    expect(responses.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409]);
  });

  test('the lobby and the waiting room on one follow the other', async () => {
    const visitor = await connectSocket(b.nobody);
    const lobby = await visitor.ask('lobby', { follow: true });
    const creator = await createTestGuest(a.url);
    const { id } = await creator.post('/matches', { visibility: 'public' });
    const waiting = await watchMatch(creator, id);
    const getLobby = () => visitor.all('lobbyChange').reduce(applyLobbyChange, lobby);
    const isListed = (list) => getLobby()[list].some((match) => match.id === id);
    await waitUntil(() => isListed('open'));
    await (await createTestGuest(b.url)).post(`/matches/${id}/join`);
    await waitUntil(() => isListed('running') && waiting.last('match')?.status === 'running');
    expect(isListed('open')).toBe(false);
  });

  test('chat, names and presence cross over, and a tab on either node counts', async () => {
    const { id, path, empire, rebels } = await createCrossNodeMatch(a, b);
    const near = await watchMatch(empire, id);
    const tabs = [await watchMatch(rebels, id), await watchMatch(rebels.at(a.url), id)];
    const spectator = await watchMatch(b.nobody, id);
    await rebels.post(`${path}/chat`, { text: 'Hej' });
    await rebels.ok('PATCH', '/me', { name: 'Bosse' });
    await waitUntil(
      () => near.last('chat')?.text === 'Hej' && near.last('match')?.seats.rebels.name === 'Bosse',
    );
    await waitUntil(() => near.last('presence')?.spectators === 1);

    tabs[1].close();
    spectator.close();
    await waitUntil(() => near.last('presence').spectators === 0);
    expect(near.last('presence').connected.rebels).toBe(true);
    tabs[0].close();
    await waitUntil(() => !near.last('presence').connected.rebels);
  });

  test('a clock that runs out ends the match once, though both nodes see it', async () => {
    const table = await createCrossNodeMatch(a, b, { clock: 'quick' });
    const { view } = await playOn(table, isInClash);
    const players = [await watchMatch(table.empire, table.id), await watchMatch(table.rebels, table.id)];
    await a.passTime(10 * 60_000);
    await waitUntil(() => players.every((player) => player.last('update')?.facts));
    const winner = view.waitingFor[0] === 'empire' ? 'rebels' : 'empire';
    for (const player of players)
      expect(player.all('update').map(({ facts }) => facts.result)).toEqual([{ winner, reason: 'time' }]);
    expect((await readEntries(table.id)).filter(({ kind }) => kind === 'end')).toHaveLength(1);
  });

  test("a bot's turn that both nodes take is played once", async () => {
    const held = [a, b].map(({ context }) => jest.spyOn(context.bots, 'playIfDue').mockReturnValue());
    const human = await createTestGuest(a.url);
    const { id } = await human.post('/matches', { opponent: 'bot:easy', side: 'empire' });
    const record = await b.context.registry.read(id);
    const attempts = [a, b].map(({ context }) => jest.spyOn(context.matches, 'submitMove'));
    for (const spy of held) spy.mockRestore();
    for (const { context } of [a, b]) context.bots.playIfDue(record);

    await waitUntil(() => attempts.every(({ mock }) => mock.results.length > 0));
    const outcomes = await Promise.allSettled(attempts.map(({ mock }) => mock.results[0].value));
    for (const spy of attempts) spy.mockRestore();
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(await readEntries(id)).toMatchObject([{ kind: 'move', side: 'rebels' }]);
  });

  test('presses of Rematch on both give one new match, and the spectators hear of it', async () => {
    const { id, path, empire, rebels } = await createCrossNodeMatch(a, b);
    const spectator = await watchMatch(b.nobody, id);
    await empire.post(`${path}/resign`);
    const presses = [empire, rebels, empire.at(b.url), rebels.at(a.url)];
    await Promise.all(presses.map((player) => player.post(`${path}/rematch`)));
    const next = await waitUntil(() => spectator.last('update')?.facts.rematch.next);
    expect((await rebels.get('/me/matches')).matches).toMatchObject([{ id: next, you: 'empire' }]);
  });

  test('they count rates together', async () => {
    const env = { ...(await services.newSite()), RATE_LIMITS: 'on' };
    const nodes = await Promise.all([startNode(env), startNode(env)]);
    await waitUntil(() => nodes.every(({ context }) => context.redis.client.status === 'ready'));
    const { path, empire } = await createGuestMatch(nodes[0].url);
    const lines = Array.from({ length: 12 }, (_, index) =>
      empire.at(nodes[index % 2].url).request('POST', `${path}/chat`, { phrase: 'hello' }),
    );
    const statuses = (await Promise.all(lines)).map(({ status }) => status);
    await Promise.all(nodes.map((node) => node.stop()));
    expect(statuses.filter((status) => status === 429)).toHaveLength(4);
  });
});
