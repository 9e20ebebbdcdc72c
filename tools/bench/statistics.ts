export function computePercentile(values: readonly number[], quantile: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  const index = (sorted.length - 1) * quantile;
  const [low = NaN, high = NaN] = [sorted[Math.floor(index)], sorted[Math.ceil(index)]];
  return low + (high - low) * (index % 1);
}

export const computeMedian = (values: readonly number[]): number => computePercentile(values, 0.5);

export const roundSignificant = (value: number): number => Number(value.toPrecision(3));

/** Formats the median and range, such as `120 (114-131)`. */
export const formatMedianRange = (values: readonly number[]): string =>
  `${roundSignificant(computeMedian(values))} (${roundSignificant(Math.min(...values))}-${roundSignificant(Math.max(...values))})`;

export async function measureMs(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

export function printTable(title: string, rows: Record<string, Record<string, string | number>>): void {
  console.log(`\n${title}`);
  console.table(rows);
}
