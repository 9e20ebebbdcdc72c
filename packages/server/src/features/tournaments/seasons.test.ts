import fc from 'fast-check';
import { createTestAccount, getErrorSummary } from '../../testing/accounts.ts';
import { createTestGuest } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';
import { rankSeason } from './season-standings.ts';

const node = useNode();

const formatRows = ({ standings }) =>
  standings.map(({ rank, user, points }) => `${rank} ${user.name} ${points}`);

test('a season adds up its finished tournaments, online or not, and awards trophies when it ends', async () => {
  const organiser = await createTestAccount(node);
  const { id: season } = await organiser.post('/seasons', { name: 'Spring' });
  const path = `/seasons/${season}`;
  const [bo, cy] = [await createTestGuest(node.url, 'Bo'), await createTestGuest(node.url, 'Cy')];
  const createTournament = async (options) =>
    `/tournaments/${(await organiser.post('/tournaments', { name: 'Evening', format: 'swiss', season, ...options })).id}`;
  async function playOverTheBoard(winnerName, loserName) {
    const tournament = await createTournament({ overTheBoard: true });
    const { user } = await organiser.post(`${tournament}/entrants`, { name: winnerName });
    await organiser.post(`${tournament}/entrants`, { name: loserName });
    await organiser.post(`${tournament}/start`);
    await organiser.post(`${tournament}/results`, { round: 1, table: 1, winner: user.id });
  }

  const online = await createTournament();
  for (const player of [bo, cy]) await player.post(`${online}/join`);
  const [{ match }] = (await organiser.post(`${online}/start`)).pairings;
  expect((await node.nobody.get(path)).standings).toEqual([]);
  expect(await getErrorSummary(organiser.request('PATCH', path, { finished: true }))).toBe('409 notFinished');
  await cy.post(`/matches/${match}/resign`);
  await node.runJobs();
  await playOverTheBoard('Ann', 'Bo');
  await playOverTheBoard('Ann', 'Cy');
  expect(formatRows(await node.nobody.get(path))).toEqual(['1 Ann 2', '2 Bo 1', '3 Cy 0']);
  const listIds = async (caller) => (await caller.get(path)).tournaments.map(({ id }) => id);
  expect([await listIds(node.nobody), (await listIds(bo)).includes(null)]).toEqual([
    [null, null, null],
    false,
  ]);

  const account = await createTestAccount(node, 'Bosse');
  await account.post('/me/adoptions', { token: bo.token });
  expect(formatRows(await organiser.ok('PATCH', path, { bestCount: 1, finished: true }))).toEqual([
    '1 Ann 1',
    '2 Bosse 1',
    '3 Cy 0',
  ]);
  const listTrophies = async (caller, { user }) =>
    (await caller.get(`/trophies/${user.id}`)).trophies.filter((trophy) => 'season' in trophy);
  expect(await listTrophies(account, account)).toMatchObject([
    { place: 2, entrants: 3, name: 'Spring', season },
  ]);
  expect(await listTrophies(cy, account)).toMatchObject([{ name: null, season: null }]);
  expect(await listTrophies(cy, cy)).toEqual([]);
  await expect(createTournament()).rejects.toThrow('409');

  // The list of a user's seasons holds only the newest 20.
  for (let count = 0; count < 20; count++) await account.post('/seasons', { name: 'Later' });
  expect(await listTrophies(account, account)).toMatchObject([{ season }]);
});

test("a bye or a forfeit earns no season's trophy", async () => {
  const organiser = await createTestAccount(node);
  const { id: season } = await organiser.post('/seasons', { name: 'Spring' });
  const request = { name: 'Evening', format: 'swiss', rounds: 1, overTheBoard: true, season };
  const path = `/tournaments/${(await organiser.post('/tournaments', request)).id}`;
  for (const name of ['Ann', 'Bo', 'Cy', 'Di', 'Ed']) await organiser.post(`${path}/entrants`, { name });
  const [played, forfeited, bye] = (await organiser.post(`${path}/start`)).pairings;
  await organiser.post(`${path}/results`, { round: 1, table: 1, winner: null });
  await organiser.post(`${path}/results`, {
    round: 1,
    table: 2,
    winner: forfeited.players[0],
    forfeit: true,
  });
  const { standings } = await organiser.ok('PATCH', `/seasons/${season}`, { finished: true });
  expect(standings.map(({ rank, place }) => [rank, place])).toEqual([
    [1, undefined],
    [1, undefined],
    [3, 1],
    [3, 1],
    [5, undefined],
  ]);
  const countTrophies = async ({ players }) =>
    (await organiser.get(`/trophies/${players[0]}`)).trophies.filter((trophy) => 'season' in trophy).length;
  expect(await Promise.all([played, forfeited, bye].map(countTrophies))).toEqual([1, 0, 0]);
});

test("only a season's organisers add a tournament to it, also afterwards", async () => {
  const [owner, stranger] = [await createTestAccount(node), await createTestAccount(node)];
  const { id: season } = await owner.post('/seasons', { name: 'Autumn' });
  const request = { name: 'Cup', format: 'swiss' };
  expect(await getErrorSummary(stranger.request('POST', '/tournaments', { ...request, season }))).toBe(
    '403 forbidden',
  );
  const { id } = await owner.post('/tournaments', request);
  expect(await owner.ok('PUT', `/tournaments/${id}/season`, { season })).toMatchObject({
    season,
    seasonName: 'Autumn',
  });
  await owner.post(`/tournaments/${id}/organisers`, { username: stranger.user.name });
  expect((await stranger.get('/me/seasons')).seasons).toMatchObject([{ id: season, organising: true }]);
  expect((await stranger.post('/tournaments', { ...request, season })).season).toBe(season);
});

test("a season's points are the best possible choice of results, in any order of its tournaments", () =>
  fc.assert(
    fc.property(
      fc.array(
        fc.dictionary(
          fc.constantFrom('a', 'b', 'c', 'd', 'e'),
          fc.nat(8).map((halves) => halves / 2),
        ),
        { maxLength: 6 },
      ),
      fc.option(fc.integer({ min: 1, max: 7 })),
      (evenings, bestCount) => {
        const tournaments = evenings.map((points) => new Map(Object.entries(points)));
        const standings = rankSeason(tournaments, bestCount);
        const subsets = evenings.reduce(
          (all, evening) => all.flatMap((subset) => [subset, [...subset, evening]]),
          [[]],
        );
        expect(standings.map(({ id }) => id).sort()).toEqual(
          [...new Set(evenings.flatMap(Object.keys))].sort(),
        );
        for (const { id, points, rank, results } of standings) {
          const sums = subsets
            .filter(({ length }) => length <= (bestCount ?? Infinity))
            .map((subset) => subset.reduce((sum, evening) => sum + (evening[id] ?? 0), 0));
          expect(points).toBe(Math.max(...sums));
          expect(results.reduce((sum, result) => sum + (result?.counted ? result.points : 0), 0)).toBe(
            points,
          );
          expect(standings.filter((other) => other.rank < rank)).toHaveLength(rank - 1);
          expect(standings.some((other) => other.points > points && other.rank >= rank)).toBe(false);
        }
        const toRanks = (rows) => rows.map(({ id, rank }) => [id, rank]);
        expect(toRanks(rankSeason(tournaments.toReversed(), bestCount))).toEqual(toRanks(standings));
      },
    ),
    { seed: 27, numRuns: 200 },
  ));

test('an organiser merges the rows of a guest who changed device, but not of two who met', async () => {
  const organiser = await createTestAccount(node);
  const { id } = await organiser.post('/seasons', { name: 'Autumn' });
  const [oldDevice, newDevice, rival] = await Promise.all(
    ['Bo', 'Bo', 'Cy'].map((name) => createTestGuest(node.url, name)),
  );
  for (const winner of [oldDevice, newDevice]) {
    const path = `/tournaments/${(await organiser.post('/tournaments', { name: 'Evening', format: 'swiss', overTheBoard: true, season: id })).id}`;
    for (const player of [winner, rival]) await player.post(`${path}/join`);
    await organiser.post(`${path}/start`);
    await organiser.post(`${path}/results`, { round: 1, table: 1, winner: winner.user.id });
  }
  const mergeInto = ({ user }) =>
    organiser.request('POST', `/seasons/${id}/merges`, { user: oldDevice.user.id, into: user.id });
  expect((await mergeInto(rival)).body.error.code).toBe('illegal');
  expect((await mergeInto(newDevice)).body.standings.map(({ user, points }) => [user.id, points])).toEqual([
    [newDevice.user.id, 2],
    [rival.user.id, 0],
  ]);
});
