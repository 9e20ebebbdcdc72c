import fc from 'fast-check';
import { createTestAccount, getErrorSummary } from '../../testing/accounts.ts';
import { createTestGuest } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';
import { createTournamentFixture, findPairing, formatScores } from './testing/tournament-fixture.ts';

const node = useNode();
afterEach(() => expect(node.failures()).toEqual([]));

async function createBoardFixture(size, options = {}) {
  const fixture = await createTournamentFixture(node, size, { overTheBoard: true, ...options });
  const requestResult = (caller, { round, table }, winner, rest = {}) =>
    caller.request('POST', `${fixture.path}/results`, { round, table, winner, ...rest });
  const reportResult = async (...args) => {
    const { status, body } = await requestResult(...args);
    expect([status, body.error]).toEqual([200, undefined]);
    return body;
  };
  return { ...fixture, requestResult, reportResult };
}

test('tables have no match and forfeit nobody, and the round clock can be restarted', async () => {
  const fixture = await createBoardFixture(6, { roundMinutes: 20 });
  const started = await fixture.sendCommand('start');
  expect(started.pairings).toMatchObject([1, 2, 3].map((table) => ({ table, match: null, outcome: null })));
  const getMinutesLeft = ({ roundEndsAt }) =>
    Math.round((Date.parse(roundEndsAt) - node.context.jobs.now()) / 60_000);
  expect(getMinutesLeft(started)).toBe(20);
  await node.passTime(3 * 3_600_000);
  expect((await fixture.fetchState()).pairings).toEqual(started.pairings);
  expect(getMinutesLeft(await fixture.sendCommand('clock'))).toBe(20);
});

test('a report counts at once, a dispute holds the next round, and an organiser settles it for good', async () => {
  const fixture = await createBoardFixture(4, { pause: 60 });
  const [first, second] = (await fixture.sendCommand('start')).pairings;
  const [ada, bo] = first.players.map(fixture.findPlayer);
  expect(await getErrorSummary(fixture.requestResult(ada, second, second.players[0]))).toBe('403 forbidden');
  expect(await getErrorSummary(fixture.requestResult(ada, first, second.players[0]))).toBe('409 illegal');
  await fixture.reportResult(fixture.organiser, second, second.players[0], { forfeit: true });
  expect(await fixture.reportResult(ada, first, ada.user.id)).toMatchObject({
    nextRoundAt: expect.any(String),
    pairings: [{ winner: ada.user.id }, { outcome: 'forfeit' }],
  });

  await fixture.reportResult(bo, first, bo.user.id);
  await node.passTime(120_000);
  expect(await fixture.fetchState()).toMatchObject({
    round: 1,
    nextRoundAt: null,
    pairings: [{ outcome: null, reports: { length: 2 } }, {}],
  });
  expect((await fixture.organiser.get('/me/inbox')).items).toMatchObject([
    { type: 'tournamentDispute', waiting: true },
  ]);
  expect(await fixture.reportResult(fixture.organiser, first, bo.user.id)).toMatchObject({
    corrections: [],
    pairings: [{ winner: bo.user.id }, {}],
  });
  expect(await getErrorSummary(fixture.requestResult(ada, first, null))).toBe('409 illegal');
  expect((await fixture.organiser.get('/me/inbox')).items).toEqual([]);
});

test('the last result can be disputed after the end, and its settlement moves the trophy', async () => {
  const fixture = await createBoardFixture(2);
  const [table] = (await fixture.sendCommand('start')).pairings;
  const [ada, bo] = fixture.players;
  expect((await fixture.reportResult(ada, table, ada.user.id)).status).toBe('finished');
  await fixture.reportResult(bo, table, bo.user.id);
  expect((await fixture.organiser.get('/me/inbox')).items).toMatchObject([{ type: 'tournamentDispute' }]);
  expect((await fixture.reportResult(fixture.organiser, table, bo.user.id)).corrections).toHaveLength(1);
  expect((await bo.get(`/trophies/${bo.user.id}`)).trophies).toMatchObject([{ place: 1 }]);
});

test('a player who leaves forfeits an unreported table', async () => {
  const fixture = await createBoardFixture(4);
  await fixture.sendCommand('start');
  const [leaver] = fixture.players;
  const { outcome, winner } = findPairing(await leaver.post(`${fixture.path}/leave`), leaver, 1);
  await node.runJobs();
  expect([outcome, winner === leaver.user.id]).toEqual(['forfeit', false]);
});

const actionArbitrary = fc.record({
  type: fc.constantFrom('report', 'report', 'report', 'settle', 'swap'),
  index: fc.nat(100),
  other: fc.nat(100),
  choice: fc.nat(2),
});

test('in any order of reports, disputes, settlements and swaps, the tables and the points follow a model', () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 4, max: 7 }),
      fc.array(fc.array(actionArbitrary, { maxLength: 12, size: 'max' }), { minLength: 2, maxLength: 2 }),
      async (size, rounds) => {
        const fixture = await createBoardFixture(size, { rounds: 2, pause: 3_600 });
        const ids = fixture.players.map(({ user }) => user.id);
        const points = Object.fromEntries(ids.map((id) => [id, 0]));
        const earlierPairs = new Set();
        let state = await fixture.sendCommand('start');
        for (const [roundIndex, actions] of rounds.entries()) {
          const round = roundIndex + 1;
          const getTables = () => state.pairings.filter((pairing) => pairing.round === round);
          const model = getTables().map(({ players }) => ({
            players,
            reports: new Map(),
            settled: undefined,
          }));
          /** Undefined while undecided, and null for a draw. */
          const getWinner = ({ players, reports, settled }) => {
            const claims = new Set(reports.values());
            return players.length === 1
              ? players[0]
              : settled !== undefined
                ? settled
                : claims.size === 1
                  ? [...claims][0]
                  : undefined;
          };
          const settleTable = async (table, winner) => {
            table.settled = winner;
            state = await fixture.reportResult(
              fixture.organiser,
              { round, table: model.indexOf(table) + 1 },
              winner,
            );
          };
          for (const { type, index, other, choice } of actions) {
            if (state.status === 'finished') break;
            const [id, otherId] = [ids[index % size], ids[other % size]];
            const [table, otherTable] = [id, otherId].map((each) =>
              model.find(({ players }) => players.includes(each)),
            );
            const winner = table.players[choice] ?? null;
            if (type === 'swap') {
              const swapped = model.map(({ players }) =>
                players.map((each) => (each === id ? otherId : each === otherId ? id : each)),
              );
              const isAllowed =
                id !== otherId &&
                [table, otherTable].every(
                  ({ reports, settled }) => reports.size === 0 && settled === undefined,
                ) &&
                swapped.every((players) => !earlierPairs.has(players.toSorted().join()));
              const { status } = await fixture.organiser.request('POST', `${fixture.path}/swaps`, {
                round,
                players: [id, otherId],
              });
              expect(status).toBe(isAllowed ? 200 : 409);
              if (isAllowed) model.forEach((each, position) => (each.players = swapped[position]));
            } else if (table.players.length === 2 && type === 'settle') await settleTable(table, winner);
            else if (table.players.length === 2) {
              const { status } = await fixture.requestResult(
                fixture.findPlayer(id),
                { round, table: model.indexOf(table) + 1 },
                winner,
              );
              expect(status).toBe(table.settled === undefined || table.settled === winner ? 200 : 409);
              if (table.settled === undefined) table.reports.set(id, winner);
            }
            state = await fixture.fetchState();
            expect(
              getTables().map(({ players, outcome, winner }) => [players, outcome ? winner : undefined]),
            ).toEqual(model.map((each) => [each.players, getWinner(each)]));
            expect(state.round).toBe(round);
          }
          for (const table of model)
            if (getWinner(table) === undefined) await settleTable(table, table.players[0]);
          for (const table of model) {
            for (const id of table.players)
              points[id] += getWinner(table) === null ? 0.5 : Number(getWinner(table) === id);
            if (table.players.length === 2) earlierPairs.add(table.players.toSorted().join());
          }
          if (round === 1) state = await fixture.sendCommand('next');
        }
        expect([state.status, state.corrections]).toEqual(['finished', []]);
        expect(Object.fromEntries(state.standings.map((row) => [row.user.id, row.points]))).toEqual(points);
      },
    ),
    { seed: 27, numRuns: 8 },
  ));

test('a typed-in player claims their entries once, and is the same player when typed in again', async () => {
  const fixture = await createBoardFixture(1);
  const { organiser, path } = fixture;
  const { user: ann } = await organiser.post(`${path}/entrants`, { name: 'Ann' });
  const [table] = (await fixture.sendCommand('start')).pairings;
  expect((await fixture.reportResult(organiser, table, ann.id)).standings[0]).toMatchObject({
    user: ann,
    unclaimed: true,
  });

  const { code } = await organiser.post(`${path}/claim-codes`, { user: ann.id });
  const [phone, stranger] = [await createTestGuest(node.url, 'Ann K'), await createTestGuest(node.url)];
  for (let attempt = 0; attempt < 2; attempt++) await phone.post(`${path}/claims`, { code });
  expect(await getErrorSummary(stranger.request('POST', `${path}/claims`, { code }))).toBe('404 notFound');
  expect(
    await getErrorSummary(organiser.request('POST', `${path}/claim-codes`, { user: phone.user.id })),
  ).toBe('404 notFound');
  expect(formatScores(await fixture.fetchState())).toEqual(['Ann K 1', 'P1 0']);

  const { id } = await organiser.post('/tournaments', { name: 'Next', format: 'swiss', overTheBoard: true });
  const addEntrant = async (name) => (await organiser.post(`/tournaments/${id}/entrants`, { name })).user.id;
  const [known, namesake] = [await addEntrant('ann'), await addEntrant('Ann')];
  expect([known, namesake === known]).toEqual([phone.user.id, false]);
});

test('a co-organiser edits, copies and runs a tournament, but names no other', async () => {
  const fixture = await createBoardFixture(2);
  const { organiser, path, id } = fixture;
  const helper = await createTestAccount(node);
  await organiser.post(`${path}/organisers`, { username: helper.user.name });
  expect((await helper.get('/me/tournaments')).tournaments).toMatchObject([{ id }]);
  expect(
    await getErrorSummary(helper.request('POST', `${path}/organisers`, { username: organiser.user.name })),
  ).toBe('403 forbidden');

  await helper.post(`${path}/entrants`, { name: 'Ann' });
  const settings = { name: 'Renamed', format: 'knockout', overTheBoard: true };
  for (const [change, error] of [
    [{ overTheBoard: false }, '409 illegal'],
    [{ rated: true }, '400 malformed'],
  ])
    expect(await getErrorSummary(helper.request('PUT', path, { ...settings, ...change }))).toBe(error);
  expect(await helper.ok('PUT', path, settings)).toMatchObject({ ...settings, entrants: 3 });
  expect((await helper.post('/tournaments', { ...settings, copyOf: id })).coOrganisers).toMatchObject([
    { id: organiser.user.id },
  ]);
  await helper.post(`${path}/start`);
  expect(await getErrorSummary(helper.request('PUT', path, settings))).toBe('409 illegal');
  await organiser.ok('DELETE', `${path}/organisers/${helper.user.id}`);
  expect(await getErrorSummary(helper.request('POST', `${path}/cancel`))).toBe('403 forbidden');
});
