/** Operations on cards in play and on influence. */
import { createCardInPlay, setCardExhausted } from './values.ts';
import { getInfluenceSupply, type PublicTable } from '../state.ts';
import type { CardId, Side } from '../types.ts';
import { refillDeck, takeCard, getTopCard } from './decks.ts';
import { emitEvent, type Step } from './step.ts';

export function getCardOwner(table: PublicTable, card: CardId): Side {
  return table.sides.empire.inPlay.some(({ id }) => id === card) ? 'empire' : 'rebels';
}

export function putIntoPlay(
  step: Step,
  side: Side,
  card: CardId,
  from: 'deck' | 'discard' | 'reserve',
): void {
  const owner = step.state.sides[side];
  takeCard(step, side, card, from);
  owner.inPlay = [...owner.inPlay, createCardInPlay(card, false)];
  emitEvent(step, { type: 'played', side, card, from });
}

export function playFromTop(step: Step, side: Side, count: number): void {
  refillDeck(step, side, count);
  for (let played = 0; played < count; played++) putIntoPlay(step, side, getTopCard(step, side), 'deck');
}

export function discardCard(step: Step, side: Side, card: CardId, from: 'play' | 'deck'): void {
  const owner = step.state.sides[side];
  takeCard(step, side, card, from);
  owner.discard = [...owner.discard, card];
  emitEvent(step, { type: 'discarded', side, card, from });
}

export function discardFromPlay(step: Step, cards: readonly CardId[]): void {
  for (const card of cards) discardCard(step, getCardOwner(step.state, card), card, 'play');
}

/** Exhausts or readies `card`. `type` is the event to record. */
export function turnCard(step: Step, card: CardId, type: 'used' | 'exhausted' | 'readied'): void {
  const side = getCardOwner(step.state, card);
  const owner = step.state.sides[side];
  owner.inPlay = setCardExhausted(owner.inPlay, card, type !== 'readied');
  emitEvent(step, { type, side, card });
}

/** C9: a gain is limited by the supply, and a loss stops at 0. */
export function changeInfluence(step: Step, side: Side, requestedChange: number): void {
  const owner = step.state.sides[side];
  const change = Math.max(-owner.influence, Math.min(requestedChange, getInfluenceSupply(step.state)));
  if (change === 0) return;
  owner.influence += change;
  emitEvent(step, { type: 'influence', side, change });
}
