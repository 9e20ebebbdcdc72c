import { apply, createInitialState, SIDES, viewFor } from '@evr/game';
import { recordReplay } from '../../../../../protocol/src/testing/record-replay.ts';
import { parseReplayLocation, formatReplayLocation, VIEWERS } from '../query-string.ts';
import { resamplePosition } from './resample-position.ts';
import { findNextRoundStart, findPreviousRoundStart, createTimeline } from './timeline.ts';

const replay = recordReplay(6);
const states = [createInitialState(replay.options, replay.seed)];
for (const { side, move, entropy } of replay.steps)
  states.push(apply(states.at(-1), side, move, { entropy }).state);

test.each(VIEWERS)('every position is what %s saw, even without the seed and the moves', (viewer) => {
  const steps = replay.steps.map((step) => ({
    ...step,
    move: null,
    events: [...step.events, { type: 'novel' }],
  }));
  const timeline = createTimeline({ ...replay, seed: '', steps }, viewer);
  for (const [position, state] of states.entries())
    expect(timeline.getFrame(position).view).toEqual(viewFor(state, viewer));
});

test('stepping by round visits the start of each, and then the end', () => {
  const timeline = createTimeline(replay, 'open');
  const starts = states.at(-1).rounds.map((_, index) => states.findIndex(({ round }) => round === index + 1));
  expect([0, ...starts].map((position) => findNextRoundStart(timeline, position))).toEqual([
    ...starts,
    timeline.last,
  ]);
  expect([...starts, timeline.last].map((position) => findPreviousRoundStart(timeline, position))).toEqual([
    0,
    ...starts,
  ]);
});

test('a location round-trips through the query string, and invalid values are clamped or defaulted', () => {
  const replayLocation = { position: 7, viewer: 'rebels', coach: true };
  expect(parseReplayLocation(formatReplayLocation(replayLocation), 50, 'open')).toEqual(replayLocation);
  expect(parseReplayLocation('move=999', 50, 'open')).toEqual({ position: 50, viewer: 'open', coach: false });
  expect(parseReplayLocation('move=-1&as=root', 50, 'empire')).toEqual({
    position: 0,
    viewer: 'empire',
    coach: false,
  });
});

test.each(SIDES)(
  'playing on as the %s keeps what they knew at any decision, and resamples the rest',
  (side) => {
    for (const [position, state] of states.slice(0, -1).entries()) {
      expect(viewFor(resamplePosition(replay, position, side).state, side)).toEqual(viewFor(state, side));
    }
    const [first, second] = [
      resamplePosition(replay, 6, side).state,
      resamplePosition(replay, 6, side).state,
    ];
    expect(new Set([first, second, states[6]].map(({ eventDeck }) => eventDeck.join())).size).toBe(3);
    expect(new Set([first, second, states[6]].map(({ chance }) => chance.seed)).size).toBe(3);
  },
);
