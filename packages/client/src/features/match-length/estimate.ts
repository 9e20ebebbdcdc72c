/** Estimates how long a match or a tournament takes. docs/players/match-length.md has the method. */
import type { TargetVp } from '@evr/game';
import { isCorrespondence, SERIES_BREAK_MS, TIME_CONTROLS, type BestOf, type ClockKind } from '@evr/protocol';
import MEASURED_LENGTHS from './measured-lengths.json' with { type: 'json' };

export interface LengthTerms {
  targetVp: TargetVp;
  clock: ClockKind;
  bestOf?: BestOf;
  againstBot?: boolean;
}

/** Assumed times per move, animations included. On the `quick` clock a player cannot average more than about 4 s. */
const MOVE_MS = { unhurried: 5_000, quick: 3_500, bot: 1_000 };

/** The mean number of matches in a series between equal players. */
const MEAN_MATCH_COUNT: Record<BestOf, number> = { 1: 1, 3: 2.5, 5: 4.125 };

function getMoveMs({ clock, againstBot }: LengthTerms): number {
  if (againstBot) return (MOVE_MS.unhurried + MOVE_MS.bot) / 2;
  return clock === 'quick' ? MOVE_MS.quick : MOVE_MS.unhurried;
}

/** Returns the median duration of the longest of `tableCount` matches or series that start together. */
export function estimateMatchMs(terms: LengthTerms, tableCount = 1): number {
  const { targetVp, clock, bestOf = 1 } = terms;
  const { moves, handOvers } = MEASURED_LENGTHS[targetVp];
  // The median of the maximum of n samples is their 0.5^(1/n) quantile.
  const decileIndex = Math.min(Math.round(10 * 0.5 ** (1 / tableCount)), moves.length) - 1;
  // In a correspondence match, each player is assumed to come once in every period of the clock.
  const [deciles, stepMs] = isCorrespondence(clock)
    ? [handOvers, TIME_CONTROLS[clock].initialMs / 2]
    : [moves, getMoveMs(terms)];
  const matchMs = (deciles[decileIndex] ?? NaN) * stepMs;
  const matchCount = tableCount > 1 ? bestOf : MEAN_MATCH_COUNT[bestOf];
  return matchCount * matchMs + (matchCount - 1) * SERIES_BREAK_MS;
}
