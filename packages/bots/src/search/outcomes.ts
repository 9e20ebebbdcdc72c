/** Abstraction of chance outcomes, and pruning of prompts with many actions. */
import { listBits, CARDS_BY_VALUE, countBits, getLowestBit, NONE, type Mask } from '../engine/cards.ts';
import { getDrawWeight } from '../engine/piles.ts';
import type { Action, Position, Prompt } from '../engine/position.ts';
import { PROMPTS } from '../engine/powers.ts';
import { listTargetPicks, getTarget } from '../engine/steps.ts';

export interface Outcomes {
  readonly cards: number[];
  readonly probabilities: number[];
}

/** Card groupings, from coarse to fine. One card represents each group. */
const GROUPS: readonly (readonly Mask[])[] = [
  [0xffffff],
  [0x3333, 0xffcccc],
  CARDS_BY_VALUE,
  Array.from({ length: 24 }, (_, card) => 1 << card),
];

export const BY_VALUE = 2;
export const EVERY_CARD = 3;

/** Selects representative cards deterministically, without bias towards a kind. */
function hashPosition({ players: [empire, rebels] }: Position): number {
  const mixed =
    Math.imul(empire.deck ^ (empire.ready << 3), 0x9e3779b1) ^
    Math.imul(rebels.deck + rebels.ready, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 12;
}

/** Returns the set bit of `cards` at index `rotation`, modulo their count. */
function selectCard(cards: Mask, rotation: number): number {
  let remaining = cards;
  for (let skipped = rotation % countBits(cards); skipped > 0; skipped--) remaining &= remaining - 1;
  return getLowestBit(remaining);
}

/** Returns the outcomes of a reveal from the cards `among` of the target's deck. */
export function listOutcomesAmong(position: Position, among: Mask, detail: number): Outcomes {
  const player = getTarget(position);
  const [cards, weights] = [[] as number[], [] as number[]];
  let [rotation, total] = [hashPosition(position), 0];
  for (const group of GROUPS[Math.max(0, detail)] ?? []) {
    if (!(among & group)) continue;
    let weight = 0;
    for (let remaining = among & group; remaining; remaining &= remaining - 1)
      weight += getDrawWeight(player, getLowestBit(remaining));
    cards.push(selectCard(among & group, rotation++));
    weights.push(weight);
    total += weight;
  }
  return { cards, probabilities: weights.map((weight) => weight / total) };
}

export function listOutcomes(position: Position, detail: number): Outcomes {
  const { top, deck } = getTarget(position);
  return top === NONE
    ? listOutcomesAmong(position, deck & ~position.shown, detail)
    : { cards: [top], probabilities: [1] };
}

/** Returns the actions to search below the root. IG-88's two picks from a whole deck would give 400 pairs. */
export function listPrunedActions(position: Position, prompt: Prompt): Action[] {
  const { deck } = getTarget(position);
  if (prompt === PROMPTS['ig88 discard']) {
    const cards = listBits(deck);
    // The last cards of a mask are the characters, and the first are the Military cards.
    return listTargetPicks(
      position,
      1 << (cards[position.target === position.mover ? cards.length >> 1 : cards.length - 1] ?? 0),
    );
  }
  if (prompt !== PROMPTS['ig88 top']) return prompt.listActions(position);
  const { cards } = listOutcomesAmong(position, deck, BY_VALUE);
  return listTargetPicks(
    position,
    cards.reduce((mask, card) => mask | (1 << card), 0),
  );
}
