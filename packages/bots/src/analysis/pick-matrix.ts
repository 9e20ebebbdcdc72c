/** The strategy picks as a matrix game, with its equilibrium. */
import { mapSides, SIDES, STRATEGIES, type BySide, type Side, type Strategy } from '@evr/game';
import { PICK_SETTINGS, type BeliefTracker } from '../beliefs/tracker.ts';
import { getOtherSeat, listBits, STRATEGY_COUNT, toSeat } from '../engine/cards.ts';
import { applyRepick } from '../engine/clash.ts';
import { toStrategyRecord } from '../agents/analyze.ts';
import { prunePolicy } from '../search/policy.ts';
import {
  findFirstPicked,
  solvePlanning,
  solveRepick,
  type KnownStrategies,
  type PickSolution,
} from '../search/strategy-picks.ts';
import type { StrategyProbabilities } from '../search/types.ts';

export interface PickMatrix {
  /** The strategies that each side can hold. */
  readonly strategies: BySide<readonly Strategy[]>;
  /** The Empire's win probability, indexed by its strategy and then by the Rebels'. */
  readonly winProbabilities: Record<Strategy, StrategyProbabilities>;
  readonly frequencies: BySide<StrategyProbabilities>;
  /** The Empire's win probability in equilibrium. */
  readonly value: number;
  /** The side whose strategy is known before the other is picked (P3, P4). */
  readonly firstSide: Side | null;
  /** At a new pick in a Clash (P5) the opponent does not pick, and its frequencies are the picker's beliefs. */
  readonly isRepick: boolean;
}

function toPickMatrix(
  { matrix, distributions, value }: PickSolution,
  hands: readonly number[],
  firstSide: Side | null,
  isRepick = false,
): PickMatrix {
  const clampedMatrix = Array.from(matrix, (cell) => Math.max(0, Math.min(1, cell)));
  const rows = STRATEGIES.map((strategy, row) => [
    strategy,
    toStrategyRecord(clampedMatrix.slice(row * STRATEGY_COUNT)),
  ]);
  return {
    strategies: mapSides((side) =>
      listBits(hands[toSeat(side)] ?? 0).flatMap((index) => STRATEGIES[index] ?? []),
    ),
    winProbabilities: Object.fromEntries(rows) as PickMatrix['winProbabilities'],
    frequencies: mapSides((side) => toStrategyRecord(prunePolicy(distributions[toSeat(side)]))),
    value: Math.max(0, Math.min(1, value)),
    firstSide,
    isRepick,
  };
}

/** `tracker` must be in a Planning phase. A side whose strategy is in `knownStrategies` has only that one. */
export function computePlanningMatrix(tracker: BeliefTracker, knownStrategies: KnownStrategies): PickMatrix {
  const position = tracker.getPosition();
  const first = findFirstPicked(position, knownStrategies);
  return toPickMatrix(
    solvePlanning(tracker.getEvaluator(position), position, knownStrategies, PICK_SETTINGS),
    position.players.map(({ hand }, seat) => {
      const known = knownStrategies[seat] ?? null;
      return known === null ? hand : 1 << known;
    }),
    first === undefined ? null : SIDES[first],
  );
}

/** `tracker` must be at its own side's new pick in a Clash. */
export function computeRepickMatrix(tracker: BeliefTracker): PickMatrix {
  const { seat, beliefs } = tracker;
  const position = tracker.getPosition();
  return toPickMatrix(
    solveRepick(
      tracker.getEvaluator(position),
      applyRepick(position),
      seat,
      beliefs[getOtherSeat(seat)],
      PICK_SETTINGS,
    ),
    position.players.map(({ hand }) => hand),
    null,
    true,
  );
}
