import {
  advance,
  createInitialView,
  createSeededRandom,
  DEFAULT_OPTIONS,
  pickRandom,
  SIDES,
} from '@evr/game';
import { createSeededMatch, useNode } from '../../testing/node.ts';

const node = useNode();

const readBroadcast = async (match, caller = node.nobody) =>
  (await caller.get(`${match.path}/broadcast`)).events;
const removeStrategies = (events) =>
  events.map((event) => (event.type === 'strategyPicked' ? { ...event, strategy: undefined } : event));

async function submitMove(match, side, chooseMove) {
  const { legalMoves, version } = await match[side].get(match.path);
  return match[side].post(`${match.path}/moves`, { move: chooseMove(legalMoves), version });
}

/** Plays seeded moves until `isDone(view)`, and returns the view. */
async function playUntil(match, isDone) {
  const random = createSeededRandom(3);
  let { view } = await node.nobody.get(match.path);
  while (!isDone(view))
    ({ view } = await submitMove(match, view.waitingFor[0], (moves) => pickRandom(random, moves)));
  return view;
}

test('two matches that differ in the secrets of the current round have the same broadcast, for every caller', async () => {
  const [broadcasts, seatEvents] = [[], []];
  for (const index of [0, -1]) {
    const match = await createSeededMatch(node);
    await playUntil(match, ({ round }) => round === 2);
    let view = await playUntil(match, () => true);
    while (view.phase === 'planning')
      ({ view } = await submitMove(match, view.waitingFor[0], (moves) => moves.at(index)));
    for (const caller of [node.nobody, match.empire, match.rebels])
      broadcasts.push(await readBroadcast(match, caller));
    seatEvents.push(await match.empire.get(`${match.path}/events`));
  }
  expect(seatEvents[0]).not.toEqual(seatEvents[1]);
  expect(broadcasts).toEqual(Array(6).fill(broadcasts[0]));
  expect(broadcasts[0].at(-1)).toMatchObject({ type: 'roundStarted', round: 2 });
});

test("a broadcast is a spectator's events plus the strategies, which are face up in every Clash", async () => {
  const match = await createSeededMatch(node);
  await playUntil(match, ({ round, phase }) => round === 4 && phase === 'clash');
  const earlier = await readBroadcast(match);
  await match.empire.post(`${match.path}/resign`);
  const events = await readBroadcast(match);
  const spectatorEvents = (await node.nobody.get(`${match.path}/events`)).entries.flatMap(
    (entry) => entry.events,
  );
  expect(removeStrategies(events)).toEqual(removeStrategies(spectatorEvents));
  expect(events.slice(0, earlier.length)).toEqual(earlier);

  let view = createInitialView(DEFAULT_OPTIONS, 'spectator');
  const shown = [];
  for (const event of events) {
    view = advance(view, event);
    const strategies = Object.fromEntries(SIDES.map((side) => [side, view.sides[side].strategy]));
    if (event.type === 'clashStarted') expect(Object.values(strategies)).not.toContain(null);
    if (event.type === 'dominanceStarted') shown.push(strategies);
  }
  expect([shown.length, shown]).toEqual([3, view.rounds.map(({ strategies }) => strategies)]);
});
