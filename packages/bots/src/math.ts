import { randomFloat, assertDefined, type Random } from '@evr/game';

/** The first item with the highest score. */
export function maxBy<T>(items: readonly T[], score: (item: T, index: number) => number): T {
  let [result, highest] = [items[0], -Infinity];
  items.forEach((item, index) => {
    const scored = score(item, index);
    if (scored > highest) [result, highest] = [item, scored];
  });
  return assertDefined(result, 'something to pick from');
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, item) => total + item, 0);

/** Samples an item with probability proportional to its weight. */
export function sampleWeighted<T>(
  random: Random,
  items: readonly T[],
  weight: (item: T, index: number) => number,
): T {
  const weights = items.map(weight);
  let remaining = randomFloat(random) * sum(weights);
  const index = weights.findIndex((item) => (remaining -= item) < 0);
  return assertDefined(items.at(index), 'something to pick from');
}

export function softmax(values: readonly number[], temperature: number): number[] {
  const highest = Math.max(...values);
  const weights = values.map((value) => Math.exp((value - highest) / temperature));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
