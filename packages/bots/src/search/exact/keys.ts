/** Transposition keys. Two keys are equal only if the rest of the round is the same game for the player. */
import {
  CARDS,
  SIDES,
  TURN_LIMIT,
  type CardId,
  type GameState,
  type SideState,
  type Strategy,
} from '@evr/game';
import { isKnownTo, type Perspective } from './hidden.ts';

/** No search looks more turns ahead than this, the two sides' together. */
export const MAX_DEPTH = 28;
/** Before this turn, no search reaches the turn limit (C10). */
const TURN_LIMIT_HORIZON = TURN_LIMIT - MAX_DEPTH / 2 - 1;

const CARD_INDICES = new Map(
  SIDES.flatMap((side) => CARDS.filter((card) => card.side === side).map(({ id }, index) => [id, index])),
);
const getCardIndex = (card: CardId | undefined): number => CARD_INDICES.get(card ?? '') ?? 0;

function toMask(cards: readonly CardId[]): number {
  let mask = 0;
  for (const card of cards) mask |= 1 << getCardIndex(card);
  return mask;
}

/** The other three strategies do not affect the round's winner, so only their count is encoded. */
const encodeStrategy = (strategy: Strategy): number =>
  strategy === 'assault' ? 4 : strategy === 'deception' ? 8 : 1;

function getSideKey(side: SideState, strategyKnown: boolean): string {
  let [cards, exhausted, used] = [0, 0, 0];
  for (const card of side.inPlay) {
    const bit = 1 << getCardIndex(card.id);
    cards |= bit;
    if (card.exhausted) exhausted |= bit;
  }
  for (const strategy of side.usedStrategies) used += encodeStrategy(strategy);
  const strategy = !side.strategy ? 0 : strategyKnown ? encodeStrategy(side.strategy) : 2;
  const turns = Math.max(0, side.turns - TURN_LIMIT_HORIZON);
  return String.fromCharCode(
    cards,
    cards >>> 16,
    exhausted,
    exhausted >>> 16,
    side.influence + (turns << 5),
    used + (strategy << 4),
  );
}

/** All but the decks, the discard piles and the reserves. */
export function getTableKey({ sides, turn, passed, choice }: GameState, { player }: Perspective): string {
  const { empire, rebels } = sides;
  return (
    getSideKey(empire, isKnownTo(player, empire.strategyKnownTo)) +
    getSideKey(rebels, isKnownTo(player, rebels.strategyKnownTo)) +
    (turn === 'empire' ? (passed ? 'E' : 'e') : passed ? 'R' : 'r') +
    (choice ? choice.source + choice.prompt + (choice.deck ?? '') : '')
  );
}

function getPileKey(
  { deck, discard, reserve, topKnownTo }: SideState,
  { player, unseen }: Perspective,
): string {
  const discarded = toMask(discard);
  const reserved = toMask(reserve.filter((card) => !unseen.has(card)));
  const top = topKnownTo === 'nobody' ? 0 : isKnownTo(player, topKnownTo) ? getCardIndex(deck[0]) + 2 : 1;
  return String.fromCharCode(
    discarded,
    discarded >>> 16,
    reserved,
    reserved >>> 16,
    deck.length + (top << 5),
  );
}

/** The rest, as far as the player knows it. */
export function getPilesKey({ sides, choice }: GameState, perspective: Perspective): string {
  const shown = choice?.source === 'recon' && choice.shown ? toMask(choice.shown) : '';
  return getPileKey(sides.empire, perspective) + getPileKey(sides.rebels, perspective) + shown;
}
