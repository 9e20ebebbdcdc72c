import { getOpponent } from '@evr/game';
import type { ReactElement } from 'react';
import { Emblem } from '../../base/art/Emblem.tsx';
import { useT } from '../../base/i18n/useT.ts';
import type { Decision } from '../playback/steps.ts';
import { getSideWords } from '../text/sides.ts';
import { getDeceptionOutcome } from './standing.ts';

/** Full-table overlay, shown when a Deception reverses the round's result. */
export function DeceptionOverlay({ decision }: { decision: Decision }): ReactElement | null {
  const t = useT();
  const { winner } = decision.result;
  if (!winner) return null;
  const line =
    getDeceptionOutcome(decision) === 'stolen'
      ? t('twist.stolen', getSideWords(t, winner))
      : t('twist.backfired', getSideWords(t, getOpponent(winner)));
  return (
    <div className="table-twist" aria-hidden="true">
      <i />
      <span>
        <Emblem id="deception" />
      </span>
      <b>{t('twist.title')}</b>
      <p>{line}</p>
    </div>
  );
}
