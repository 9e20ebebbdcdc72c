/** Localised descriptions of events and moves, for the log, screen readers and the coach. */
import {
  CARDS,
  getEventCard,
  EVENT_IDS,
  type GameEvent,
  type Move,
  type OptionWord,
  type Strategy,
} from '@evr/game';
import { formatList } from '@evr/i18n';
import { getCardName, getEventName, getStrategyName } from '../../base/cards/names.ts';
import type { Translate } from '../../base/i18n/useT.ts';
import { getRoleWords, getSideWords } from './sides.ts';
import { describeResult, describeVerdictReason } from './verdict.ts';

type SideEvent = Extract<GameEvent, { side: unknown }>;

/** The name of a card, event or strategy id. */
function getItemName(t: Translate, id: string): string {
  if (CARDS.some((card) => card.id === id)) return getCardName(t, id);
  return EVENT_IDS.includes(id) ? getEventName(t, id) : getStrategyName(t, id as Strategy);
}

const joinItemNames = (t: Translate, ids: readonly string[] = []): string =>
  formatList(
    t,
    ids.map((id) => getItemName(t, id)),
  );

/** The suffix of the event's `table.log.` message key, and the message's values other than the side. */
function getEventMessage(t: Translate, event: SideEvent): [string, Record<string, string | number>?] | null {
  const cardValues = 'card' in event && event.card ? { card: getCardName(t, event.card) } : undefined;
  switch (event.type) {
    case 'turn':
    case 'strategyAsked':
    case 'shuffled':
      return null;
    case 'chose':
      return event.skipped ? ['declined'] : null;
    case 'charactersPicked':
      return event.cards
        ? ['charactersPicked.known', { cards: joinItemNames(t, event.cards) }]
        : [event.type];
    case 'eventsOrdered':
      return event.events
        ? ['eventsOrdered.known', { events: joinItemNames(t, event.events) }]
        : [event.type];
    case 'strategyPicked': {
      if (event.by === 'chance') return ['strategyPicked.chance'];
      const key = event.by === event.side ? 'strategyPicked' : 'strategyPicked.other';
      const byWords = getRoleWords(t, 'by', event.by);
      return event.strategy
        ? [`${key}.known`, { ...byWords, strategy: getStrategyName(t, event.strategy) }]
        : [key, byWords];
    }
    case 'strategyLearned':
    case 'strategyShown':
    case 'strategyDiscarded':
      return event.strategy ? [event.type, { strategy: getStrategyName(t, event.strategy) }] : null;
    case 'played':
    case 'discarded':
      return [`${event.type}.${event.from}`, cardValues];
    case 'fizzled':
      return [`fizzled.${event.why}`, cardValues];
    case 'influence':
      return [event.change > 0 ? 'influence.gained' : 'influence.lost', { count: Math.abs(event.change) }];
    case 'searched':
      return [
        `searched.${event.depth}`,
        { ...getRoleWords(t, 'by', event.by), own: String(event.by === event.side) },
      ];
    case 'topSeen':
      return cardValues ? [event.type, cardValues] : null;
    case 'recruited':
    case 'retired':
      return cardValues ? [`${event.type}.known`, cardValues] : [event.type];
    case 'balanceMoved':
    case 'strategiesReturned':
    case 'used':
    case 'exhausted':
    case 'readied':
    case 'passed':
    case 'refilled':
    case 'stacked':
      return [event.type, cardValues];
  }
}

/** One or two sentences, or null for an event that is omitted from the log. */
export function describeEvent(t: Translate, event: GameEvent): string | null {
  if ('side' in event) {
    const message = getEventMessage(t, event);
    return message && t(`table.log.${message[0]}`, { ...getSideWords(t, event.side), ...message[1] });
  }
  switch (event.type) {
    case 'choiceAsked':
    case 'tableCleared':
      return null;
    case 'roundStarted': {
      const { id, objective } = event.event;
      return t('table.log.roundStarted', { round: event.round, event: getEventName(t, id), objective });
    }
    case 'clashStarted':
    case 'dominanceStarted':
      return t(`table.log.${event.type}`);
    case 'roundDecided': {
      const { winner, event: id } = event.result;
      const outcome = winner
        ? t('table.log.roundWon', { ...getSideWords(t, winner), vp: getEventCard(id).vp })
        : t('table.log.roundDrawn');
      return `${describeVerdictReason(t, event)} ${outcome}`;
    }
    case 'ended':
      return describeResult(t, event.result);
  }
}

/** The label of a choice's option. An option that is a side refers to that side's deck. */
export const describeOption = (t: Translate, option: OptionWord): string =>
  option === 'empire' || option === 'rebels'
    ? t('table.pile.deck.title', getSideWords(t, option))
    : t(`table.option.${option}`);

/** A move as an instruction, such as "Use Yoda". */
export function describeMove(t: Translate, move: Move): string {
  switch (move.type) {
    case 'play':
    case 'pass':
      return t(`table.move.${move.type}`);
    case 'use':
    case 'ready':
      return t(`table.move.${move.type}`, { card: getCardName(t, move.card) });
    case 'characters':
      return t('table.move.choose', { cards: joinItemNames(t, move.cards) });
    case 'strategy':
      return t('table.move.strategy', {
        ...getSideWords(t, move.side),
        strategy: getStrategyName(t, move.strategy),
      });
    case 'choose': {
      const cards = joinItemNames(t, move.cards);
      if (!move.option) return t('table.move.choose', { cards });
      const option = describeOption(t, move.option);
      return cards ? t('table.move.chooseWith', { cards, option }) : option;
    }
  }
}
