import {
  createTestAccount,
  createModerator,
  PASSWORD,
  getProfile,
  playToClash,
  createRunningMatch,
} from '../../testing/accounts.ts';
import { waitUntil } from '../../testing/client.ts';
import { startNode } from '../../testing/node.ts';
import { describeWithServices } from '../../testing/services.ts';

describeWithServices('accounts on two nodes', (services) => {
  const nodes = [];
  beforeAll(async () => {
    const env = await services.newSite();
    nodes.push(await startNode(env), await startNode(env));
  });
  afterEach(() =>
    expect(nodes.flatMap(({ logs }) => logs).filter((line) => JSON.parse(line).level >= 50)).toEqual([]),
  );
  afterAll(() => Promise.all(nodes.map((node) => node.stop())));

  const createAccounts = (count) =>
    Promise.all(Array.from({ length: count }, (_, index) => createTestAccount(nodes[index % 2])));
  const requestOnBothNodes = (caller, ...request) =>
    Promise.all(nodes.map(({ url }) => caller.at(url).request(...request)));

  test('players who search on both nodes concurrently get one match each', async () => {
    const players = await createAccounts(12);
    const sockets = await Promise.all(players.map((player) => player.connect()));
    await Promise.all(
      players.map((player) => requestOnBothNodes(player, 'POST', '/pairing', { rated: true })),
    );
    for (const player of players) await waitUntil(async () => (await player.get('/pairing')).match);
    await Promise.all(nodes.map(({ context }) => context.queue.runRound()));
    for (const player of players) expect((await player.get('/me/matches')).matches).toHaveLength(1);
    await waitUntil(() =>
      sockets.every((socket) => socket.all('notice').some(({ type }) => type === 'pairing')),
    );
    for (const socket of sockets) socket.close();
  });

  test('when leaving races with pairing, the response reports the actual outcome', async () => {
    for (let round = 0; round < 6; round++) {
      const [ada, bo] = await createAccounts(2);
      await ada.post('/pairing');
      const leaveQueue = async () => {
        for (let delay = 0; delay < round; delay++) await ada.get('/pairing');
        return ada.ok('DELETE', '/pairing');
      };
      const [left] = await Promise.all([leaveQueue(), bo.post('/pairing')]);
      expect((await bo.ok('DELETE', '/pairing')).match).toBe(left.match);
    }
  });

  test('matches that end at once on both nodes are each rated once, one after the other', async () => {
    const players = await createAccounts(3);
    const tables = [];
    for (const one of players)
      for (const other of players)
        if (one !== other)
          tables.push(await playToClash(one, other, { rated: true, clock: 'relaxed', visibility: 'public' }));
    const responses = await Promise.all(
      tables.map(({ path, empire, rebels }) =>
        Promise.all([empire, rebels].map((player) => requestOnBothNodes(player, 'POST', `${path}/resign`))),
      ),
    );
    for (const each of responses)
      expect(
        each
          .flat()
          .map(({ status }) => status)
          .sort(),
      ).toEqual([200, 409, 409, 409]);
    for (const player of players) {
      const { rating, ratedMatches, ratingChanges } = {
        ...(await player.get('/me/data')),
        ...(await getProfile(player)),
      };
      expect(ratedMatches).toBe(4);
      expect([...ratingChanges.map(({ before }) => before), rating]).toEqual([
        1500,
        ...ratingChanges.map(({ after }) => after),
      ]);
      const { matches } = await nodes[0].nobody.get(`/users/${player.user.name}/matches`);
      expect(matches.reduce((sum, { ratingChange }) => sum + ratingChange, 1500)).toBe(rating);
    }
  });

  test('a challenge accepted on both nodes starts one match', async () => {
    const [ada, bo] = await createAccounts(2);
    const { id } = await ada.post('/challenges', { user: bo.user.id });
    await requestOnBothNodes(bo, 'POST', `/challenges/${id}/accept`);
    expect((await ada.get('/me/matches')).matches).toHaveLength(1);
  });

  test("signing out, deleting and moderating on one node reach the other's sockets", async () => {
    const moderator = await createModerator(nodes[0]);
    const [ada, bo, cy] = await Promise.all([0, 1, 2].map(() => createTestAccount(nodes[1])));
    const sockets = await Promise.all([ada, bo, cy].map((caller) => caller.connect()));
    const { id } = await createRunningMatch(bo, cy);
    await ada.post('/reports', { user: bo.user.id, match: id, reason: 'abuse' });
    await ada.post('/reports', { user: bo.user.id, reason: 'name' });
    const { reports } = await moderator.get('/moderation/reports');
    const postModeratorAction = (type, extraFields) =>
      moderator.post('/moderation/actions', { type, user: bo.user.id, ...extraFields });
    await postModeratorAction('mute', { hours: 1, report: reports[0].id });
    expect((await sockets[1].ask('say', { match: id, text: 'Hi' })).error.code).toBe('muted');
    await postModeratorAction('rename', { name: 'Renamed' });
    await postModeratorAction('close', {});
    await ada.at(nodes[0].url).ok('DELETE', '/logins');
    await cy.at(nodes[0].url).post('/me/deletion', { password: PASSWORD });
    await waitUntil(() => sockets.every((socket) => socket.disconnected));
    expect((await moderator.get('/moderation/actions')).actions.map(({ type }) => type)).toEqual([
      'close',
      'rename',
      'mute',
      'appoint',
    ]);
  });
});
