/** The Empire's characters. */
import { sortIds } from '../lists.ts';
import { changeInfluence, discardCard, discardFromPlay, getCardOwner, playFromTop } from '../table/board.ts';
import {
  askChoice,
  getChosenCard,
  createPromptEffect,
  createCardAnswers,
  SKIP,
  type ChoiceContext,
  type Effect,
  type Prompt,
} from '../table/choices.ts';
import {
  raiseToTop,
  refillDeck,
  retireCharacter,
  revealTopCard,
  shuffleDeck,
  returnToTop,
  getTopCard,
} from '../table/decks.ts';
import { askForNewStrategy } from '../table/strategies.ts';
import { hasCapacity, type GameState } from '../state.ts';
import { getOpponent, SIDES, type CardId } from '../types.ts';
import { createDeckPrompt, getSelectedDeck } from './kinds.ts';
import {
  createTargetedPower,
  getAllIdsInPlay,
  exhaustCards,
  getOpposingCards,
  getOwnCards,
} from './targets.ts';
import { isCharacter, getCardValue } from '../table/values.ts';

/** Boba Fett must resolve at least one of his two effects, so the exhaust is optional only after a discard. */
const boba: Record<'discard' | 'exhaust' | 'mayExhaust', Prompt> = {
  discard: {
    zone: 'play',
    getAnswers: (state, { side }) => [
      ...createCardAnswers(getOpposingCards(state, side)),
      ...(getAllIdsInPlay(state, false).length > 0 ? [SKIP] : []),
    ],
    resolve(step, context, { cards }) {
      discardFromPlay(step, cards ?? []);
      askChoice(step, context, boba, cards ? 'mayExhaust' : 'exhaust');
    },
  },
  exhaust: {
    zone: 'play',
    getAnswers: (state) => createCardAnswers(getAllIdsInPlay(state, false)),
    resolve: (step, _context, { cards }) => exhaustCards(step, cards),
  },
  mayExhaust: {
    zone: 'play',
    getAnswers: (state) => [...createCardAnswers(getAllIdsInPlay(state, false)), SKIP],
    resolve: (step, _context, { cards }) => exhaustCards(step, cards),
  },
};

const getSearchedCards = (state: GameState, context: ChoiceContext): CardId[] =>
  sortIds(state.sides[getSelectedDeck(context)].deck);

const createSearchPrompt = (resolve: Prompt['resolve']): Prompt => ({
  zone: 'deck',
  getShownCards: getSearchedCards,
  getAnswers: (state, context) => createCardAnswers(getSearchedCards(state, context)),
  resolve,
});

const ig88: Record<'deck' | 'discard' | 'top', Prompt> = {
  deck: createDeckPrompt('all', (step, context) => askChoice(step, context, ig88, 'discard')),
  discard: createSearchPrompt((step, context, answer) => {
    discardCard(step, getSelectedDeck(context), getChosenCard(answer), 'deck');
    askChoice(step, context, ig88, 'top');
  }),
  top: createSearchPrompt((step, context, answer) => {
    shuffleDeck(step, getSelectedDeck(context));
    raiseToTop(step, getSelectedDeck(context), getChosenCard(answer), context.side);
  }),
};

const getOwnTopCard = (state: GameState, { side }: ChoiceContext): CardId[] =>
  state.sides[side].deck.slice(0, 1);

const jabba: Record<'discard' | 'play', Prompt> = {
  discard: {
    zone: 'play',
    getShownCards: getOwnTopCard,
    getAnswers: (state, { side }) => [...createCardAnswers(getOwnCards(state, side)), SKIP],
    resolve(step, context, { cards = [] }) {
      discardFromPlay(step, cards);
      if (hasCapacity(step.state, context.side)) askChoice(step, context, jabba, 'play');
    },
  },
  play: {
    zone: 'none',
    getShownCards: getOwnTopCard,
    getAnswers: () => [{ option: 'play' }, SKIP],
    resolve(step, { side }, { option }) {
      if (option === 'play') playFromTop(step, side, 1);
    },
  },
};

export const EMPIRE_POWERS: Record<CardId, Effect> = {
  piett: createPromptEffect(
    'stack',
    {
      zone: 'discard',
      getAnswers: (state) => createCardAnswers(SIDES.flatMap((side) => state.sides[side].discard)),
      resolve(step, _context, answer) {
        const card = getChosenCard(answer);
        returnToTop(step, step.state.sides.empire.discard.includes(card) ? 'empire' : 'rebels', card);
      },
    },
    (table) => SIDES.some((side) => table.sides[side].discard.length > 0),
  ),

  boba: {
    hasTarget: (table, side) =>
      getOpposingCards(table, side).length + getAllIdsInPlay(table, false).length > 0,
    prompts: boba,
    start: (step, context) => askChoice(step, context, boba, 'discard'),
  },

  vader: createTargetedPower(
    'discard',
    (table) => getAllIdsInPlay(table, true),
    (step, cards) => {
      for (const card of cards) {
        if (isCharacter(card)) retireCharacter(step, getCardOwner(step.state, card), card, 'play');
        else discardFromPlay(step, [card]);
      }
    },
  ),

  palpatine: { start: (step, { side }) => askForNewStrategy(step, getOpponent(side)) },

  veers: {
    start(step, { side }) {
      refillDeck(step, side, 1);
      const discardedCard = getTopCard(step, side);
      discardCard(step, side, discardedCard, 'deck');
      const weaker = step.state.sides[getOpponent(side)].inPlay.filter(
        ({ value }) => value < getCardValue(discardedCard),
      );
      discardFromPlay(
        step,
        weaker.map(({ id }) => id),
      );
    },
  },

  tarkin: {
    hasTarget: (table, side) => table.sides[getOpponent(side)].influence > 0,
    start: (step, { side }) => changeInfluence(step, getOpponent(side), -2),
  },

  ig88: { prompts: ig88, start: (step, context) => askChoice(step, context, ig88, 'deck') },

  jabba: {
    prompts: jabba,
    start(step, context) {
      refillDeck(step, context.side, 1);
      revealTopCard(step, context.side, context.side);
      askChoice(step, context, jabba, 'discard');
    },
  },
};
