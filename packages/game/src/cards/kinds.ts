/** The powers of the four kinds of regular card. */
import { assertDefined } from '../lists.ts';
import { discardCard } from '../table/board.ts';
import {
  askChoice,
  getChosenCard,
  createCardAnswers,
  type ChoiceContext,
  type Effect,
  type Prompt,
} from '../table/choices.ts';
import { refillDeck, searchDeck, revealTopCard } from '../table/decks.ts';
import type { Step } from '../table/step.ts';
import type { GameState } from '../state.ts';
import { SIDES, type CardId, type Kind, type Side } from '../types.ts';
import {
  createTargetedPower,
  getAllIdsInPlay,
  createDiscardPower,
  exhaustCards,
  getOpposingCards,
  getOwnCards,
} from './targets.ts';

export const getSelectedDeck = (context: ChoiceContext): Side => assertDefined(context.deck, 'a named deck');

/** A prompt that selects a deck, refills it to two cards (K1), records the search and calls `next`. */
export function createDeckPrompt(
  depth: 'top' | 'all',
  next: (step: Step, context: ChoiceContext) => void,
): Prompt {
  return {
    zone: 'none',
    getAnswers: () => SIDES.map((option) => ({ option })),
    resolve(step, { source, side }, { option }) {
      const deck = option === 'empire' ? 'empire' : 'rebels';
      refillDeck(step, deck, 2);
      searchDeck(step, deck, side, depth);
      next(step, { source, side, deck });
    },
  };
}

const getTopTwoCards = (state: GameState, context: ChoiceContext): CardId[] =>
  state.sides[getSelectedDeck(context)].deck.slice(0, 2);

const recon: Record<'deck' | 'discard', Prompt> = {
  deck: createDeckPrompt('top', (step, context) => askChoice(step, context, recon, 'discard')),
  discard: {
    zone: 'deck',
    getShownCards: getTopTwoCards,
    getAnswers: (state, context) => createCardAnswers(getTopTwoCards(state, context)),
    resolve(step, context, answer) {
      discardCard(step, getSelectedDeck(context), getChosenCard(answer), 'deck');
      revealTopCard(step, getSelectedDeck(context), context.side);
    },
  },
};

export const KIND_POWERS: Record<Kind, Effect> = {
  military: createDiscardPower(getOpposingCards),
  diplomacy: createDiscardPower(getOwnCards),
  recon: { prompts: recon, start: (step, context) => askChoice(step, context, recon, 'deck') },
  force: createTargetedPower('exhaust', (table) => getAllIdsInPlay(table, false), exhaustCards),
};
