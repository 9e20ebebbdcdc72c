/** Glicko-2. The steps and the Greek letters are those of Mark Glickman's "Example of the Glicko-2 system". */

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export interface Outcome {
  readonly opponent: Pick<Rating, 'rating' | 'deviation'>;
  /** 1 for a win, ½ for a draw, 0 for a loss. */
  readonly score: number;
}

export const INITIAL_RATING: Rating = { rating: 1500, deviation: 350, volatility: 0.06 };

const TAU = 0.5;
const SCALE = 173.7178;
const TOLERANCE = 1e-6;

/** Step 5: the root of f, by the Illinois algorithm. */
function computeVolatility(sigma: number, phi: number, variance: number, delta: number): number {
  const start = Math.log(sigma ** 2);
  const surprise = delta ** 2 - phi ** 2 - variance;
  const f = (x: number): number =>
    (Math.exp(x) * (surprise - Math.exp(x))) / (2 * (phi ** 2 + variance + Math.exp(x)) ** 2) -
    (x - start) / TAU ** 2;

  let a = start;
  let b = surprise > 0 ? Math.log(surprise) : start - TAU;
  while (surprise <= 0 && f(b) < 0) b -= TAU;
  let [fa, fb] = [f(a), f(b)];
  while (Math.abs(b - a) > TOLERANCE) {
    const c = a + ((a - b) * fa) / (fb - fa);
    const fc = f(c);
    if (fc * fb <= 0) [a, fa] = [b, fb];
    else fa /= 2;
    [b, fb] = [c, fc];
  }
  return Math.exp(a / 2);
}

/** Returns the rating after one rating period. `outcomes` must not be empty. */
export function computeRating(player: Rating, outcomes: readonly Outcome[]): Rating {
  const phi = player.deviation / SCALE;
  let information = 0;
  let gain = 0;
  for (const { opponent, score } of outcomes) {
    const g = 1 / Math.sqrt(1 + (3 * (opponent.deviation / SCALE) ** 2) / Math.PI ** 2);
    const expected = 1 / (1 + Math.exp((-g * (player.rating - opponent.rating)) / SCALE));
    information += g ** 2 * expected * (1 - expected);
    gain += g * (score - expected);
  }
  const volatility = computeVolatility(player.volatility, phi, 1 / information, gain / information);
  const nextPhi = 1 / Math.sqrt(1 / (phi ** 2 + volatility ** 2) + information);
  return {
    rating: player.rating + SCALE * nextPhi ** 2 * gain,
    deviation: Math.min(SCALE * nextPhi, INITIAL_RATING.deviation),
    volatility,
  };
}

/** Returns the rating with its deviation increased for `periods` rating periods without a match. */
export const applyInactivity = ({ rating, deviation, volatility }: Rating, periods: number): Rating => ({
  rating,
  deviation: Math.min(
    Math.sqrt(deviation ** 2 + periods * (SCALE * volatility) ** 2),
    INITIAL_RATING.deviation,
  ),
  volatility,
});
