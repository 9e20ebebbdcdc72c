/** The 24 events. */
import { listPermutations, assertDefined, sortIds } from '../lists.ts';
import { changeInfluence } from '../table/board.ts';
import { getChosenCard, createPromptEffect, createCardAnswers, type Effect } from '../table/choices.ts';
import { retireCharacter } from '../table/decks.ts';
import { emitSecretEvent } from '../table/step.ts';
import { discardStrategy, getStrategyHand, returnStrategies } from '../table/strategies.ts';
import type { GameState } from '../state.ts';
import {
  getOpponent,
  type CardId,
  type EventFacts,
  type EventId,
  type Kind,
  type Strategy,
} from '../types.ts';
import { mayRecruit } from './targets.ts';
import { isCharacter, getPowerId } from '../table/values.ts';

export interface EventCard extends EventFacts {
  readonly influence: number;
  /** Whether a card's power is banned during the Clash (C7). */
  readonly bans?: (card: CardId) => boolean;
  /** Resolved at D8, by the round's winner or loser. */
  readonly after?: { readonly by: 'winner' | 'loser'; readonly effect: Effect };
  /** The penalty on the loser's next strategy: picked at random (P3), or picked first and revealed (P4). */
  readonly nextPick?: 'chance' | 'exposed';
}

type Extras = Pick<EventCard, 'bans' | 'after' | 'nextPick'>;

const createBan = (kind: Kind): Extras => ({ bans: (card) => getPowerId(card) === kind });
const createWinnerEffect = (effect: Effect): Extras => ({ after: { by: 'winner', effect } });
const createLoserEffect = (effect: Effect): Extras => ({ after: { by: 'loser', effect } });

const losesInfluence: Effect = { start: (step, { side }) => changeInfluence(step, side, -2) };

const regainsStrategies: Effect = { start: (step, { side }) => returnStrategies(step, side) };

const getUpcomingEvents = (state: GameState): EventId[] => state.eventDeck.slice(0, 3);

const ordersEvents = createPromptEffect('order', {
  zone: 'events',
  ordered: true,
  getShownCards: getUpcomingEvents,
  getAnswers: (state) =>
    state.eventDeck.length > 0 ? listPermutations(getUpcomingEvents(state)).map((cards) => ({ cards })) : [],
  resolve(step, { side }, { cards = [] }) {
    step.state.eventDeck = [...cards, ...step.state.eventDeck.slice(cards.length)];
    step.state.foresight = { side, count: cards.length };
    emitSecretEvent(step, side, { type: 'eventsOrdered', side }, { events: cards });
  },
});

const discardsStrategy = createPromptEffect('discard', {
  zone: 'strategies',
  getAnswers: (state, { side }) => createCardAnswers(getStrategyHand(state.sides[getOpponent(side)])),
  resolve: (step, { side }, answer) =>
    discardStrategy(step, getOpponent(side), getChosenCard(answer) as Strategy),
});

/** E1: moves a character from the deck or the discard pile to the reserve. */
const retiresCharacter = createPromptEffect('retire', {
  zone: 'owned',
  getAnswers(state, { side }) {
    const { deck, discard } = state.sides[side];
    return createCardAnswers(sortIds([...deck, ...discard].filter(isCharacter)));
  },
  resolve(step, { side }, answer) {
    const card = getChosenCard(answer);
    retireCharacter(step, side, card, step.state.sides[side].discard.includes(card) ? 'discard' : 'deck');
  },
});

function defineEvent(
  id: EventId,
  objective: number,
  capacity: number,
  vp: number,
  extras?: Extras,
): EventCard {
  return { id, objective, capacity, vp, influence: 3 - vp, ...extras };
}

export const EVENT_CARDS: readonly EventCard[] = [
  defineEvent('death-star-plans', 13, 3, 2, createLoserEffect(losesInfluence)),
  defineEvent('echo-base-attack', 9, 3, 2, createBan('diplomacy')),
  defineEvent('balance-of-the-force', 7, 5, 1, createWinnerEffect(ordersEvents)),
  defineEvent('battle-of-endor', 17, 5, 3, createBan('force')),
  defineEvent('battle-of-hoth', 17, 5, 3),
  defineEvent('battle-of-yavin', 15, 4, 3),
  defineEvent('control-of-endor', 9, 2, 1),
  defineEvent('diversion', 5, 2, 1, { nextPick: 'chance' }),
  defineEvent('shield-generator', 8, 2, 2, createLoserEffect(losesInfluence)),
  defineEvent('diplomatic-freedom', 11, 3, 1),
  defineEvent('display-of-power', 10, 4, 3, createWinnerEffect(discardsStrategy)),
  defineEvent('cloud-city-duel', 21, 6, 3, {
    bans: (card) => isCharacter(card) && card !== 'luke' && card !== 'vader',
  }),
  defineEvent('tatooine-escape', 11, 3, 1),
  defineEvent('echo-base-evacuation', 15, 4, 2, createBan('recon')),
  defineEvent('fall-of-a-hero', 9, 3, 1, createLoserEffect(retiresCharacter)),
  defineEvent('heart-of-the-empire', 13, 4, 1),
  defineEvent('locate-the-base', 9, 5, 1, { nextPick: 'exposed' }),
  defineEvent('desperate-hour', 13, 4, 1, createBan('military')),
  defineEvent('hutt-negotiation', 13, 3, 3, createWinnerEffect(retiresCharacter)),
  defineEvent('cloud-city-occupation', 5, 2, 2, createWinnerEffect(mayRecruit)),
  defineEvent('rebel-uprising', 19, 6, 1, createWinnerEffect(mayRecruit)),
  defineEvent('cloud-city-rescue', 7, 3, 1),
  defineEvent('securing-yavin', 9, 2, 1),
  defineEvent('ultimate-power', 7, 3, 2, createWinnerEffect(regainsStrategies)),
];

const byId = new Map(EVENT_CARDS.map((card) => [card.id, card]));

export const EVENT_IDS: readonly EventId[] = sortIds([...byId.keys()]);

export const getEventCard = (id: EventId): EventCard => assertDefined(byId.get(id), 'a known event');

export function getEventFacts(id: EventId): EventFacts {
  const { objective, capacity, vp } = getEventCard(id);
  return { id, objective, capacity, vp };
}
