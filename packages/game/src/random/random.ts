import { assertDefined } from '../lists.ts';

/** A source of uniform 32-bit words. */
export type Random = () => number;

const WORD_RANGE = 2 ** 32;

/** A uniform integer in [0, bound), by rejection sampling, so there is no modulo bias. */
export function randomInt(random: Random, bound: number): number {
  const limit = WORD_RANGE - (WORD_RANGE % bound);
  for (;;) {
    const word = random();
    if (word < limit) return word % bound;
  }
}

/** A uniform number in [0, 1). */
export const randomFloat = (random: Random): number => random() / WORD_RANGE;

export const pickRandom = <T>(random: Random, list: readonly T[]): T =>
  assertDefined(list.length > 0 ? list[randomInt(random, list.length)] : undefined, 'a non-empty list');

/** Returns a Fisher-Yates shuffle of `list`, iterating from the last index down. */
export function shuffleArray<T>(random: Random, list: readonly T[]): T[] {
  const result = [...list];
  for (let index = result.length - 1; index > 0; index--) {
    const other = randomInt(random, index + 1);
    const moved = result[index] as T;
    result[index] = result[other] as T;
    result[other] = moved;
  }
  return result;
}

/**
 * A fast, deterministic generator for bots and tests: a counter through MurmurHash3's finalizer. Not cryptographic,
 * so never used for a match's shuffles.
 */
export function createSeededRandom(seed: number): Random {
  const mixBits = (input: number): number => {
    let word = Math.imul(input ^ (input >>> 16), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    return (word ^ (word >>> 16)) >>> 0;
  };
  let counter = mixBits(seed + 1) | 0;
  return () => mixBits((counter = (counter + 0x9e3779b9) | 0));
}
