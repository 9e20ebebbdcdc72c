import { computeWilsonInterval } from '../arena/pairing.ts';

export const computeMean = (values: readonly number[]): number =>
  values.reduce((a, b) => a + b, 0) / values.length;

/** The mean of all values, and the half-width of its 95% interval. Values within a cluster may be correlated. */
export function estimateMean(clusters: readonly (readonly number[])[]): { mean: number; margin: number } {
  const values = clusters.flat();
  const mean = computeMean(values);
  const residuals = clusters.map((cluster) => cluster.reduce((total, value) => total + value - mean, 0));
  return { mean, margin: (1.96 * Math.hypot(...residuals)) / values.length };
}

export function formatMean(clusters: readonly (readonly number[])[]): string {
  const { mean, margin } = estimateMean(clusters);
  return `${(100 * mean).toFixed(1)} ± ${(100 * margin).toFixed(1)} points`;
}

export function formatShare(results: readonly boolean[]): string {
  const count = results.filter(Boolean).length;
  const [share, low, high] = [count / results.length, ...computeWilsonInterval(count, results.length)].map(
    (value) => (100 * value).toFixed(1),
  );
  return `${count} of ${results.length}, ${share}% (${low} to ${high})`;
}
