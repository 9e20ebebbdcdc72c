/** All resource cards, and the effect for each id that can be a choice's `source`. */
import { assertDefined, sortIds } from '../lists.ts';
import type { Effect } from '../table/choices.ts';
import { mapSides, SIDES, type BySide, type CardId, type Kind, type Side } from '../types.ts';
import { EMPIRE_POWERS } from './empire.ts';
import { EVENT_CARDS } from './event-cards.ts';
import { KIND_POWERS } from './kinds.ts';
import { REBEL_POWERS } from './rebels.ts';
import { mayRecruit } from './targets.ts';
import { CHARACTER_READY, REGULAR_CARDS } from '../table/values.ts';

export interface Card {
  readonly id: CardId;
  readonly side: Side;
  readonly kind: Kind | 'character';
  /** The card's value when it is ready. */
  readonly value: number;
}

export const CHARACTERS: BySide<readonly CardId[]> = {
  empire: sortIds(Object.keys(EMPIRE_POWERS)),
  rebels: sortIds(Object.keys(REBEL_POWERS)),
};

export const REGULARS: BySide<readonly CardId[]> = mapSides((side) =>
  sortIds(REGULAR_CARDS.filter((card) => card.side === side).map(({ id }) => id)),
);

export const CARDS: readonly Card[] = [
  ...REGULAR_CARDS,
  ...SIDES.flatMap((side) =>
    CHARACTERS[side].map((id): Card => ({ id, side, kind: 'character', value: CHARACTER_READY })),
  ),
];

const cardsById = new Map(CARDS.map((card) => [card.id, card]));

export const getCard = (id: CardId): Card => assertDefined(cardsById.get(id), 'a known card');

export const EFFECTS: ReadonlyMap<string, Effect> = new Map([
  ...Object.entries({ ...KIND_POWERS, ...EMPIRE_POWERS, ...REBEL_POWERS, support: mayRecruit }),
  ...EVENT_CARDS.flatMap(({ id, after }): [string, Effect][] => (after ? [[id, after.effect]] : [])),
]);

export const getEffect = (source: string): Effect => assertDefined(EFFECTS.get(source), 'a known effect');
