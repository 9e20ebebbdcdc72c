/** Pure helpers for the short lists that the rules work with. */

export const removeItem = <T>(list: readonly T[], item: T): T[] => list.filter((other) => other !== item);

export const sortIds = <T extends string>(list: readonly T[]): T[] => [...list].sort();

/**
 * Returns `value`, or throws if it is null or undefined. For values that the rules guarantee, such as a top card
 * after K1.
 */
export function assertDefined<T>(value: T | null | undefined, description: string): T {
  if (value === null || value === undefined) throw new Error(`Invariant violated: expected ${description}.`);
  return value;
}

/** Every subset with `min` to `max` items, smallest first, each in the list's order. */
export function listSubsets<T>(list: readonly T[], min: number, max: number): T[][] {
  const found: T[][] = [];
  const extendSubset = (taken: T[], from: number, size: number): void => {
    if (taken.length === size) found.push(taken);
    else for (let i = from; i < list.length; i++) extendSubset([...taken, list[i] as T], i + 1, size);
  };
  for (let size = min; size <= Math.min(max, list.length); size++) extendSubset([], 0, size);
  return found;
}

export function listPermutations<T>(list: readonly T[]): T[][] {
  if (list.length <= 1) return [[...list]];
  return list.flatMap((first) => listPermutations(removeItem(list, first)).map((rest) => [first, ...rest]));
}
