import type { Side } from '@evr/game';

/** A 53-bit hash, from two 32-bit lanes. Each step is a bijection, so keys that differ in one character never collide. */
function hashKey(key: string): number {
  let low = key.length;
  let high = ~key.length;
  for (let index = 0; index < key.length; index++) {
    const code = key.charCodeAt(index);
    low = Math.imul(low ^ code, 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high ^ code, 0xc2b2ae35);
    high ^= high >>> 13;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/**
 * The idempotency keys of a match's stored moves, by side. It holds hashes, which take 8 bytes each. Two of a side's 100
 * keys collide with a probability below 10^-12, and no player can cause a collision with the opponent's keys.
 */
export class UsedKeys {
  private readonly hashes: Record<Side, number[]> = { empire: [], rebels: [] };

  add(side: Side, key: string): void {
    this.hashes[side].push(hashKey(key));
  }

  has(side: Side, key: string): boolean {
    return this.hashes[side].includes(hashKey(key));
  }
}
