/** The secret pick of four characters, solved as a matrix game of 70 teams against 70. */
import { CHARACTERS_PICKED, assertDefined, type MatchOptions } from '@evr/game';
import { softmax } from '../math.ts';
import { countBits, EVENTS, FIRST_CHARACTER, SEATS, type Mask, type Pair } from '../engine/cards.ts';
import { createPlayer, createPosition } from '../engine/position.ts';
import { interpolate } from '../engine/distributions.ts';
import { toSeatValue, evaluateMatch } from '../network/match-value.ts';
import type { Model } from '../network/model.ts';
import { dot } from './strategy-picks.ts';

export const TEAMS: readonly Mask[] = Array.from(
  { length: 256 },
  (_, bits) => bits << FIRST_CHARACTER,
).filter((team) => countBits(team) === CHARACTERS_PICKED);

export interface TeamSolution {
  readonly distributions: Pair<number[]>;
  /** A seat's own win probability with each team, against the other's distribution. */
  readonly values: Pair<number[]>;
}

/** The softmax temperature, in match win probability. */
const TEMPERATURE = 0.004;
const ITERATIONS = 30;

function solveTeamGame(model: Model, { targetVp, reshuffle }: MatchOptions): TeamSolution {
  const event = assertDefined(EVENTS[0], 'an event');
  const evaluateTeams = (empire: Mask, rebels: Mask): number => {
    const players: Pair<ReturnType<typeof createPlayer>> = [
      createPlayer(targetVp, empire),
      createPlayer(targetVp, rebels),
    ];
    const [first = 0, second = 0] = SEATS.map((token) =>
      evaluateMatch(model.match, createPosition(players, event, token, reshuffle === 'everyRound')),
    );
    return (first + second) / 2;
  };
  const rows = TEAMS.map((empire) => TEAMS.map((rebels) => evaluateTeams(empire, rebels)));
  const matrices = [
    rows,
    TEAMS.map((_, column) => rows.map((row) => toSeatValue(1, row[column] ?? 0))),
  ] as const;
  const uniform = TEAMS.map(() => 1 / TEAMS.length);
  const { distributions, values }: TeamSolution = { distributions: [uniform, uniform], values: [[], []] };
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    for (const seat of SEATS) {
      values[seat] = matrices[seat].map((row) => dot(row, distributions[seat === 0 ? 1 : 0]));
      distributions[seat] = interpolate(
        distributions[seat],
        softmax(values[seat], TEMPERATURE),
        2 / (iteration + 2),
      );
    }
  }
  return { distributions, values };
}

const solutionCache = new WeakMap<Model, Map<string, TeamSolution>>();

/** The solution depends only on `model` and `options`, so it is cached. */
export function solveTeams(model: Model, options: MatchOptions): TeamSolution {
  const byOptions = solutionCache.get(model) ?? new Map<string, TeamSolution>();
  const key = `${options.targetVp} ${options.reshuffle}`;
  const solution = byOptions.get(key) ?? solveTeamGame(model, options);
  solutionCache.set(model, byOptions.set(key, solution));
  return solution;
}
