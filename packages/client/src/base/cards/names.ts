/** Localised card texts, by id. */
import {
  EVENT_IDS,
  isCharacter,
  getPowerId,
  STRATEGIES,
  getCardValue,
  type CardId,
  type EventId,
  type Side,
} from '@evr/game';
import type { Translate } from '../i18n/useT.ts';

/** The title printed on a card: a character's name, or a regular card's kind. `id` may also be a kind. */
export const getPowerName = (t: Translate, id: CardId): string => t(`power.${getPowerId(id)}.name`);

/** The abbreviated name for a small card, such as "Vader". */
export const getPowerLabel = (t: Translate, id: CardId): string => t(`power.${getPowerId(id)}.label`);

export const getPowerText = (t: Translate, id: CardId): string => t(`power.${getPowerId(id)}.text`);

export const getPowerSummary = (t: Translate, id: CardId): string => t(`power.${getPowerId(id)}.short`);

/** A name that is unique within the card's side, such as "Recon 4" or "Yoda". */
export const getCardName = (t: Translate, id: CardId): string =>
  isCharacter(id)
    ? t(`card.${id}.name`)
    : t('card.regular', { kind: getPowerName(t, id), value: getCardValue(id) });

export const getStrategyName = (t: Translate, id: string): string => t(`strategy.${id}.name`);

export const getStrategyLabel = (t: Translate, id: string): string => t(`strategy.${id}.label`);

export const getStrategyText = (t: Translate, id: string): string => t(`strategy.${id}.text`);

export const getStrategySummary = (t: Translate, id: string): string => t(`strategy.${id}.short`);

export const getEventName = (t: Translate, id: EventId): string => t(`event.${id}.name`);

export const getEventText = (t: Translate, id: EventId): string => t(`event.${id}.text`);

export const getSideName = (t: Translate, side: Side): string => t(`side.${side}`);

/** The name of a choice's source: a kind, a character, a strategy or an event. */
export function getSourceName(t: Translate, id: string): string {
  if (EVENT_IDS.includes(id)) return getEventName(t, id);
  return STRATEGIES.some((strategy) => strategy === id) ? getStrategyName(t, id) : getPowerName(t, id);
}
