import { advanceAll, pickRandom, createSeededRandom, viewFor } from '@evr/game';
import { matchSchema, replaySchema } from '@evr/protocol';
import { isInClash, createTestGuest, createGuestMatch, playOn, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';

const node = useNode();

test('two guests play a whole match over HTTP, and then everybody sees everything', async () => {
  const table = await createGuestMatch(node.url, { targetVp: 3 });
  const last = await playOn(table);
  expect(last.result.reason).toMatch(/points|events/);
  const watched = matchSchema.parse(await node.nobody.get(table.path));
  expect(watched).toMatchObject({ status: 'finished', you: null, legalMoves: [], view: last.view });
  expect(watched.view.sides.empire.deckCards).not.toBeNull();
  const replay = replaySchema.parse(await node.nobody.get(`${table.path}/replay`));
  expect(replay.steps).toHaveLength(last.version - 1);
});

test('sockets get one view and then numbered events, which add up to the true view', async () => {
  const { id, empire, rebels, path } = await createGuestMatch(node.url, { targetVp: 3 });
  const callers = { empire, rebels, spectator: node.nobody };
  const sockets = {};
  const first = {};
  for (const [viewer, caller] of Object.entries(callers)) {
    sockets[viewer] = await caller.connect();
    first[viewer] = (await sockets[viewer].ask('watch', { match: id })).match;
  }
  const random = createSeededRandom(7);
  for (
    let record = await node.context.registry.read(id);
    !record.result;
    record = await node.context.registry.read(id)
  ) {
    const [side] = viewFor(record.snapshot.state, 'spectator').waitingFor;
    const { legalMoves, version } = await callers[side].get(path);
    const response = await sockets[side].ask('move', {
      match: id,
      move: pickRandom(random, legalMoves),
      version,
    });
    expect(response).toEqual({ version: version + 1 });
    expect(sockets[side].last('update').version).toBe(version + 1);
  }
  for (const [viewer, socket] of Object.entries(sockets)) {
    await waitUntil(() => socket.last('update').facts);
    const updates = socket.all('update');
    expect(updates.map(({ version }) => version)).toEqual(
      updates.map((_, index) => first[viewer].version + index + 1),
    );
    const view = advanceAll(
      first[viewer].view,
      updates.flatMap(({ events }) => events),
    );
    expect(view).toEqual((await callers[viewer].get(path)).view);
    const { entries } = await callers[viewer].get(`${path}/events`);
    expect(entries.slice(1)).toEqual(updates.map(({ version, events }) => ({ version, events })));
    socket.close();
  }
});

test('a watcher who joins is moved to their seat, and the creator sees the match start', async () => {
  const [ada, bo] = [await createTestGuest(node.url), await createTestGuest(node.url)];
  const { id, view, seats } = await ada.post('/matches', { side: 'rebels' });
  expect([view, seats.empire]).toEqual([null, null]);
  const sockets = [await ada.connect(), await bo.connect()];
  for (const socket of sockets) await socket.ask('watch', { match: id });
  expect((await bo.get(`/matches/${id}`)).status).toBe('open');
  await bo.post(`/matches/${id}/join`);
  const started = await Promise.all(sockets.map((socket) => waitUntil(() => socket.last('match'))));
  expect(started.map(({ you, legalMoves }) => [you, legalMoves.length])).toEqual([
    ['rebels', 70],
    ['empire', 70],
  ]);
  for (const socket of sockets) socket.close();
});

test('a long poll answers when the version passes, and at once for a finished match', async () => {
  const table = await createGuestMatch(node.url);
  const { version } = await playOn(table, isInClash);
  const waiting = node.nobody.get(`${table.path}?after=${version}`);
  await table.rebels.post(`${table.path}/resign`);
  expect(await waiting).toMatchObject({
    version: version + 1,
    result: { winner: 'empire', reason: 'resign' },
  });
  expect((await node.nobody.get(`${table.path}?after=9999`)).status).toBe('finished');
});

test.each(['easy', 'medium', 'hard'])(
  'a match against the %s bot is running at once, and can be played out',
  async (level) => {
    const guest = await createTestGuest(node.url);
    const random = createSeededRandom(3);
    let match = await guest.post('/matches', { side: 'empire', opponent: `bot:${level}`, targetVp: 3 });
    expect(match).toMatchObject({ status: 'running', seats: { rebels: { kind: 'bot', level } } });
    while (match.status === 'running') {
      const { id, version, legalMoves } = match;
      match = await (legalMoves.length > 0
        ? guest.post(`/matches/${id}/moves`, { move: pickRandom(random, legalMoves), version })
        : guest.get(`/matches/${id}?after=${version}`));
    }
    expect(match.result.reason).toMatch(/points|events/);
    expect(node.failures()).toEqual([]);
  },
);
