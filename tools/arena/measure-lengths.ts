/** Measures how long matches are, for the duration estimates in the forms. See docs/players/match-length.md. */
import { DEFAULT_OPTIONS, getWaitingSides, mapSides, type MatchOptions, type Side } from '@evr/game';
import { playMatch } from './match.ts';
import { createPlayer } from './players.ts';

/** The positions that `master` evaluates per decision. */
const SEARCH_WORK = 300;

export interface MatchLength {
  moves: number;
  /** How often the match had to wait for the other player. */
  handOvers: number;
}

/** Plays `master` against itself. A player who can move keeps moving, as on a visit to a correspondence match. */
export function measureMatch(targetVp: MatchOptions['targetVp'], seed: number): MatchLength {
  const length = { moves: 0, handOvers: 0 };
  let activeSide: Side | undefined;
  playMatch({
    players: mapSides(() => createPlayer({ level: 'master' }, SEARCH_WORK)),
    options: { ...DEFAULT_OPTIONS, targetVp },
    seed,
    onMove(before, side) {
      length.moves++;
      if (activeSide && !getWaitingSides(before).includes(activeSide)) length.handOvers++;
      else if (activeSide) return;
      activeSide = side;
    },
  });
  return length;
}

/** Returns the nine deciles, so index 4 is the median. */
export function computeDeciles(values: readonly number[]): number[] {
  const sorted = values.toSorted((first, second) => first - second);
  return Array.from(
    { length: 9 },
    (_, index) => sorted[Math.floor(((index + 1) * sorted.length) / 10)] ?? NaN,
  );
}
