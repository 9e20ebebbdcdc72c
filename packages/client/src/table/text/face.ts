import { getEventCard, type CardId, type EventId, type Side, type Strategy } from '@evr/game';
import {
  getCardName,
  getEventName,
  getEventText,
  getPowerText,
  getStrategyName,
  getStrategyText,
} from '../../base/cards/names.ts';
import type { Translate } from '../../base/i18n/useT.ts';

/** A face-up resource, strategy or event card. */
export type Face =
  | { readonly kind: 'card'; readonly id: CardId; readonly exhausted?: boolean }
  | { readonly kind: 'strategy'; readonly id: Strategy; readonly side: Side }
  | { readonly kind: 'event'; readonly id: EventId };

export const toCardFaces = (ids: readonly CardId[]): Face[] => ids.map((id) => ({ kind: 'card', id }));

export function getFaceName(t: Translate, face: Face): string {
  if (face.kind === 'card') return getCardName(t, face.id);
  return face.kind === 'strategy' ? getStrategyName(t, face.id) : getEventName(t, face.id);
}

export function getFaceText(t: Translate, face: Face): string {
  if (face.kind === 'card') return getPowerText(t, face.id);
  if (face.kind === 'strategy') return getStrategyText(t, face.id);
  const { objective, capacity, vp, influence } = getEventCard(face.id);
  return `${t('table.event.facts', { objective, capacity, vp, influence })} ${getEventText(t, face.id)}`;
}
