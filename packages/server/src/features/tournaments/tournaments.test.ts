import { SERIES_BREAK_MS } from '@evr/protocol';
import { createTestAccount, getErrorSummary } from '../../testing/accounts.ts';
import { createTestGuest, waitUntil } from '../../testing/client.ts';
import { startNode, useNode } from '../../testing/node.ts';
import { MAX_ENTRIES } from './entries.ts';
import { MAX_ORGANISED, UNSTARTED_LIMIT_MS } from './settings.ts';
import { createTournamentFixture, formatScores, findPairing } from './testing/tournament-fixture.ts';

const node = useNode();

afterEach(() => expect(node.failures()).toEqual([]));

test('a Swiss goes from its first entry to its podium', async () => {
  const fixture = await createTournamentFixture(node, 5, { visibility: 'public', targetVp: 5 });
  const [first] = fixture.players;
  expect(await first.post(`${fixture.path}/join`)).toMatchObject({
    status: 'open',
    round: 0,
    entrants: 5,
    pairings: [],
  });

  const started = await fixture.sendCommand('start');
  expect(started).toMatchObject({ status: 'running', round: 1, rounds: 3 });
  expect((await fixture.sendCommand('start')).pairings).toEqual(started.pairings);
  const last = fixture.players[4].user.id;
  expect(started.pairings[2]).toMatchObject({ round: 1, players: [last], match: null, winner: last });
  const match = await first.get(`/matches/${findPairing(started, first, 1).match}`);
  expect(match).toMatchObject({ status: 'running', settings: { targetVp: 5 }, origin: { id: fixture.id } });
  expect(await getErrorSummary(first.request('POST', `/matches/${match.id}/abort`))).toBe('409 illegal');
  expect((await node.nobody.get(`${fixture.path}/live`)).tables).toMatchObject([
    { table: 1, match: match.id, vp: { empire: 0, rebels: 0 } },
    { table: 2 },
  ]);

  expect(await fixture.playRound([first])).toMatchObject({ round: 1 });
  expect(await fixture.playRound()).toMatchObject({ round: 2 });
  await fixture.playRound();
  const end = await fixture.playRound();
  expect(end).toMatchObject({ status: 'finished', round: 3 });
  expect(formatScores(end)[0]).toBe('P1 3');
  expect(end.standings.reduce((sum, { points }) => sum + points, 0)).toBe(9);
  expect((await node.nobody.get(`/trophies/${first.user.id}`)).trophies).toMatchObject([
    { place: 1, entrants: 5, tournament: fixture.id },
  ]);
  expect((await node.nobody.get('/tournaments?status=finished')).tournaments).toMatchObject([
    { id: fixture.id },
  ]);
  expect((await first.get('/me/data')).tournaments).toMatchObject({
    entered: [{ place: 1 }],
    pairings: { length: 3 },
  });
});

test('a rated knockout is seeded by rating, takes no guest and no late entry, and its byes are worth nothing', async () => {
  const fixture = await createTournamentFixture(node, 0, { format: 'knockout', rated: true });
  for (const rating of [1400, 1800.4, 1600])
    await fixture.addPlayer(await createTestAccount(node, `Rated${Math.round(rating)}`, { rating }));
  const [weak, strong, middle] = fixture.players;
  const getJoinError = (caller) => getErrorSummary(caller.request('POST', `${fixture.path}/join`));
  expect(await getJoinError(await createTestGuest(node.url))).toBe('403 needsAccount');

  const started = await fixture.sendCommand('start');
  expect(findPairing(started, strong, 1)).toMatchObject({
    outcome: 'bye',
    match: null,
    winner: strong.user.id,
  });
  expect(await weak.get(`/matches/${findPairing(started, weak, 1).match}`)).not.toHaveProperty('series');
  expect(await getJoinError(await createTestAccount(node))).toBe('409 illegal');
  await middle.post(`/matches/${findPairing(started, middle, 1).match}/resign`);
  await strong.post(`/matches/${findPairing(await fixture.fetchState(), strong, 2).match}/resign`);
  expect(formatScores(await fixture.fetchState())).toEqual(['Rated1400 2', 'Rated1800 0', 'Rated1600 0']);
  const listTrophies = async (caller) => (await caller.get(`/trophies/${weak.user.id}`)).trophies;
  expect(await listTrophies(strong)).toMatchObject([{ place: 1, name: null, tournament: null }]);
  expect(await listTrophies(weak)).toMatchObject([{ name: 'Club night' }]);
});

test('in a tournament of series, a table is decided when its series is', async () => {
  const fixture = await createTournamentFixture(node, 2, { format: 'roundRobin', bestOf: 3 });
  const [{ match: first }] = (await fixture.sendCommand('start')).pairings;
  expect((await fixture.playRound()).pairings).toMatchObject([{ winner: null, match: first }]);
  await node.passTime(SERIES_BREAK_MS + 1000);
  const { series } = await node.nobody.get(`/matches/${(await fixture.listUndecidedTables())[0].match}`);
  expect((await node.nobody.get(`${fixture.path}/live`)).tables).toMatchObject([{ wins: series.wins }]);
  const end = await fixture.playRound();
  expect(end).toMatchObject({ status: 'finished', pairings: [{ series: series.id, outcome: 'win' }] });
  expect(formatScores(end)).toEqual(['P1 1', 'P2 0']);
});

test('it starts at its time and pauses between rounds, or is cancelled if too few have come', async () => {
  const startsAt = new Date(node.context.jobs.now() + 3_600_000).toISOString();
  const [fixture, undersubscribed] = [
    await createTournamentFixture(node, 4, { startsAt, pause: 600 }),
    await createTournamentFixture(node, 1, { startsAt }),
  ];
  expect(await fixture.fetchState()).toMatchObject({ status: 'open', startsAt });
  await node.passTime(3_600_000);
  expect([(await fixture.fetchState()).status, (await undersubscribed.fetchState()).status]).toEqual([
    'running',
    'cancelled',
  ]);
  expect(await fixture.playRound()).toMatchObject({ round: 1, nextRoundAt: expect.any(String) });
  await node.passTime(600_000);
  expect(await fixture.fetchState()).toMatchObject({ round: 2, nextRoundAt: null });
  await fixture.playRound();
  expect(await fixture.sendCommand('next')).toMatchObject({ round: 3 });
});

test('a late entry plays from the next round of a Swiss', async () => {
  const fixture = await createTournamentFixture(node, 5);
  await fixture.sendCommand('start');
  const late = await fixture.addPlayer();
  const next = await fixture.playRound();
  expect([findPairing(next, late, 1), findPairing(next, late, 2)?.players.length]).toEqual([undefined, 2]);
  await fixture.sendCommand('cancel');
});

test('a start time needs no seconds, and its offset no colon', async () => {
  const organiser = await createTestAccount(node);
  const day = new Date(node.context.jobs.now() + 2 * 86_400_000).toISOString().slice(0, 10);
  for (const time of ['18:00Z', '19:00+01:00', '19:00:00+0100', '13:00-0500']) {
    const request = { name: 'Cup', format: 'swiss', startsAt: `${day}T${time}` };
    expect((await organiser.post('/tournaments', request)).startsAt).toBe(`${day}T18:00:00.000Z`);
  }
});

test('an invalid request is rejected', async () => {
  const organiser = await createTestAccount(node);
  const invalidFields = [
    { name: ' ' },
    { format: 'ladder' },
    { rounds: 0 },
    { rounds: 21 },
    { pause: -1 },
    { bestOf: 2 },
    { startsAt: 'tonight' },
    { startsAt: '2001-01-01T00:00:00Z' },
    { startsAt: '2999-01-01T00:00:00+01:00' },
    { rated: true, clock: 'none' },
  ];
  for (const invalidField of invalidFields) {
    const response = organiser.request('POST', '/tournaments', {
      name: 'Cup',
      format: 'swiss',
      ...invalidField,
    });
    expect([invalidField, await getErrorSummary(response)]).toEqual([invalidField, '400 malformed']);
  }
  const fixture = await createTournamentFixture(node, 1);
  expect(await getErrorSummary(fixture.organiser.request('POST', `${fixture.path}/start`))).toBe(
    '409 illegal',
  );
  expect(await getErrorSummary(organiser.request('POST', '/tournaments/nowhere/join'))).toBe('404 notFound');
});

test('256 can play, the next is refused, and a round is shown only once all its tables are', async () => {
  const fixture = await createTournamentFixture(node, 0);
  const { db } = node.context.storage;
  const ids = Array.from({ length: 255 }, (_, index) => `crowd${index}`);
  await db
    .insertInto('users')
    .values(ids.map((id) => ({ id, name: id, kind: 'guest', created_at: 0 })))
    .execute();
  const entries = ids.map((user_id, index) => ({
    tournament_id: fixture.id,
    user_id,
    joined_version: -index,
    status: 'active',
  }));
  await db.insertInto('tournament_entrants').values(entries).execute();
  await fixture.addPlayer();
  expect(
    await getErrorSummary((await createTestGuest(node.url)).request('POST', `${fixture.path}/join`)),
  ).toBe('409 full');

  const starting = fixture.sendCommand('start');
  const seen = [];
  await waitUntil(async () => {
    const { pairings } = await node.nobody.get(fixture.path);
    return seen.push(pairings.filter(({ match }) => match).length) && pairings.length > 0;
  });
  expect([...new Set(seen)]).toEqual([0, 128]);
  expect(new Set((await starting).pairings.flatMap(({ players }) => players)).size).toBe(256);
  await fixture.sendCommand('cancel');
  await node.runJobs();
});

test('a user can organise and enter only so many at once', async () => {
  const limited = await startNode({ RATE_LIMITS: 'on' });
  try {
    const organisers = [
      await createTestAccount(limited),
      await createTestAccount(limited),
      await createTestAccount(limited),
    ];
    const player = await createTestGuest(limited.url);
    const createTournament = (organiser) =>
      organiser.request('POST', '/tournaments', { name: 'Cup', format: 'swiss' });
    const joinNewTournament = async (organiser) =>
      player.request('POST', `/tournaments/${(await createTournament(organiser)).body.id}/join`);
    for (let count = 0; count < MAX_ENTRIES; count++)
      expect((await joinNewTournament(organisers[Math.floor(count / MAX_ORGANISED)])).status).toBe(200);
    expect([
      await getErrorSummary(createTournament(organisers[0])),
      await getErrorSummary(joinNewTournament(organisers[2])),
    ]).toEqual(['429 tooMany', '429 tooMany']);
    const { tournaments } = await player.get('/me/tournaments?limit=15');
    expect((await player.get(`/me/tournaments?before=${tournaments.at(-1).id}`)).tournaments).toHaveLength(5);
    expect((await player.get('/tournaments')).tournaments).toEqual([]);
  } finally {
    await limited.stop();
  }
});

test('one that is never started is cancelled in the end', async () => {
  const fixture = await createTournamentFixture(node, 2);
  await node.runJobs();
  await node.passTime(UNSTARTED_LIMIT_MS + 1000);
  expect(await fixture.fetchState()).toMatchObject({ status: 'cancelled', round: 0 });
});
