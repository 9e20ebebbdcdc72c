import { TIME_CONTROLS } from '@evr/protocol';
import { isInClash, createTestGuest, createGuestMatch, playOn, waitUntil } from '../testing/client.ts';
import { useNode } from '../testing/node.ts';

const node = useNode();

const getSortedStatuses = (responses) => responses.map(({ status }) => status).sort();
const getEndedEvents = async (table) =>
  (await node.nobody.get(`${table.path}/events`)).entries
    .flatMap(({ events }) => events)
    .filter(({ type }) => type === 'ended');

test('of many simultaneous joins, exactly one gets the seat', async () => {
  const { id } = await (await createTestGuest(node.url)).post('/matches', { side: 'empire' });
  const guests = await Promise.all(Array.from({ length: 12 }, () => createTestGuest(node.url)));
  const responses = await Promise.all(guests.map((guest) => guest.request('POST', `/matches/${id}/join`)));
  expect(getSortedStatuses(responses)).toEqual([200, ...Array(11).fill(409)]);
  const winner = guests[responses.findIndex(({ status }) => status === 200)];
  expect((await node.nobody.get(`/matches/${id}`)).seats.rebels.id).toBe(winner.user.id);
});

test('two simultaneous secret picks both succeed, of characters and of strategies', async () => {
  const { path, empire, rebels } = await createGuestMatch(node.url);
  for (const phase of ['planning', 'clash']) {
    const seen = await Promise.all([empire.get(path), rebels.get(path)]);
    const picks = [empire, rebels].map((player, index) =>
      player.request('POST', `${path}/moves`, { move: seen[index].legalMoves[0], version: seen[0].version }),
    );
    expect(getSortedStatuses(await Promise.all(picks))).toEqual([200, 200]);
    expect((await empire.get(path)).view.phase).toBe(phase);
  }
});

test.each([
  ['with its key', 'once', [200, 200, 200]],
  ['with no key', undefined, [200, 409, 409]],
])('a move sent three times at once %s is made once', async (_name, key, expected) => {
  const table = await createGuestMatch(node.url);
  const { view, version } = await playOn(table, isInClash);
  const sendMove = () =>
    table[view.turn].request('POST', `${table.path}/moves`, { move: { type: 'play' }, version, key });
  expect(getSortedStatuses(await Promise.all([sendMove(), sendMove(), sendMove()]))).toEqual(expected);
  expect((await node.nobody.get(table.path)).version).toBe(version + 1);
});

test('a move, two resignations and a timeout that race give one result', async () => {
  const table = await createGuestMatch(node.url, { clock: 'quick' });
  const { view, version } = await playOn(table, isInClash);
  await Promise.all([
    table[view.turn].request('POST', `${table.path}/moves`, { move: { type: 'play' }, version }),
    table.empire.request('POST', `${table.path}/resign`),
    table.rebels.request('POST', `${table.path}/resign`),
    node.passTime(TIME_CONTROLS.quick.initialMs * 2),
  ]);
  const { result } = await waitUntil(async () => {
    const match = await node.nobody.get(table.path);
    return match.result && match;
  });
  expect((await getEndedEvents(table)).map((event) => event.result)).toEqual([result]);
});

describe('a rematch', () => {
  async function createFinishedMatch(options = {}) {
    const table = await createGuestMatch(node.url, options);
    await table.rebels.post(`${table.path}/resign`);
    return table;
  }

  test('is one new match however often both press, with the sides swapped and the options and score kept', async () => {
    const table = await createFinishedMatch({ targetVp: 5, clock: 'quick', reshuffle: 'everyRound' });
    const watcher = await node.nobody.connect();
    await watcher.ask('watch', { match: table.id });
    await Promise.all(
      [table.empire, table.rebels, table.empire, table.rebels].map((player) =>
        player.post(`${table.path}/rematch`),
      ),
    );
    const { matches } = await table.empire.get('/me/matches');
    expect(matches).toHaveLength(1);
    const before = await table.empire.get(table.path);
    expect(before.rematch.next).toBe(matches[0].id);
    expect(await table.empire.get(`/matches/${matches[0].id}`)).toMatchObject({
      status: 'running',
      you: 'rebels',
      settings: before.settings,
      score: { rebels: 1, empire: 0 },
    });
    await waitUntil(
      () => watcher.last('update')?.facts.rematch.next === matches[0].id,
      'the spectator to hear of it',
    );
    watcher.close();
  });

  test('can be declined, and then needs a new offer', async () => {
    const { path, empire, rebels } = await createFinishedMatch();
    expect((await empire.post(`${path}/rematch`)).rematch).toEqual({ offeredBy: 'empire', next: null });
    expect((await rebels.ok('DELETE', `${path}/rematch`)).rematch.declinedBy).toBe('rebels');
    expect((await rebels.post(`${path}/rematch`)).rematch).toEqual({ offeredBy: 'rebels', next: null });
    expect((await rebels.ok('DELETE', `${path}/rematch`)).rematch).toEqual({ offeredBy: null, next: null });
  });

  test('is accepted at once by a bot', async () => {
    const guest = await createTestGuest(node.url);
    const { id } = await guest.post('/matches', { opponent: 'bot:easy', side: 'empire' });
    await guest.post(`/matches/${id}/resign`);
    const { next } = (await guest.post(`/matches/${id}/rematch`)).rematch;
    await waitUntil(
      async () => (await guest.get(`/matches/${next}`)).view.sides.empire.picked,
      'the bot to pick',
    );
  });
});
