import { TestClient, isInClash, createTestGuest, createGuestMatch, playOn } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';

const node = useNode();

const getStatusAndCode = ({ status, body }) => [status, body.error?.code];
const getFirstMove = async (caller, path) => {
  const { legalMoves, version } = await caller.get(path);
  return { move: legalMoves[0], version };
};

describe('creating and joining', () => {
  test('an empty body gives a private match against a person, with the default options', async () => {
    const response = await (await createTestGuest(node.url)).request('POST', '/matches');
    expect(response.status).toBe(201);
    expect(response.body).toMatchObject({
      status: 'open',
      result: null,
      legalMoves: [],
      view: null,
      settings: {
        visibility: 'private',
        opponent: 'human',
        clock: 'none',
        rated: false,
        targetVp: 7,
        reshuffle: 'whenEmpty',
      },
    });
  });

  test.each([
    { side: 'hutts' },
    { targetVp: 6 },
    { targetVp: '7' },
    { opponent: 'bot:god' },
    { clock: null },
    [],
    'null',
    '{',
  ])('the body %j is malformed', async (body) => {
    expect(
      getStatusAndCode(await (await createTestGuest(node.url)).request('POST', '/matches', body)),
    ).toEqual([400, 'malformed']);
  });

  test('joining again changes nothing, and a third player finds the match full', async () => {
    const { path, empire, rebels } = await createGuestMatch(node.url);
    const { version } = await empire.get(path);
    expect(await rebels.post(`${path}/join`)).toMatchObject({ you: 'rebels', version });
    expect(await empire.post(`${path}/join`)).toMatchObject({ you: 'empire', version });
    expect(getStatusAndCode(await (await createTestGuest(node.url)).request('POST', `${path}/join`))).toEqual(
      [409, 'full'],
    );
  });

  test('resigning cancels an open match, which nobody can then join', async () => {
    const ada = await createTestGuest(node.url);
    const path = `/matches/${(await ada.post('/matches')).id}`;
    expect(
      getStatusAndCode(await ada.request('POST', `${path}/moves`, { move: { type: 'play' }, version: 0 })),
    ).toEqual([409, 'notStarted']);
    expect(await ada.post(`${path}/resign`)).toMatchObject({
      status: 'finished',
      result: { winner: null, reason: 'abort' },
    });
    expect(getStatusAndCode(await (await createTestGuest(node.url)).request('POST', `${path}/join`))).toEqual(
      [409, 'finished'],
    );
  });

  test("opening a match's page takes no seat, and its preview keeps the name as text", async () => {
    const ada = await createTestGuest(node.url, '"><b>Åsa $& </b>');
    const { id } = await ada.post('/matches');
    const page = await (await fetch(`${node.url}/m/${id}`)).text();
    expect(page).toContain('content="&quot;&gt;&lt;b&gt;Åsa $&amp; &lt;/b&gt; invites you');
    expect(page).toContain(`${node.url}/preview.png`);
    expect(await ada.get(`/matches/${id}`)).toMatchObject({ status: 'open', version: 0 });
  });
});

describe('moves', () => {
  test('each wrong caller gets their own error, and the match stays as it was', async () => {
    const { path, empire } = await createGuestMatch(node.url);
    const before = await empire.get(path);
    const body = await getFirstMove(empire, path);
    const postMove = async (caller, to, sent) =>
      getStatusAndCode(await caller.request('POST', `${to}/moves`, sent));
    expect(await postMove(node.nobody, path, body)).toEqual([401, 'unauthorized']);
    expect(await postMove(new TestClient(node.url, 'made-up'), path, body)).toEqual([401, 'unauthorized']);
    expect(await postMove(await createTestGuest(node.url), path, body)).toEqual([403, 'noSeat']);
    expect(await postMove(empire, '/matches/nope', body)).toEqual([404, 'notFound']);
    expect(await postMove(empire, '/matches/%00', body)).toEqual([404, 'notFound']);
    expect(await postMove(empire, path, { move: body.move })).toEqual([400, 'malformed']);
    expect(await postMove(empire, path, { ...body, key: 'k'.repeat(65) })).toEqual([400, 'malformed']);
    expect(await postMove(empire, path, { ...body, entropy: 'xyz' })).toEqual([400, 'malformed']);
    expect(await postMove(empire, path, { ...body, move: { type: 'endGame' } })).toEqual([400, 'malformed']);
    expect(await postMove(empire, path, { ...body, move: { type: 'pass' } })).toEqual([409, 'illegal']);
    expect(
      await postMove(empire, path, { ...body, move: { type: 'characters', cards: Array(4).fill('vader') } }),
    ).toEqual([409, 'illegal']);
    expect(await postMove(empire, path, { ...body, version: body.version + 1 })).toEqual([409, 'stale']);
    expect(await postMove(empire, path, { ...body, version: body.version - 1 })).toEqual([409, 'stale']);
    expect(await postMove(empire, path, { ...body, padding: 'x'.repeat(70_000) })).toEqual([413, 'tooLarge']);
    expect(getStatusAndCode(await empire.request('GET', `${path}/replay`))).toEqual([409, 'notFinished']);
    expect(await empire.get(path)).toEqual(before);
  });

  test('the order of the four characters does not matter', async () => {
    const { path, empire } = await createGuestMatch(node.url);
    const { move, version } = await getFirstMove(empire, path);
    const after = await empire.post(`${path}/moves`, {
      move: { ...move, cards: move.cards.toReversed() },
      version,
    });
    expect(after.view.sides.empire.deckCards).toEqual(expect.arrayContaining(move.cards));
  });

  test('a move for an earlier decision of the same kind is stale', async () => {
    const table = await createGuestMatch(node.url);
    const { view, version } = await playOn(table, isInClash);
    const [first, second] =
      view.turn === 'empire' ? [table.empire, table.rebels] : [table.rebels, table.empire];
    const play = { move: { type: 'play' }, version };
    await first.post(`${table.path}/moves`, play);
    await second.post(`${table.path}/moves`, { ...play, version: version + 1 });
    expect(getStatusAndCode(await first.request('POST', `${table.path}/moves`, play))).toEqual([
      409,
      'stale',
    ]);
  });

  test.each(['k', '', 'nul\u0000', 'half\ud800'])(
    'the key %j counts for its own seat, also after the end',
    async (key) => {
      const { path, empire, rebels } = await createGuestMatch(node.url);
      const { version } = await empire.post(`${path}/moves`, { ...(await getFirstMove(empire, path)), key });
      expect(
        (await rebels.post(`${path}/moves`, { ...(await getFirstMove(rebels, path)), key })).version,
      ).toBe(version + 1);
      expect(
        (await empire.post(`${path}/moves`, { ...(await getFirstMove(empire, path)), key })).version,
      ).toBe(version + 1);
      await rebels.post(`${path}/resign`);
      expect((await empire.post(`${path}/moves`, { move: { type: 'pass' }, version: 0, key })).version).toBe(
        version + 2,
      );
      const other = await empire.request('POST', `${path}/moves`, {
        move: { type: 'pass' },
        version: 0,
        key: 'other',
      });
      expect(getStatusAndCode(other)).toEqual([409, 'finished']);
    },
  );

  test('a spectator can act over neither HTTP nor a socket', async () => {
    const { id, path, empire } = await createGuestMatch(node.url);
    const watcher = await createTestGuest(node.url);
    const body = await getFirstMove(empire, path);
    for (const action of ['resign', 'abort', 'claim', 'rematch']) {
      expect(getStatusAndCode(await watcher.request('POST', `${path}/${action}`))).toEqual([403, 'noSeat']);
    }
    for (const [caller, code] of [
      [watcher, 'noSeat'],
      [node.nobody, 'unauthorized'],
    ]) {
      const socket = await caller.connect();
      expect((await socket.ask('watch', { match: id })).match).toMatchObject({ you: null, legalMoves: [] });
      expect((await socket.ask('move', { match: id, ...body })).error.code).toBe(code);
      socket.close();
    }
    expect((await empire.get(path)).version).toBe(body.version);
  });
});
