import type { View } from '@evr/game';
import type { Translate } from '../../base/i18n/useT.ts';
import { getSidesAtMatchPoint } from '../playback/match-point.ts';
import { getSideWords } from './sides.ts';

/** Describes which sides are at match point. Null if neither is. */
export function describeMatchPoint(t: Translate, view: View): string | null {
  const [side, other] = getSidesAtMatchPoint(view);
  if (!side) return null;
  return other ? t('matchPoint.both') : t('matchPoint.one', getSideWords(t, side));
}
