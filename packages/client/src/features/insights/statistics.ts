/** Proportions with confidence intervals, so that the page reports only significant differences. */

/** With fewer samples, only the counts are shown: no percentage, interval or trend. */
export const MIN_SAMPLE_SIZE = 5;

const Z_95 = 1.96;

export interface Tally<Key> {
  readonly key: Key;
  readonly hits: number;
  readonly count: number;
}

/** Counts the hits under each key, with the most frequent key first. */
export function countByKey<Key>(cases: readonly (readonly [key: Key, hit: boolean])[]): Tally<Key>[] {
  const tallies = new Map<Key, Tally<Key>>();
  for (const [key, hit] of cases) {
    const { hits = 0, count = 0 } = tallies.get(key) ?? {};
    tallies.set(key, { key, hits: hits + Number(hit), count: count + 1 });
  }
  return [...tallies.values()].sort((a, b) => b.count - a.count);
}

/** Wilson's 95% score interval, which remains accurate for small samples and near 0 and 1. */
export function computeWilsonInterval({ hits, count }: Omit<Tally<unknown>, 'key'>): {
  low: number;
  high: number;
} {
  const center = (hits + Z_95 ** 2 / 2) / (count + Z_95 ** 2);
  const halfWidth = (Z_95 / (count + Z_95 ** 2)) * Math.sqrt((hits * (count - hits)) / count + Z_95 ** 2 / 4);
  return { low: Math.max(0, center - halfWidth), high: Math.min(1, center + halfWidth) };
}

/** The best and the worst row, but only if their intervals do not overlap. */
export function findSignificantDifference<Key>(
  tallies: readonly Tally<Key>[],
): { best: Key; worst: Key } | null {
  const rows = tallies
    .filter(({ count }) => count >= MIN_SAMPLE_SIZE)
    .map((row) => ({ ...row, ...computeWilsonInterval(row) }));
  const [best] = [...rows].sort((a, b) => b.low - a.low);
  const [worst] = [...rows].sort((a, b) => a.high - b.high);
  return best && worst && best.low > worst.high ? { best: best.key, worst: worst.key } : null;
}

type Proportion = Omit<Tally<unknown>, 'key'>;

export const sumProportions = (parts: readonly Proportion[]): { hits: number; count: number } => ({
  hits: parts.reduce((total, part) => total + part.hits, 0),
  count: parts.reduce((total, part) => total + part.count, 0),
});

export function computeProportion(parts: readonly Proportion[]): number {
  const { hits, count } = sumProportions(parts);
  return hits / Math.max(1, count);
}

/** For each index, the proportion over the last `MIN_SAMPLE_SIZE` parts up to it. */
export const computeMovingProportions = (parts: readonly Omit<Tally<unknown>, 'key'>[]): number[] =>
  parts.map((_, index) =>
    computeProportion(parts.slice(Math.max(0, index + 1 - MIN_SAMPLE_SIZE), index + 1)),
  );
