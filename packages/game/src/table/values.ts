/** Card properties that are derived from the id alone. */
import { KINDS, SIDES, type CardId, type CardInPlay, type Kind, type Side } from '../types.ts';

export const CHARACTER_READY = 6;
export const CHARACTER_EXHAUSTED = 1;
const PRINTED_VALUES = [2, 3, 4, 5];

export interface RegularCard {
  readonly id: CardId;
  readonly side: Side;
  readonly kind: Kind;
  readonly value: number;
}

export const REGULAR_CARDS: readonly RegularCard[] = SIDES.flatMap((side) =>
  KINDS.flatMap((kind) =>
    PRINTED_VALUES.map((value) => ({ id: `${side}-${kind}-${value}`, side, kind, value })),
  ),
);

const regularById = new Map(REGULAR_CARDS.map((card) => [card.id, card]));

export const isCharacter = (id: CardId): boolean => !regularById.has(id);

/** The id of a card's power: its kind, or the character's own id. */
export const getPowerId = (id: CardId): string => regularById.get(id)?.kind ?? id;

/** C6: a regular card has its printed value. A character's value depends on `exhausted`. */
export const getCardValue = (id: CardId, exhausted = false): number =>
  regularById.get(id)?.value ?? (exhausted ? CHARACTER_EXHAUSTED : CHARACTER_READY);

export const createCardInPlay = (id: CardId, exhausted: boolean): CardInPlay => ({
  id,
  value: getCardValue(id, exhausted),
  exhausted,
});

export const setCardExhausted = (
  cards: readonly CardInPlay[],
  id: CardId,
  exhausted: boolean,
): CardInPlay[] => cards.map((card) => (card.id === id ? createCardInPlay(id, exhausted) : card));
