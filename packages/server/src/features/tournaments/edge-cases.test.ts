/** No-shows, draws, withdrawals and corrections: each has a defined result and does not block the round. */
import { SERIES_BREAK_MS } from '@evr/protocol';
import { endMatch } from '../../match/changes.ts';
import {
  createTestAccount,
  createModerator,
  PASSWORD,
  getErrorSummary,
  createRunningMatch,
} from '../../testing/accounts.ts';
import { createTestGuest } from '../../testing/client.ts';
import { useNode } from '../../testing/node.ts';
import { getNoShowTimeoutMs } from '../series/start.ts';
import { createTournamentFixture, formatScores, findPairing } from './testing/tournament-fixture.ts';

const node = useNode();

afterEach(() => expect(node.failures()).toEqual([]));

async function createStartedTournament(size, options = {}) {
  const fixture = await createTournamentFixture(node, size, options);
  await fixture.sendCommand('start');
  return fixture;
}

const getMatchPath = async (fixture, player, round = 1) =>
  `/matches/${findPairing(await fixture.fetchState(), player, round).match}`;
const getEntrantStatus = ({ standings }, { user }) =>
  standings.find((each) => each.user.id === user.id).status;

async function makeFirstMove(fixture, player, round) {
  const path = await getMatchPath(fixture, player, round);
  const { legalMoves, version } = await player.get(path);
  await player.post(`${path}/moves`, { move: legalMoves[0], version });
}

/** Forces a draw, which is too rare to reach by playing. */
const endInDraw = (id) =>
  node.context.registry.change(id, (record) =>
    endMatch(record, { result: { winner: null, reason: 'events' } }, null, node.context.heartbeat.now()),
  );

test('a no-show forfeits, is paused after two, and can come back', async () => {
  const fixture = await createStartedTournament(6, { rounds: 4 });
  const [absent] = fixture.players;
  for (const round of [1, 2]) {
    const [opponent] = findPairing(await fixture.fetchState(), absent, round).players.filter(
      (id) => id !== absent.user.id,
    );
    await makeFirstMove(fixture, fixture.findPlayer(opponent), round);
    await fixture.playRound([absent]);
    await node.passTime(getNoShowTimeoutMs('steady'));
    const next = await fixture.waitUntil((tournament) => tournament.round > round);
    expect(findPairing(next, absent, round)).toMatchObject({ outcome: 'forfeit', winner: opponent });
    expect(getEntrantStatus(next, absent)).toBe(round === 1 ? 'active' : 'paused');
  }
  expect((await absent.get('/me/inbox')).items).toMatchObject([{ type: 'tournamentPaused', waiting: true }]);
  expect(findPairing(await absent.post(`${fixture.path}/join`), absent, 3)).toBeUndefined();
  expect(findPairing(await fixture.playRound(), absent, 4)).toBeDefined();
});

test('the win cannot be claimed from a player who still has time to come', async () => {
  const fixture = await createStartedTournament(2);
  const [present] = fixture.players;
  const path = await getMatchPath(fixture, present);
  const socket = await present.connect();
  await socket.ask('watch', { match: path.split('/')[2] });
  await makeFirstMove(fixture, present, 1);
  await node.context.presence.flush();
  await node.passTime(getNoShowTimeoutMs('steady') - 30_000);
  expect(await getErrorSummary(present.request('POST', `${path}/claim`))).toBe('409 illegal');
  socket.close();
});

test.each(['steady', 'none'])(
  'on the clock %s, the inbox and the table give the time to come',
  async (clock) => {
    const fixture = await createStartedTournament(2, { clock });
    const [present, absent] = fixture.players;
    const presence = `${await getMatchPath(fixture, present)}/presence`;
    const getNoShowIn = async (player) => (await player.get('/me/inbox')).matches[0].noShowIn;
    await makeFirstMove(fixture, present, 1);
    await node.passTime(getNoShowTimeoutMs(clock) - 60_000);
    for (const left of [await getNoShowIn(absent), (await present.get(presence)).noShowIn])
      expect(Math.ceil(left / 60_000)).toBe(1);
    expect(await getNoShowIn(present)).toBeUndefined();
    await makeFirstMove(fixture, absent, 1);
    expect([await getNoShowIn(absent), (await present.get(presence)).noShowIn]).toEqual([
      undefined,
      undefined,
    ]);
  },
);

test.each([
  ['swiss', 'none', ['P1 0', 'P2 0']],
  ['roundRobin', 'slow', ['P1 0', 'P2 0']],
  ['knockout', 'quick', ['P1 0', 'P2 0']],
])('when both are absent from a %s on the clock %s, the scores are %j', async (format, clock, scores) => {
  const fixture = await createStartedTournament(2, { format, clock });
  await node.passTime(getNoShowTimeoutMs(clock));
  const finished = await fixture.waitUntil(({ status }) => status === 'finished');
  expect([finished.pairings[0].outcome, formatScores(finished)]).toEqual(['doubleForfeit', scores]);
});

test('a draw is half a point each, but in a knockout it is played again with the sides swapped', async () => {
  const [swiss, knockout] = [
    await createStartedTournament(2),
    await createStartedTournament(2, { format: 'knockout' }),
  ];
  const [drawn] = await knockout.listUndecidedTables();
  for (const fixture of [swiss, knockout]) await endInDraw((await fixture.listUndecidedTables())[0].match);
  expect(formatScores(await swiss.fetchState())).toEqual(['P1 0.5', 'P2 0.5']);
  await node.passTime(SERIES_BREAK_MS + 1000);
  const again = await node.nobody.get(`/matches/${(await knockout.listUndecidedTables())[0].match}`);
  expect(again).toMatchObject({ status: 'running', seats: { rebels: { id: drawn.players[0] } } });
  expect(formatScores(await knockout.playRound())).toEqual(['P1 1', 'P2 0']);
});

describe.each([
  ['swiss', 1],
  ['roundRobin', 3],
  ['knockout', 1],
])('in a %s of best of %i', (format, bestOf) => {
  test.each([
    ['leaves', (fixture, player) => player.post(`${fixture.path}/leave`), 'left'],
    ['is deleted', (_club, player) => player.post('/me/deletion'), 'left'],
    ['is removed', (fixture, { user }) => fixture.sendCommand('removals', { user: user.id }), 'removed'],
  ])('a player who %s forfeits, and gets no other match', async (_name, withdraw, status) => {
    const fixture = await createStartedTournament(4, { format, bestOf });
    const [leaver] = fixture.players;
    const path = await getMatchPath(fixture, leaver);
    await withdraw(fixture, leaver);
    expect((await node.nobody.get(path)).status).toBe('finished');
    for (let turn = 0; (await fixture.playRound()).status === 'running' && turn < 9; turn++)
      if (bestOf > 1) await node.passTime(SERIES_BREAK_MS + 1000);
    const finished = await fixture.fetchState();
    const own = finished.pairings.filter(({ players }) => players.includes(leaver.user.id));
    expect([finished.status, getEntrantStatus(finished, leaver)]).toEqual(['finished', status]);
    expect(own.map(({ outcome }) => outcome)).toEqual(Array(format === 'roundRobin' ? 3 : 1).fill('forfeit'));
    expect(own.filter(({ match, winner }) => match || winner === leaver.user.id)).toHaveLength(1);
  });
});

test('leaving before the start takes the entry back, and leaving after a win keeps the point', async () => {
  const fixture = await createTournamentFixture(node, 3);
  const [winner, loser, early] = fixture.players;
  for (let time = 0; time < 2; time++)
    expect(formatScores(await early.post(`${fixture.path}/leave`))).toEqual(['P1 0', 'P2 0']);
  await fixture.sendCommand('start');
  await loser.post(`${await getMatchPath(fixture, loser)}/resign`);
  await winner.post(`${fixture.path}/leave`);
  expect(formatScores(await fixture.fetchState())).toEqual(['P1 1', 'P2 0']);
});

test('neither a block nor another live match keeps a table from starting', async () => {
  const fixture = await createTournamentFixture(node, 2, { clock: 'quick' });
  const [ada, bo] = fixture.players;
  await ada.ok('PUT', `/me/blocks/${bo.user.id}`);
  await createRunningMatch(bo, await createTestGuest(node.url), { clock: 'quick' });
  await fixture.sendCommand('start');
  expect((await ada.get(await getMatchPath(fixture, ada))).status).toBe('running');
});

test('the organiser pauses between rounds, and cancels', async () => {
  const fixture = await createStartedTournament(4);
  await fixture.sendCommand('pause');
  expect(await fixture.playRound()).toMatchObject({ round: 1, paused: true });
  expect(await fixture.sendCommand('resume')).toMatchObject({ round: 2, paused: false });
  const path = await getMatchPath(fixture, fixture.players[0], 2);
  await fixture.sendCommand('cancel');
  expect(await fixture.fetchState()).toMatchObject({ status: 'cancelled', round: 2 });
  expect((await node.nobody.get(path)).result).toEqual({ winner: null, reason: 'abort' });
});

test('a correction is shown to all, ends a running match, and moves the trophy', async () => {
  const fixture = await createStartedTournament(2);
  const [ada, bo] = fixture.players.map(({ user }) => user.id);
  const path = await getMatchPath(fixture, fixture.players[0]);
  await fixture.sendCommand('corrections', { round: 1, table: 1, winner: ada });
  expect((await fixture.fetchState()).status).toBe('finished');
  expect((await node.nobody.get(path)).result.reason).toBe('abort');
  for (let time = 0; time < 2; time++)
    await fixture.sendCommand('corrections', { round: 1, table: 1, winner: bo });
  expect((await fixture.fetchState()).corrections).toMatchObject([
    { before: { outcome: null }, after: { winner: ada } },
    { before: { winner: ada }, after: { winner: bo } },
  ]);
  expect((await node.nobody.get(`/trophies/${bo}`)).trophies).toMatchObject([{ place: 1 }]);
});

test("a knockout's result cannot be a draw, an outsider's win, or change once the winner has played on", async () => {
  const fixture = await createStartedTournament(4, { format: 'knockout' });
  const correctResult = (winner) =>
    getErrorSummary(
      fixture.organiser.request('POST', `${fixture.path}/corrections`, { round: 1, table: 1, winner }),
    );
  expect([await correctResult(null), await correctResult(fixture.players[1].user.id)]).toEqual([
    '409 illegal',
    '409 illegal',
  ]);
  await fixture.playRound();
  expect(await correctResult(fixture.players[3].user.id)).toBe('409 illegal');
});

test('a removed player, and one whom the organiser has blocked, cannot join or write', async () => {
  const fixture = await createTournamentFixture(node, 2);
  const [removed, blocked] = [fixture.players[0], await createTestAccount(node)];
  expect(await fixture.sendCommand('removals', { user: removed.user.id })).toMatchObject({ entrants: 1 });
  await fixture.organiser.ok('PUT', `/me/blocks/${blocked.user.id}`);
  for (const caller of [removed, blocked])
    for (const action of ['join', 'chat'])
      expect(await getErrorSummary(caller.request('POST', `${fixture.path}/${action}`, { text: 'Hi' }))).toBe(
        '403 forbidden',
      );
});

test('a tournament goes on when its organiser is deleted, unless it has not started', async () => {
  const fixture = await createStartedTournament(4);
  const { id } = await fixture.organiser.post('/tournaments', { name: 'Later', format: 'swiss' });
  await fixture.sendCommand('pause');
  await fixture.organiser.post('/me/deletion', { password: PASSWORD });
  expect(await fixture.playRound()).toMatchObject({ round: 2, organiser: { kind: 'deleted' } });
  expect((await node.nobody.get(`/tournaments/${id}`)).status).toBe('cancelled');
});

test('blocks, mutes, reports and deletion all cover the chat', async () => {
  const fixture = await createTournamentFixture(node, 3);
  const [rude, hurt, other] = fixture.players;
  const chat = `${fixture.path}/chat`;
  const getChatTexts = async (reader) => (await reader.get(chat)).lines.map(({ text }) => text);
  const { id } = await rude.post(chat, { text: '<b>Boo</b>' });
  expect((await node.nobody.get(`${fixture.path}/live`)).lastChatLine).toBe(id);
  await hurt.ok('PUT', `/me/blocks/${rude.user.id}`);
  expect([await getChatTexts(hurt), await getChatTexts(other)]).toEqual([[], ['<b>Boo</b>']]);

  const moderator = await createModerator(node);
  await hurt.post('/reports', { user: rude.user.id, tournament: fixture.id, reason: 'abuse' });
  expect((await moderator.get('/moderation/reports')).reports).toMatchObject([
    { tournament: fixture.id, chat: [{ text: '<b>Boo</b>' }] },
  ]);
  await moderator.post('/moderation/actions', { type: 'mute', hours: 1, user: rude.user.id });
  expect(await getErrorSummary(rude.request('POST', chat, { text: 'Again' }))).toBe('403 muted');
  await rude.post('/me/deletion');
  expect([await getChatTexts(other), formatScores(await fixture.fetchState())]).toEqual([
    [],
    ['P2 0', 'P3 0'],
  ]);
});

test.each(['cancelled', 'finished'])(
  'a moderator takes an abusive name down, and the tournament ends as %s',
  async (status) => {
    const name = `Rude words, ${status}`;
    const fixture = await createStartedTournament(2, { name, format: 'knockout', visibility: 'public' });
    const [winner] = fixture.players;
    const match = await getMatchPath(fixture, winner);
    if (status === 'finished') await fixture.playRound();
    const moderator = await createModerator(node);
    const taken = await moderator.post(`${fixture.path}/takedown`);
    expect(await moderator.post(`${fixture.path}/takedown`)).toMatchObject({ version: taken.version });

    expect(await fixture.fetchState()).toMatchObject({ status, name: `#${fixture.id}` });
    expect((await winner.get(match)).status).toBe('finished');
    for (const path of ['/tournaments?status=active', '/tournaments?status=finished'])
      expect(JSON.stringify(await winner.get(path))).not.toContain(fixture.id);
    for (const path of [match, `/trophies/${winner.user.id}`, '/me/tournaments?status=finished', '/me/inbox'])
      expect(JSON.stringify(await winner.get(path))).not.toContain(name);
    const { actions } = await moderator.get('/moderation/actions');
    expect(actions.filter(({ detail }) => detail === name)).toMatchObject([
      { type: 'takedown', subject: { id: fixture.organiser.user.id } },
    ]);
  },
);
