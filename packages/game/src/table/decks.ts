/** Operations on decks. Any operation that could change the top card resets `topKnownTo` (H3). */
import { shuffleArray } from '../random/random.ts';
import { assertDefined, sortIds, removeItem } from '../lists.ts';
import type { SideState } from '../state.ts';
import type { CardId, Side } from '../types.ts';
import { emitEvent, emitSecretEvent, type Step } from './step.ts';

export const getTopCard = (step: Step, side: Side): CardId =>
  assertDefined(step.state.sides[side].deck[0], 'a top card');

export function setReserve(owner: SideState, cards: readonly CardId[]): void {
  owner.reserve = sortIds(cards);
  owner.reserveCount = cards.length;
}

function takeFromDeck(step: Step, side: Side, card: CardId): void {
  const owner = step.state.sides[side];
  owner.deck = owner.deck[0] === card ? owner.deck.slice(1) : removeItem(owner.deck, card);
  owner.topKnownTo = 'nobody';
}

export function takeCard(
  step: Step,
  side: Side,
  card: CardId,
  from: 'play' | 'deck' | 'discard' | 'reserve',
): void {
  const owner = step.state.sides[side];
  if (from === 'deck') takeFromDeck(step, side, card);
  else if (from === 'play') owner.inPlay = owner.inPlay.filter(({ id }) => id !== card);
  else if (from === 'discard') owner.discard = removeItem(owner.discard, card);
  else setReserve(owner, removeItem(owner.reserve, card));
}

function putUnderDeck(step: Step, side: Side, cards: readonly CardId[]): void {
  const owner = step.state.sides[side];
  owner.deck = [...owner.deck, ...cards];
  owner.discard = [];
  emitEvent(step, { type: 'refilled', side });
}

/** K1: if the deck has fewer than `minCardCount` cards, shuffles the discard pile and puts it underneath. */
export function refillDeck(step: Step, side: Side, minCardCount: number): void {
  const { deck, discard } = step.state.sides[side];
  if (deck.length < minCardCount) putUnderDeck(step, side, shuffleArray(step.random, discard));
}

export function shuffleDeck(step: Step, side: Side): void {
  const owner = step.state.sides[side];
  owner.deck = shuffleArray(step.random, owner.deck);
  owner.topKnownTo = 'nobody';
  emitEvent(step, { type: 'shuffled', side });
}

/** K2: shuffles the discard pile together with the deck. */
export function shuffleDiscardIntoDeck(step: Step, side: Side): void {
  putUnderDeck(step, side, step.state.sides[side].discard);
  shuffleDeck(step, side);
}

export function searchDeck(step: Step, side: Side, by: Side, depth: 'top' | 'all'): void {
  step.state.sides[side].topKnownTo = 'nobody';
  emitEvent(step, { type: 'searched', side, by, depth });
}

export function revealTopCard(step: Step, side: Side, by: Side): void {
  const owner = step.state.sides[side];
  const known = owner.topKnownTo;
  if (known !== 'all' && known !== by) owner.topKnownTo = known === 'nobody' ? by : 'both';
  emitSecretEvent(step, by, { type: 'topSeen', side, by }, { card: getTopCard(step, side) });
}

/** Moves `card` to the top of its deck, visible only to `by`. */
export function raiseToTop(step: Step, side: Side, card: CardId, by: Side): void {
  takeFromDeck(step, side, card);
  step.state.sides[side].deck = [card, ...step.state.sides[side].deck];
  revealTopCard(step, side, by);
}

/** Moves a discarded card to the top of its deck, visible to all viewers. */
export function returnToTop(step: Step, side: Side, card: CardId): void {
  const owner = step.state.sides[side];
  takeCard(step, side, card, 'discard');
  owner.deck = [card, ...owner.deck];
  owner.topKnownTo = 'all';
  emitEvent(step, { type: 'stacked', side, card });
}

/** Shuffles a reserve character into the deck, visible only to its owner. */
export function recruitCharacter(step: Step, side: Side, card: CardId): void {
  takeCard(step, side, card, 'reserve');
  step.state.sides[side].deck = [...step.state.sides[side].deck, card];
  emitSecretEvent(step, side, { type: 'recruited', side }, { card });
  shuffleDeck(step, side);
}

/**
 * Moves a character to the reserve. If it comes from the deck, only its owner sees it and the deck is shuffled (E1).
 */
export function retireCharacter(
  step: Step,
  side: Side,
  card: CardId,
  from: 'play' | 'discard' | 'deck',
): void {
  takeCard(step, side, card, from);
  setReserve(step.state.sides[side], [...step.state.sides[side].reserve, card]);
  if (from !== 'deck') return emitEvent(step, { type: 'retired', side, from, card });
  emitSecretEvent(step, side, { type: 'retired', side, from }, { card });
  shuffleDeck(step, side);
}
