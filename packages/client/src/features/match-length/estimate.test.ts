import { estimateMatchMs, formatEstimate } from './index.ts';
import MEASURED_LENGTHS from './measured-lengths.json' with { type: 'json' };

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const { moves, handOvers } = MEASURED_LENGTHS[7];

test.each([
  [{ clock: 'steady' }, moves[4] * 5_000],
  [{ clock: 'quick' }, moves[4] * 3_500],
  [{ clock: 'none', againstBot: true }, moves[4] * 3_000],
  [{ clock: 'relaxed' }, (handOvers[4] / 2) * DAY_MS],
  [{ clock: 'slow' }, (handOvers[4] / 2) * 3 * DAY_MS],
  [{ clock: 'steady', bestOf: 3 }, 2.5 * moves[4] * 5_000 + 1.5 * 30_000],
])('the estimate for %j follows from the median match', (terms, expected) => {
  expect(estimateMatchMs({ targetVp: 7, ...terms })).toBe(expected);
});

test('the slowest of several tables takes longer, up to the last decile', () => {
  const estimates = [2, 4, 128].map((tableCount) =>
    estimateMatchMs({ targetVp: 7, clock: 'steady' }, tableCount),
  );
  expect(estimates).toEqual([moves[6], moves[7], moves[8]].map((count) => count * 5_000));
});

test.each([
  [6.4 * MINUTE_MS, '6 minutes', '6 minuter'],
  [27.6 * MINUTE_MS, '30 minutes', '30 minuter'],
  [95 * MINUTE_MS, '1.5 hours', '1,5 timmar'],
  [25 * DAY_MS, '4 weeks', '4 veckor'],
  [220 * DAY_MS, '7 months', '7 månader'],
  [1_100 * DAY_MS, '3 years', '3 år'],
])('%i ms is shown as %s', (ms, english, swedish) => {
  expect([formatEstimate('en', ms), formatEstimate('sv', ms)]).toEqual([english, swedish]);
});
