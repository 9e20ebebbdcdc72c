import { applyInactivity, INITIAL_RATING, computeRating } from './glicko.ts';
import { toPublicRating } from '../../platform/users/public-rating.ts';

test("Glickman's worked example", () => {
  const { rating, deviation, volatility } = computeRating(
    { rating: 1500, deviation: 200, volatility: 0.06 },
    [
      { opponent: { rating: 1400, deviation: 30 }, score: 1 },
      { opponent: { rating: 1550, deviation: 100 }, score: 0 },
      { opponent: { rating: 1700, deviation: 300 }, score: 0 },
    ],
  );
  // The paper rounds intermediate values, which changes the last digit.
  expect(Math.abs(rating - 1464.06)).toBeLessThan(0.01);
  expect(Math.abs(deviation - 151.52)).toBeLessThan(0.01);
  expect(Math.abs(volatility - 0.05999)).toBeLessThan(0.00001);
});

test('a great upset raises the volatility, and stays finite', () => {
  const after = computeRating({ rating: 600, deviation: 50, volatility: 0.06 }, [
    { opponent: { rating: 2900, deviation: 50 }, score: 1 },
  ]);
  expect(after.volatility).toBeGreaterThan(0.06);
  expect(after.rating).toBeGreaterThan(600);
  expect(after.rating).toBeLessThan(630);
});

test('inactivity raises the deviation, up to the initial deviation', () => {
  const settled = { rating: 1800, deviation: 60, volatility: 0.06 };
  expect(applyInactivity(settled, 0)).toEqual(settled);
  expect(applyInactivity(settled, 1).deviation).toBeCloseTo(60.9, 1);
  expect(applyInactivity(settled, 1e6)).toEqual({ ...settled, deviation: 350 });
});

test('a rating is established after about a dozen even matches', () => {
  let player = INITIAL_RATING;
  let matches = 0;
  while (toPublicRating(player).provisional)
    player = computeRating(player, [{ opponent: { rating: 1500, deviation: 100 }, score: matches++ % 2 }]);
  expect(matches).toBeGreaterThanOrEqual(10);
  expect(matches).toBeLessThanOrEqual(14);
});
