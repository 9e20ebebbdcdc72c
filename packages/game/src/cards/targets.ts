/** The cards that powers can target, and the powers that several cards share. */
import { discardFromPlay, turnCard } from '../table/board.ts';
import { createPromptEffect, createCardAnswers, SKIP, type Effect } from '../table/choices.ts';
import { recruitCharacter } from '../table/decks.ts';
import type { Step } from '../table/step.ts';
import type { PublicTable } from '../state.ts';
import { getOpponent, type CardId, type Side } from '../types.ts';

export type TargetSelector = (table: PublicTable, side: Side) => CardId[];

export const getOwnCards: TargetSelector = (table, side) => table.sides[side].inPlay.map(({ id }) => id);

export const getOpposingCards: TargetSelector = (table, side) => getOwnCards(table, getOpponent(side));

export function getIdsInPlay(table: PublicTable, side: Side, exhausted: boolean): CardId[] {
  const ids: CardId[] = [];
  for (const card of table.sides[side].inPlay) if (card.exhausted === exhausted) ids.push(card.id);
  return ids;
}

export const getAllIdsInPlay = (table: PublicTable, exhausted: boolean): CardId[] => [
  ...getIdsInPlay(table, 'empire', exhausted),
  ...getIdsInPlay(table, 'rebels', exhausted),
];

export function exhaustCards(step: Step, cards: readonly CardId[] = []): void {
  for (const card of cards) turnCard(step, card, 'exhausted');
}

/** Creates a power that calls `applyEffect` on exactly one card in play. */
export function createTargetedPower(
  name: string,
  getTargets: TargetSelector,
  applyEffect: (step: Step, cards: readonly CardId[]) => void,
): Effect {
  return createPromptEffect(
    name,
    {
      zone: 'play',
      getAnswers: (state, { side }) => createCardAnswers(getTargets(state, side)),
      resolve: (step, _context, { cards = [] }) => applyEffect(step, cards),
    },
    (table, side) => getTargets(table, side).length > 0,
  );
}

export const createDiscardPower = (getTargets: TargetSelector): Effect =>
  createTargetedPower('discard', getTargets, discardFromPlay);

/** The player may shuffle a reserve character into their deck. */
export const mayRecruit: Effect = createPromptEffect('recruit', {
  zone: 'reserve',
  getAnswers: (state, { side }) => [...createCardAnswers(state.sides[side].reserve), SKIP],
  resolve(step, { side }, { cards = [] }) {
    for (const card of cards) recruitCharacter(step, side, card);
  },
});
