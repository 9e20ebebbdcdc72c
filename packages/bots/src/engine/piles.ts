/** Operations on a side's cards and influence. Each function mutates its argument. */
import { INFLUENCE_SUPPLY } from '@evr/game';
import { countBits, getLowestBit, NONE, type Mask } from './cards.ts';
import type { Player, Position } from './position.ts';

export const getDeckSize = (player: Player): number => countBits(player.deck) - player.absentCount;

/** Returns the probability that a given character of `uncertain` is in the deck. */
export const getPresenceProbability = ({ uncertain, absentCount }: Player): number =>
  absentCount ? 1 - absentCount / countBits(uncertain) : 1;

/** Returns the unnormalized probability that `card` is on top of a deck whose top is unknown. */
export function getDrawWeight(player: Player, card: number): number {
  const weight = player.uncertain & (1 << card) ? getPresenceProbability(player) : 1;
  return player.topWeights ? weight * (player.topWeights[card] ?? 1) : weight;
}

/** Moves the `uncertain` characters to the deck or the reserve once `absentCount` determines their location. */
export function resolveUncertainCards(player: Player): void {
  if (player.absentCount > 0 && player.absentCount < countBits(player.uncertain)) return;
  if (player.absentCount > 0) {
    player.deck &= ~player.uncertain;
    player.reserve |= player.uncertain;
  }
  player.uncertain = player.absentCount = 0;
}

export function confirmInDeck(player: Player, cards: Mask): void {
  if (!(player.uncertain & cards)) return;
  player.uncertain &= ~cards;
  resolveUncertainCards(player);
}

export function forgetTop(player: Player): void {
  player.top = NONE;
  player.topWeights = null;
}

export function setTop(player: Player, card: number): void {
  confirmInDeck(player, 1 << card);
  player.top = card;
  player.topWeights = null;
}

export function takeFromDeck(player: Player, cards: Mask): void {
  confirmInDeck(player, cards);
  player.deck &= ~cards;
  forgetTop(player);
}

export function takeFromReserve(player: Player, card: Mask): void {
  player.reserve &= ~card;
  player.moved ^= card;
  if (!(player.uncertain & card)) return;
  player.deck &= ~card;
  player.uncertain &= ~card;
  player.absentCount--;
  resolveUncertainCards(player);
}

export function recruitCharacter(player: Player, card: Mask): void {
  takeFromReserve(player, card);
  player.deck |= card;
  forgetTop(player);
}

/** Moves a character to the reserve from wherever it is. */
export function retireCharacter(player: Player, card: Mask): void {
  if (player.deck & card) takeFromDeck(player, card);
  player.ready &= ~card;
  player.exhausted &= ~card;
  player.discard &= ~card;
  player.reserve |= card;
  player.moved ^= card;
}

/** K1. The deck's last card stays on top of the shuffled discards. */
export function refillDeck(player: Player, needed: number): void {
  if (getDeckSize(player) >= needed) return;
  if (countBits(player.deck) === 1) player.top = getLowestBit(player.deck);
  player.deck |= player.discard;
  player.discard = 0;
}

export function discardFromPlay(player: Player, cards: Mask): void {
  player.ready &= ~cards;
  player.exhausted &= ~cards;
  player.discard |= cards;
}

export function discardFromDeck(player: Player, card: Mask): void {
  takeFromDeck(player, card);
  player.discard |= card;
}

export function exhaustCards(player: Player, cards: Mask): void {
  player.ready &= ~cards;
  player.exhausted |= cards;
}

/** C9. */
export function changeInfluence({ players }: Position, player: Player, change: number): void {
  const supply = INFLUENCE_SUPPLY - players[0].influence - players[1].influence;
  player.influence = Math.max(0, player.influence + Math.min(change, supply));
}
