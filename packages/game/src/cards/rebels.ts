/** The Rebels' characters. */
import { sortIds, listSubsets } from '../lists.ts';
import { changeInfluence, discardFromPlay, playFromTop, putIntoPlay } from '../table/board.ts';
import {
  askChoice,
  getChosenCard,
  createPromptEffect,
  createCardAnswers,
  SKIP,
  type Effect,
  type Prompt,
} from '../table/choices.ts';
import { recruitCharacter, refillDeck, searchDeck, shuffleDeck } from '../table/decks.ts';
import { askForNewStrategy } from '../table/strategies.ts';
import { hasCapacity, getInfluenceSupply } from '../state.ts';
import { getOpponent, type Answer, type CardId } from '../types.ts';
import { exhaustCards, getOpposingCards, getOwnCards, getIdsInPlay } from './targets.ts';

const createSubsetAnswers = (count: number, ids: readonly CardId[]): Answer[] => [
  ...listSubsets(ids, 1, count).map((cards) => ({ cards })),
  SKIP,
];

const han: Record<'search', Prompt> = {
  search: {
    zone: 'deck',
    getShownCards: (state, { side }) => sortIds(state.sides[side].deck),
    getAnswers: (state, { side }) => createCardAnswers(sortIds(state.sides[side].deck)),
    resolve(step, { side }, answer) {
      putIntoPlay(step, side, getChosenCard(answer), 'deck');
      shuffleDeck(step, side);
    },
  },
};

export const REBEL_POWERS: Record<CardId, Effect> = {
  chewbacca: createPromptEffect(
    'exhaust',
    {
      zone: 'play',
      getAnswers: (state, { side }) => createSubsetAnswers(2, getIdsInPlay(state, getOpponent(side), false)),
      resolve: (step, _context, { cards }) => exhaustCards(step, cards),
    },
    (table, side) => getIdsInPlay(table, getOpponent(side), false).length > 0,
  ),

  han: {
    hasTarget: hasCapacity,
    prompts: han,
    start(step, context) {
      refillDeck(step, context.side, 1);
      searchDeck(step, context.side, context.side, 'all');
      askChoice(step, context, han, 'search');
    },
  },

  lando: createPromptEffect('swap', {
    zone: 'play',
    getAnswers: (state, { side }) => createSubsetAnswers(Infinity, getOwnCards(state, side)),
    resolve(step, { side }, { cards = [] }) {
      discardFromPlay(step, cards);
      playFromTop(step, side, cards.length);
    },
  }),

  leia: createPromptEffect(
    'summon',
    {
      zone: 'reserve',
      getAnswers(state, { side }) {
        const options = hasCapacity(state, side) ? (['play', 'shuffle'] as const) : (['shuffle'] as const);
        return state.sides[side].reserve.flatMap((card) =>
          options.map((option) => ({ cards: [card], option })),
        );
      },
      resolve(step, { side }, answer) {
        if (answer.option === 'play') putIntoPlay(step, side, getChosenCard(answer), 'reserve');
        else recruitCharacter(step, side, getChosenCard(answer));
      },
    },
    (table, side) => table.sides[side].reserveCount > 0,
  ),

  luke: createPromptEffect('discard', {
    zone: 'play',
    getAnswers(state, { side }) {
      const own = getOwnCards(state, side);
      const opposing = getOpposingCards(state, side);
      const pairs = own.flatMap((mine) => opposing.map((theirs) => ({ cards: [mine, theirs] })));
      return [...createCardAnswers(own), ...createCardAnswers(opposing), ...pairs];
    },
    resolve: (step, _context, { cards = [] }) => discardFromPlay(step, cards),
  }),

  obiwan: createPromptEffect(
    'revive',
    {
      zone: 'discard',
      getAnswers: (state, { side }) => createCardAnswers(state.sides[side].discard),
      resolve: (step, { side }, answer) => putIntoPlay(step, side, getChosenCard(answer), 'discard'),
    },
    (table, side) => hasCapacity(table, side) && table.sides[side].discard.length > 0,
  ),

  droids: { start: (step, { side }) => askForNewStrategy(step, side) },

  yoda: {
    hasTarget: (table) => getInfluenceSupply(table) > 0,
    start: (step, { side }) => changeInfluence(step, side, 1),
  },
};
