/** Updates a view with one event. It needs no rules, because an event describes everything that it changes. */
import { createCardInPlay, setCardExhausted } from '../table/values.ts';
import type { Disclosure, GameEvent } from '../events.ts';
import { sortIds, removeItem } from '../lists.ts';
import { getWaitingSides } from '../rules/legal.ts';
import { CHARACTERS_PICKED, getTotal } from '../state.ts';
import { mapSides, SIDES, type CardId } from '../types.ts';
import type { SideView, View } from './view.ts';

type CardZone = 'play' | 'deck' | 'discard' | 'reserve';

/** `card` is undefined if it is hidden from this viewer, in which case the zone's contents are hidden too. */
function removeCard(side: SideView, from: CardZone, card: CardId | undefined): void {
  if (from === 'play') side.inPlay = side.inPlay.filter(({ id }) => id !== card);
  if (from === 'discard') side.discard = side.discard.filter((id) => id !== card);
  if (from === 'reserve') {
    side.reserveCount--;
    side.reserve &&= removeItem(side.reserve, card ?? '');
  }
  if (from === 'deck') {
    side.deckCount--;
    side.deckCards &&= removeItem(side.deckCards, card ?? '');
    side.knownTop = null;
  }
}

function addToDeck(side: SideView, card: CardId | undefined): void {
  side.deckCount++;
  if (card) side.deckCards &&= sortIds([...side.deckCards, card]);
}

function recruitCharacter(side: SideView, card: CardId | undefined): void {
  removeCard(side, 'reserve', card);
  addToDeck(side, card);
}

function revealAll(view: View, { eventDeck, sides }: Disclosure): void {
  view.knownEvents = eventDeck;
  for (const side of SIDES) {
    const { deck, reserve, strategy } = sides[side];
    Object.assign(view.sides[side], {
      deckCards: sortIds(deck),
      knownTop: deck[0] ?? null,
      reserve,
      strategy,
      asked: null,
    });
  }
}

function applySideEvent(view: View, event: Extract<GameEvent, { side: unknown }>): void {
  const side = view.sides[event.side];
  switch (event.type) {
    case 'turn':
      view.turn = event.side;
      side.turns++;
      side.asked = { kind: 'turn' };
      return;
    case 'strategyAsked':
      view.sides[event.by].asked = { kind: 'strategy', side: event.side };
      return;
    case 'chose':
      view.choice = side.asked = null;
      return;
    case 'charactersPicked':
      for (let index = 0; index < CHARACTERS_PICKED; index++) recruitCharacter(side, event.cards?.[index]);
      side.picked = true;
      side.asked = null;
      return;
    case 'balanceMoved':
      view.balance = event.side;
      return;
    case 'eventsOrdered':
      view.knownEvents = event.events ?? [];
      return;
    case 'strategyPicked':
      if (event.by !== 'chance') view.sides[event.by].asked = null;
      side.picked = true;
      side.strategy = event.strategy ?? null;
      return;
    case 'strategyLearned':
    case 'strategyShown':
      side.strategy = event.strategy ?? side.strategy;
      return;
    case 'strategyDiscarded':
      side.usedStrategies = [...side.usedStrategies, event.strategy];
      side.picked = false;
      side.strategy = null;
      return;
    case 'strategiesReturned':
      side.usedStrategies = [];
      return;
    case 'played':
      removeCard(side, event.from, event.card);
      side.inPlay = [...side.inPlay, createCardInPlay(event.card, false)];
      side.asked = null;
      view.passed = false;
      return;
    case 'used':
    case 'readied':
    case 'exhausted':
      side.inPlay = setCardExhausted(side.inPlay, event.card, event.type !== 'readied');
      side.asked = null;
      view.passed = false;
      return;
    case 'passed':
      side.asked = null;
      view.passed = true;
      return;
    case 'discarded':
      removeCard(side, event.from, event.card);
      side.discard = [...side.discard, event.card];
      return;
    case 'influence':
      side.influence += event.change;
      return;
    case 'refilled':
      for (const card of side.discard) addToDeck(side, card);
      side.discard = [];
      return;
    case 'shuffled':
    case 'searched':
      side.knownTop = null;
      return;
    case 'topSeen':
      side.knownTop = event.card ?? side.knownTop;
      return;
    case 'stacked':
      removeCard(side, 'discard', event.card);
      addToDeck(side, event.card);
      side.knownTop = event.card;
      return;
    case 'recruited':
      return recruitCharacter(side, event.card);
    case 'retired':
      removeCard(side, event.from, event.card);
      side.reserveCount++;
      if (event.card) side.reserve &&= sortIds([...side.reserve, event.card]);
      return;
    case 'fizzled':
      return;
    default:
      return event satisfies never;
  }
}

function applyTableEvent(view: View, event: Exclude<GameEvent, { side: unknown }>): void {
  switch (event.type) {
    case 'choiceAsked':
      view.choice = event.choice;
      view.sides[event.choice.side].asked = { kind: 'choose' };
      return;
    case 'roundStarted':
      Object.assign(view, { phase: 'planning', round: event.round, event: event.event });
      view.knownEvents = view.knownEvents.slice(1);
      for (const side of SIDES) view.sides[side].picked = false;
      return;
    case 'clashStarted':
      view.phase = 'clash';
      return;
    case 'dominanceStarted':
      Object.assign(view, { phase: 'dominance', turn: null, passed: false });
      for (const side of SIDES) view.sides[side].turns = 0;
      return;
    case 'roundDecided':
      view.rounds = [...view.rounds, event.result];
      if (event.result.winner) view.sides[event.result.winner].vp += view.event?.vp ?? 0;
      return;
    case 'tableCleared':
      for (const side of Object.values(view.sides)) {
        side.discard = [...side.discard, ...side.inPlay.map(({ id }) => id)];
        side.inPlay = [];
      }
      return;
    case 'ended':
      Object.assign(view, { phase: 'over', result: event.result, choice: null, turn: null });
      return revealAll(view, event.disclosure);
    default:
      return event satisfies never;
  }
}

export function advance(before: View, event: GameEvent): View {
  const view = { ...before, sides: mapSides((side) => ({ ...before.sides[side] })) };
  if ('side' in event) applySideEvent(view, event);
  else applyTableEvent(view, event);
  for (const side of SIDES) view.sides[side].total = getTotal(view.sides[side]);
  view.waitingFor = getWaitingSides(view);
  return view;
}

export const advanceAll = (view: View, events: readonly GameEvent[]): View => events.reduce(advance, view);
