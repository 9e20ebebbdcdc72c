/**
 * Solves the secret strategy picks as matrix games. The payoffs depend on the beliefs in the Clash, which are the pick
 * distributions themselves, so the matrix is recomputed as those change.
 */
import {
  listBits,
  mapSeats,
  getOtherSeat,
  SEATS,
  STRATEGY_COUNT,
  type Pair,
  type Seat,
} from '../engine/cards.ts';
import type { Position } from '../engine/position.ts';
import {
  interpolate,
  createPointMass,
  createUniform,
  normalize,
  type Beliefs,
  type Distribution,
} from '../engine/distributions.ts';
import { STRATEGY_PAIRS, type Evaluator, type Matrix } from '../network/evaluator.ts';

export interface PickSettings {
  readonly iterations: number;
  /** The softmax temperature, in swings. */
  readonly temperature: number;
}

export interface PickSolution {
  /** The probability of each strategy, by seat. */
  readonly distributions: Beliefs;
  /** The Empire's win probability for each of a seat's strategies, against the other's distribution. */
  readonly values: Pair<number[]>;
  readonly value: number;
  /** The Empire's win probability for each pair of strategies, given the beliefs in `distributions`. */
  readonly matrix: Matrix;
}

const getPairIndex = (seat: Seat, own: number, theirs: number): number =>
  seat === 0 ? own * STRATEGY_COUNT + theirs : theirs * STRATEGY_COUNT + own;

/** Returns the value of each of the seat's strategies against the distribution `theirs`. */
export function computeExpectedValues(matrix: Matrix, seat: Seat, theirs: Distribution): number[] {
  return theirs.map((_, own) => {
    let value = 0;
    for (let item = 0; item < STRATEGY_COUNT; item++)
      value += (theirs[item] ?? 0) * (matrix[getPairIndex(seat, own, item)] ?? 0);
    return value;
  });
}

export const dot = (a: readonly number[], b: readonly number[]): number =>
  a.reduce((total, item, index) => total + item * (b[index] ?? 0), 0);

/** Keeps every strategy in hand in the support, so that its policy is still solved. */
const MIN_WEIGHT = 1e-5;

/** Returns the soft best response of `chooser`. `values` are the Empire's win probabilities. */
function computeSoftResponse(
  values: readonly number[],
  hand: number,
  chooser: Seat,
  temperature: number,
): number[] {
  const sign = chooser === 0 ? 1 : -1;
  let best = -Infinity;
  for (const strategy of listBits(hand)) best = Math.max(best, sign * (values[strategy] ?? 0));
  return normalize(
    values.map((value, strategy) =>
      (hand >> strategy) & 1 ? MIN_WEIGHT + Math.exp((sign * value - best) / temperature) : 0,
    ),
  );
}

interface MatrixGame {
  readonly start: Beliefs;
  /** Who picks each side's strategy, or null if its distribution is fixed. */
  readonly choosers: Pair<Seat | null>;
  matrix(distributions: Beliefs): Matrix;
}

/** Smooth fictitious play. */
function solveGame(game: MatrixGame, position: Position, iterations: number, temperature: number) {
  let distributions = game.start;
  let matrix = game.matrix(distributions);
  const rounds = game.choosers[0] === null && game.choosers[1] === null ? 0 : iterations;
  for (let iteration = 0; iteration < rounds; iteration++) {
    for (const seat of SEATS) {
      const chooser = game.choosers[seat];
      if (chooser === null) continue;
      const values = computeExpectedValues(matrix, seat, distributions[getOtherSeat(seat)]);
      const response = computeSoftResponse(values, position.players[seat].hand, chooser, temperature);
      const distribution = interpolate(distributions[seat], response, 2 / (iteration + 3));
      distributions = seat === 0 ? [distribution, distributions[1]] : [distributions[0], distribution];
    }
    matrix = game.matrix(distributions);
  }
  const values = mapSeats((seat) => computeExpectedValues(matrix, seat, distributions[getOtherSeat(seat)]));
  return { distributions, values, value: dot(distributions[0], values[0]), matrix };
}

/** A new pick in the middle of a Clash (P5). `position` is the turn after it. */
export function solveRepick(
  evaluator: Evaluator,
  position: Position,
  seat: Seat,
  theirs: Distribution,
  { iterations, temperature }: PickSettings,
): PickSolution {
  const game: MatrixGame = {
    start: mapSeats((item) => (item === seat ? createUniform(position.players[seat].hand) : theirs)),
    choosers: mapSeats((item) => (item === seat ? seat : null)),
    matrix: (distributions) => evaluator.evaluateStrategyPairs(position, distributions),
  };
  return solveGame(game, position, iterations, temperature * evaluator.swing);
}

function getChooser({ players }: Position, seat: Seat): Seat | null {
  const { picker } = players[seat];
  return picker === 'chance' ? null : picker === 'owner' ? seat : getOtherSeat(seat);
}

/** Whether both players will know this side's strategy in the Clash. */
export const isStrategyPublic = ({ players }: Position, seat: Seat): boolean =>
  players[seat].exposed || players[seat].picker === 'opponent';

/** The public strategies that have been picked. */
export type KnownStrategies = Pair<number | null>;

/** Returns the seat whose strategy is picked first, and known to whoever picks the other (P3, P4). */
export function findFirstPicked(position: Position, knownStrategies: KnownStrategies): Seat | undefined {
  const waiting = SEATS.filter((seat) => knownStrategies[seat] === null && isStrategyPublic(position, seat));
  return waiting.length === 1 ? waiting[0] : waiting.find((seat) => position.players[seat].exposed);
}

/** Both sides pick for the other at the same time, and then everything is known. */
function computePublicMatrix(evaluator: Evaluator, position: Position): Matrix {
  const matrix = new Array<number>(STRATEGY_PAIRS).fill(0);
  for (const empire of listBits(position.players[0].hand)) {
    for (const rebels of listBits(position.players[1].hand)) {
      const pair = getPairIndex(0, empire, rebels);
      matrix[pair] =
        evaluator.evaluateStrategyPairs(position, [createPointMass(empire), createPointMass(rebels)])[pair] ??
        0;
    }
  }
  return matrix;
}

/** `position` is the first turn of the Clash that follows. */
export function solvePlanning(
  evaluator: Evaluator,
  position: Position,
  knownStrategies: KnownStrategies,
  settings: PickSettings,
): PickSolution {
  const temperature = settings.temperature * evaluator.swing;
  const first = findFirstPicked(position, knownStrategies);
  if (first === undefined) {
    const allPublic = SEATS.every(
      (seat) => knownStrategies[seat] === null && isStrategyPublic(position, seat),
    );
    const fixed = allPublic ? computePublicMatrix(evaluator, position) : null;
    const game: MatrixGame = {
      start: mapSeats((seat) =>
        createUniform(
          knownStrategies[seat] === null ? position.players[seat].hand : 1 << knownStrategies[seat],
        ),
      ),
      choosers: mapSeats((seat) => (knownStrategies[seat] === null ? getChooser(position, seat) : null)),
      matrix: (distributions) => fixed ?? evaluator.evaluateStrategyPairs(position, distributions),
    };
    return solveGame(game, position, settings.iterations, temperature);
  }

  const [{ hand }, chooser] = [position.players[first], getChooser(position, first)];
  const replies = createUniform(hand).map((inHand, strategy) => {
    const next = mapSeats((seat) => (seat === first ? strategy : knownStrategies[seat]));
    return inHand ? solvePlanning(evaluator, position, next, settings) : null;
  });
  const values = replies.map((reply) => reply?.value ?? 0);
  const distribution =
    chooser === null ? createUniform(hand) : computeSoftResponse(values, hand, chooser, temperature);
  const averageOverReplies = (part: (reply: PickSolution) => readonly number[]): number[] =>
    distribution.map((_, index) =>
      dot(
        distribution,
        replies.map((reply) => (reply ? (part(reply)[index] ?? 0) : 0)),
      ),
    );
  return {
    distributions: mapSeats((seat) =>
      seat === first ? distribution : averageOverReplies(({ distributions }) => distributions[seat]),
    ),
    values: mapSeats((seat) => (seat === first ? values : averageOverReplies((reply) => reply.values[seat]))),
    value: dot(distribution, values),
    matrix: Array.from({ length: STRATEGY_PAIRS }, (_, pair) => {
      const firstStrategy = first === 0 ? Math.floor(pair / STRATEGY_COUNT) : pair % STRATEGY_COUNT;
      return replies[firstStrategy]?.matrix[pair] ?? 0;
    }),
  };
}
