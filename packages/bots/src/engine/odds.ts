/** Exact win probabilities of a simplified Clash: no powers, and card values drawn uniformly from 2 to 6. */

const MAX_GAP = 21;
const MAX_FREE_SLOTS = 4;
const SLOT_CODES = MAX_FREE_SLOTS + 1;
const HAND_CODES = (MAX_GAP + 2) * SLOT_CODES * 2;
const CARD_VALUES = [2, 3, 4, 5, 6];

/** Encodes one side: `gap` is the objective minus its total, and `isEmpty` means that it must play. */
export const encodeHand = (gap: number, freeSlots: number, isEmpty: boolean): number =>
  ((Math.max(gap, -1) + 1) * SLOT_CODES + Math.min(freeSlots, MAX_FREE_SLOTS)) * 2 + Number(isEmpty);

const decodeGap = (hand: number): number => Math.floor(hand / (SLOT_CODES * 2)) - 1;

/** Returns 1 if `own` wins, 0 if it loses and 0.5 for a draw. `isReversed` means a round under Deception. */
export function scoreShowdown(own: number, other: number, isReversed: boolean, hasToken: boolean): number {
  const [gap, otherGap] = [decodeGap(own), decodeGap(other)];
  if (gap < 0) return otherGap < 0 ? 0.5 : 0;
  if (otherGap < 0) return 1;
  return Number((gap === otherGap ? hasToken : gap < otherGap) !== isReversed);
}

let cache: Float32Array | undefined;

/** Returns the expected score of the side to move. With `passed`, a pass ends the Clash. */
export function getMoverOdds(
  own: number,
  other: number,
  isReversed: boolean,
  hasToken: boolean,
  passed: boolean,
): number {
  cache ??= new Float32Array(HAND_CODES * HAND_CODES * 8).fill(-1);
  const key = (own * HAND_CODES + other) * 8 + Number(isReversed) * 4 + Number(hasToken) * 2 + Number(passed);
  const cached = cache[key] ?? -1;
  if (cached >= 0) return cached;

  const freeSlots = (own >> 1) % SLOT_CODES;
  let odds = 0;
  for (const value of freeSlots > 0 ? CARD_VALUES : []) {
    const next = encodeHand(decodeGap(own) - value, freeSlots - 1, false);
    odds += (1 - getMoverOdds(other, next, isReversed, !hasToken, false)) / CARD_VALUES.length;
  }
  if (!(own & 1)) {
    const passOdds = passed
      ? scoreShowdown(own, other, isReversed, hasToken)
      : 1 - getMoverOdds(other, own, isReversed, !hasToken, true);
    odds = Math.max(odds, passOdds);
  }
  return (cache[key] = Math.fround(odds));
}
