/** Assertions that are cheap enough to run after every move. Jest's `expect` is called only to format a failure. */
import { CARDS, SIDES, type GameState, type Viewer } from '../index.ts';

export const VIEWERS: readonly Viewer[] = ['empire', 'rebels', 'spectator', 'open'];

const { stringify } = JSON;

export function assertInvariant(condition: unknown, description: string): void {
  if (!condition) throw new Error(`Invariant violated: ${description}.`);
}

export function expectSame(actual: unknown, expected: unknown): void {
  if (stringify(actual) !== stringify(expected)) expect(actual).toEqual(expected);
}

/** One bit for each of a side's 24 cards. */
const [empireBits, rebelBits] = SIDES.map(
  (side) => new Map(CARDS.filter((card) => card.side === side).map(({ id }, index) => [id, 1 << index])),
);

/** Asserts that each of a side's 24 cards is in exactly one zone, and that at most 16 influence tokens are held. */
export function expectConserved({ sides }: GameState): void {
  for (const owner of [sides.empire, sides.rebels]) {
    const bits = owner === sides.empire ? empireBits : rebelBits;
    const { deck, discard, reserve, inPlay } = owner;
    let found = 0;
    for (const pile of [deck, discard, reserve]) for (const id of pile) found |= bits.get(id) ?? 0;
    for (const { id } of inPlay) found |= bits.get(id) ?? 0;
    const count = deck.length + discard.length + reserve.length + inPlay.length;
    assertInvariant(count === 24 && found === 2 ** 24 - 1, 'each card is in exactly one zone');
    assertInvariant(owner.reserveCount === reserve.length, 'reserveCount equals reserve.length');
    assertInvariant(owner.influence >= 0, 'influence is never negative');
  }
  assertInvariant(sides.empire.influence + sides.rebels.influence <= 16, 'there are 16 influence tokens');
}
