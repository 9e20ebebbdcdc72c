/** The random stream of a match, as specified in docs/players/fairness.md. */
import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { ChanceState, GameState } from '../state.ts';
import type { Random } from './random.ts';

const BLOCK_WORDS = 16;
const ZERO_NONCE = new Uint8Array(12);
const ZERO_BLOCK = new Uint8Array(BLOCK_WORDS * 4);

/** 256 bits from the system's CSPRNG, in hex. Used as a match's seed or a player's entropy. */
export const generateSeed = (): string => bytesToHex(randomBytes(32));

/** The SHA-256 of `seed`, which the server publishes before the match. */
export const computeCommitment = (seed: string): string => bytesToHex(sha256(hexToBytes(seed)));

export function deriveStreamKey({ seed, entropy }: ChanceState): Uint8Array {
  return sha256(utf8ToBytes(`evr-chance-1:${seed}:${entropy.empire}:${entropy.rebels}`));
}

/** Random access to the little-endian words of ChaCha20's key stream under a zero nonce. */
export function createKeyStream(key: Uint8Array): (position: number) => number {
  const block = new Uint8Array(ZERO_BLOCK.length);
  const words = new DataView(block.buffer);
  let loadedCounter = -1;
  return (position) => {
    const counter = Math.floor(position / BLOCK_WORDS);
    if (counter !== loadedCounter) chacha20(key, ZERO_NONCE, ZERO_BLOCK, block, (loadedCounter = counter));
    return words.getUint32((position % BLOCK_WORDS) * 4, true);
  };
}

/** Returns a generator that reads words from `state.chance.position` and increments it. */
export function createMatchRandom(state: GameState): Random {
  let readWord: ((position: number) => number) | undefined;
  return () => {
    const { seed, entropy, position } = state.chance;
    readWord ??= createKeyStream(deriveStreamKey(state.chance));
    state.chance = { seed, entropy, position: position + 1 };
    return readWord(position);
  };
}
