import type { BlockCheck } from '../../platform/users/reachability.ts';
import { haveEqualTerms } from './settings.ts';
import type { SeeksTable as Seek } from './tables.ts';

const INITIAL_RATING_WINDOW = 150;
const WINDOW_GROWTH_PER_SECOND = 25;

/** The maximum rating difference that a search accepts at time `now`. */
const getRatingWindow = ({ since }: Seek, now: number): number =>
  INITIAL_RATING_WINDOW + (WINDOW_GROWTH_PER_SECOND * (now - since)) / 1000;

/** Greedy pairing, oldest search first: each gets the closest rating on equal terms within both rating windows. */
export function pairSeeks(seeks: readonly Seek[], isBlocked: BlockCheck, now: number): [Seek, Seek][] {
  const unpaired = new Set(seeks.filter(({ since }) => since <= now).sort((a, b) => a.since - b.since));
  const pairs: [Seek, Seek][] = [];
  for (const seek of unpaired) {
    unpaired.delete(seek);
    const getRatingGap = (other: Seek): number => Math.abs(other.rating - seek.rating);
    let best: Seek | undefined;
    for (const other of unpaired) {
      // `other` is the newer search, so its window is the narrower one.
      if (!haveEqualTerms(other, seek) || getRatingGap(other) > getRatingWindow(other, now)) continue;
      if ((!best || getRatingGap(other) < getRatingGap(best)) && !isBlocked(seek.user_id, other.user_id))
        best = other;
    }
    if (!best) continue;
    unpaired.delete(best);
    pairs.push([seek, best]);
  }
  return pairs;
}
