import { SERIES_BREAK_MS } from '@evr/protocol';
import { createTestAccount, PASSWORD, getErrorSummary, createRunningMatch } from '../../testing/accounts.ts';
import { createTestGuest, createGuestMatch, waitUntil } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';
import { computeScore } from './score.ts';
import { getNoShowTimeoutMs } from './start.ts';

const node = useNode();

const getMatch = (id) => node.nobody.get(`/matches/${id}`);
const resignMatch = (player, id) => player.post(`/matches/${id}/resign`);
const markReady = (player, id) => player.post(`/matches/${id}/rematch`);

async function skipBreak(id) {
  await node.runJobs();
  await node.passTime(SERIES_BREAK_MS + 1000);
  await node.runJobs();
  return (await getMatch(id)).series;
}

test('a best of 3 swaps the sides, starts a match when both are ready, and ends at two wins', async () => {
  const { id: first, empire: ada, rebels: bo } = await createGuestMatch(node.url, { bestOf: 3 });
  const createWins = (adaWins, boWins) => ({ [ada.user.id]: adaWins, [bo.user.id]: boWins });
  expect(await getErrorSummary(ada.request('POST', `/matches/${first}/rematch`))).toBe('409 notFinished');
  const { series } = await resignMatch(bo, first);
  expect(series).toEqual({
    id: expect.any(String),
    bestOf: 3,
    wins: createWins(1, 0),
    winner: null,
    next: null,
  });

  await markReady(ada, first);
  expect((await markReady(ada, first)).series.next).toBeNull();
  const { players } = await node.nobody.get(`/series/${series.id}`);
  expect(players).toMatchObject([
    { ready: true, nextSide: 'rebels' },
    { ready: false, nextSide: 'empire' },
  ]);
  const second = (await markReady(bo, first)).series.next;
  expect((await markReady(bo, first)).series.next).toBe(second);
  expect(await getMatch(second)).toMatchObject({ status: 'running', seats: { empire: { name: 'Bo' } } });
  expect(await getErrorSummary(ada.request('POST', `/matches/${second}/abort`))).toBe('409 illegal');

  await resignMatch(ada, second);
  const third = (await skipBreak(second)).next;
  expect((await resignMatch(ada, third)).series).toMatchObject({
    wins: createWins(1, 2),
    winner: bo.user.id,
    next: null,
  });
  expect((await getMatch(first)).series).toMatchObject({
    wins: createWins(1, 2),
    winner: bo.user.id,
    next: second,
  });
  expect(await getErrorSummary(ada.request('POST', `/matches/${third}/rematch`))).toBe('409 finished');
  expect((await skipBreak(third)).next).toBeNull();
  expect((await ada.get('/me/data')).seriesMatches.map(({ match }) => match)).toEqual([first, second, third]);
});

test('a finished series is played again on the same terms once both agree, with a fresh score', async () => {
  const { id: first, empire: ada, rebels: bo } = await createGuestMatch(node.url, { bestOf: 3, targetVp: 5 });
  const { series } = await resignMatch(bo, first);
  const path = `/series/${series.id}/rematch`;
  expect(await getErrorSummary(ada.request('POST', path))).toBe('409 notFinished');
  const second = (await skipBreak(first)).next;
  await resignMatch(bo, second);
  expect(await getErrorSummary((await createTestGuest(node.url)).request('POST', path))).toMatch(/^403 /);

  await ada.post(path);
  expect((await bo.ok('DELETE', `/matches/${second}/rematch`)).rematch.declinedBy).toBe('empire');
  await ada.post(path);
  expect((await ada.post(path)).rematch).toMatchObject({ offeredBy: 'rebels', next: null });
  const { next } = (await bo.post(`/matches/${second}/rematch`)).rematch;
  expect((await bo.post(path)).rematch.next).toBe(next);

  const match = await getMatch(next);
  expect(match).toMatchObject({
    status: 'running',
    settings: { targetVp: 5 },
    seats: { empire: { name: 'Ada' } },
    score: { empire: 0, rebels: 0 },
    series: { bestOf: 3, winner: null },
  });
  expect(match.series.id).not.toBe(series.id);
  expect(await node.nobody.get(`/series/${series.id}`)).toMatchObject({ winner: ada.user.id });
});

test('two who are ready at the same moment get one match', async () => {
  const { id, empire, rebels } = await createGuestMatch(node.url, { bestOf: 5 });
  await resignMatch(empire, id);
  await Promise.all([empire, rebels, empire, rebels].map((player) => markReady(player, id)));
  const { id: series } = await skipBreak(id);
  expect((await node.nobody.get(`/series/${series}`)).matches).toHaveLength(2);
});

test('a single match has no series, and other lengths are refused', async () => {
  const ada = await createTestGuest(node.url);
  expect(await ada.post('/matches', { bestOf: 1 })).not.toHaveProperty('series');
  for (const bestOf of [0, 2, 7, '3'])
    expect(await getErrorSummary(ada.request('POST', '/matches', { bestOf }))).toBe('400 malformed');
});

test('a challenge can be to a series', async () => {
  const [ada, bo] = [await createTestAccount(node), await createTestAccount(node)];
  const { id, bestOf } = await ada.post('/challenges', { user: bo.user.id, clock: 'slow', bestOf: 5 });
  const { match } = await bo.post(`/challenges/${id}/accept`);
  expect([bestOf, (await getMatch(match)).series.bestOf]).toEqual([5, 5]);
});

test('giving up the series resigns its match, and no other follows', async () => {
  const { id, empire, rebels } = await createGuestMatch(node.url, { bestOf: 5 });
  const series = await empire.post(`/series/${(await getMatch(id)).series.id}/resign`);
  expect(series).toMatchObject({ status: 'finished', winner: rebels.user.id, forfeited: true });
  expect(series.matches).toMatchObject([{ result: { winner: 'rebels', reason: 'resign' } }]);
  expect((await skipBreak(id)).next).toBeNull();
});

test('a player who is deleted in the break forfeits, and a block calls the series off', async () => {
  const [ada, bo, cy] = [
    await createTestAccount(node),
    await createTestAccount(node),
    await createTestAccount(node),
  ];
  const [withBo, withCy] = [
    await createRunningMatch(ada, bo, { bestOf: 3 }),
    await createRunningMatch(ada, cy, { bestOf: 3 }),
  ];
  for (const { id } of [withBo, withCy]) await resignMatch(ada, id);
  await bo.post('/me/deletion', { password: PASSWORD });
  await cy.ok('PUT', `/me/blocks/${ada.user.id}`);
  expect(await skipBreak(withBo.id)).toMatchObject({ winner: ada.user.id, next: null });
  expect(await node.nobody.get(`/series/${(await getMatch(withCy.id)).series.id}`)).toMatchObject({
    status: 'finished',
    winner: null,
  });
});

test('a player who does not come to the next match forfeits the series', async () => {
  const { id, empire, rebels } = await createGuestMatch(node.url, { bestOf: 5, clock: 'quick' });
  await resignMatch(empire, id);
  const { next } = await skipBreak(id);
  const { legalMoves, version } = await empire.get(`/matches/${next}`);
  await empire.post(`/matches/${next}/moves`, { move: legalMoves[0], version });
  await node.passTime(getNoShowTimeoutMs('quick'));
  await waitUntil(async () => (await getMatch(next)).status === 'finished');
  const wins = { [empire.user.id]: 1, [rebels.user.id]: 1 };
  expect(await skipBreak(next)).toMatchObject({ wins, winner: empire.user.id, next: null });
});

test('a guest who signs in during the break keeps the score, and a series that they gave up stays lost', async () => {
  const { id, empire: guest, rebels } = await createGuestMatch(node.url, { bestOf: 3 });
  const forfeited = await createRunningMatch(guest, await createTestGuest(node.url), { bestOf: 3 });
  const { winner } = await guest.post(`/series/${(await getMatch(forfeited.id)).series.id}/resign`);
  await resignMatch(rebels, id);
  const account = await createTestAccount(node);
  await account.post('/me/adoptions', { token: guest.token });
  const { next } = await skipBreak(id);
  expect((await resignMatch(rebels, next)).series).toMatchObject({
    wins: { [account.user.id]: 2 },
    winner: account.user.id,
  });
  expect((await getMatch(forfeited.id)).series.winner).toBe(winner);
});

test('a drawn match counts for nobody, and is played again', () => {
  const match = (winner, index) => {
    const [empire, rebels] = index % 2 === 0 ? ['ada', 'bo'] : ['bo', 'ada'];
    return {
      status: 'finished',
      seats: { empire: { id: empire }, rebels: { id: rebels } },
      result: { winner: winner && (winner === empire ? 'empire' : 'rebels'), reason: 'events' },
    };
  };
  const computeTestScore = (winners) =>
    computeScore({ best_of: 3, stopped: 0 }, winners.map(match), undefined);
  expect(computeTestScore(['ada', null, 'bo'])).toMatchObject({ status: 'break', wins: { ada: 1, bo: 1 } });
  expect(computeTestScore(['ada', 'bo', null])).toMatchObject({ status: 'break', winner: null });
  expect(computeTestScore(['ada', null, null, 'ada'])).toMatchObject({ status: 'finished', winner: 'ada' });
});

test('a series in the lobby can be joined for as long as it is listed', async () => {
  const [ada, bo] = [await createTestGuest(node.url), await createTestGuest(node.url)];
  const { id } = await ada.post('/matches', { bestOf: 3, clock: 'quick', visibility: 'public' });
  await node.passTime(30_000);
  expect((await bo.get('/matches?status=open')).matches.map((match) => match.id)).toContain(id);
  expect((await bo.post(`/matches/${id}/join`)).status).toBe('running');
});
