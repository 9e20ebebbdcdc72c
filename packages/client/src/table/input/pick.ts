/** A prompt that is answered by selecting cards: characters, a strategy, or a power's choice. */
import {
  CHARACTERS,
  getFullChoice,
  getStrategyHand,
  getOpponent,
  type Answer,
  type Move,
  type OptionWord,
  type Side,
  type View,
} from '@evr/game';
import type { Face } from '../text/face.ts';

export interface Offer extends Answer {
  readonly move: Move;
}

export interface CardPick {
  /** The cards shown in the tray. Empty if the selection is made among the cards in play, or by a button alone. */
  readonly tray: readonly Face[];
  readonly inPlace: boolean;
  readonly ordered: boolean;
  readonly offers: readonly Offer[];
}

function toOffer(move: Move): Offer {
  if (move.type === 'strategy') return { move, cards: [move.strategy] };
  if (move.type === 'characters') return { move, cards: move.cards };
  return move.type === 'choose' ? { move, cards: move.cards, option: move.option } : { move };
}

function getTrayCards(view: View, side: Side): Face[] {
  const { asked } = view.sides[side];
  if (asked?.kind === 'characters') return CHARACTERS[side].map((id) => ({ kind: 'card', id }));
  if (asked?.kind === 'strategy') {
    return getStrategyHand(view.sides[asked.side]).map((id) => ({ kind: 'strategy', id, side: asked.side }));
  }
  const choice = getFullChoice(view);
  if (!choice || choice.zone === 'play') return [];
  const ids = [...new Set([...(choice.shown ?? []), ...choice.answers.flatMap(({ cards = [] }) => cards)])];
  if (choice.zone === 'strategies') {
    const owner = getOpponent(side);
    return getStrategyHand(view.sides[owner]).map((id) => ({ kind: 'strategy', id, side: owner }));
  }
  return ids.map((id) => ({ kind: choice.zone === 'events' ? 'event' : 'card', id }));
}

export function createPick(view: View, side: Side, moves: readonly Move[]): CardPick {
  const choice = getFullChoice(view);
  return {
    tray: getTrayCards(view, side),
    inPlace: choice?.zone === 'play',
    ordered: choice?.ordered ?? false,
    offers: moves.map(toOffer),
  };
}

const isValidPrefix = (pick: CardPick, ids: readonly string[]): boolean =>
  pick.offers.some(({ cards = [] }) =>
    ids.every((id, index) => (pick.ordered ? cards[index] === id : cards.includes(id))),
  );

export const isOffered = (pick: CardPick, id: string): boolean =>
  pick.offers.some(({ cards }) => cards?.includes(id));

const MAX_SMALL_TRAY_CARDS = 2;

export const hasSmallTray = (pick: CardPick, view: View): boolean =>
  view.phase === 'clash' && pick.tray.length <= MAX_SMALL_TRAY_CARDS;

export const getMaxSelectionSize = (pick: CardPick): number =>
  Math.max(0, ...pick.offers.map(({ cards = [] }) => cards.length));

/**
 * Returns the selection after a click on card `id`. If adding it is invalid, it replaces the most recently selected
 * conflicting card.
 */
export function toggleSelection(pick: CardPick, selected: readonly string[], id: string): readonly string[] {
  if (selected.includes(id)) return selected.filter((other) => other !== id);
  const swaps = selected
    .toReversed()
    .map((dropped) => [...selected.filter((other) => other !== dropped), id]);
  return [[...selected, id], ...swaps].find((ids) => isValidPrefix(pick, ids)) ?? selected;
}

export interface PickButton {
  readonly option: OptionWord | undefined;
  /** Undefined until the selection matches a legal move. */
  readonly move: Move | undefined;
}

/** One button for each `option`, and one for the offers without an option. */
export function getPickButtons(pick: CardPick, selected: readonly string[]): PickButton[] {
  const matchesSelection = ({ cards }: Offer): boolean =>
    !cards ||
    (cards.length === selected.length &&
      selected.every((id, index) => (pick.ordered ? cards[index] === id : cards.includes(id))));
  return [...new Set(pick.offers.map(({ option }) => option))].map((option) => ({
    option,
    move: pick.offers.find((offer) => offer.option === option && matchesSelection(offer))?.move,
  }));
}

/** Whether a click submits the move without confirmation, as it does for a single target in play. */
export const submitsOnSelect = (pick: CardPick): boolean => pick.inPlace && getMaxSelectionSize(pick) === 1;
