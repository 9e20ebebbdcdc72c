import { getEventCard, getOpponent, type Side } from '@evr/game';
import type { ReactElement } from 'react';
import { EventScene } from '../../base/art/EventScene.tsx';
import { getEventName } from '../../base/cards/names.ts';
import { useT } from '../../base/i18n/useT.ts';
import { getRoleWords, getSideWords } from '../text/sides.ts';
import type { TurningPoint } from './highlights.ts';

export function TurningPointCard({ point, winner }: { point: TurningPoint; winner: Side }): ReactElement {
  const t = useT();
  const { kind, number, round } = point;
  const values = {
    vp: getEventCard(round.event).vp,
    total: round.totals[winner],
    other: round.totals[getOpponent(winner)],
    ...getRoleWords(t, 'loser', getOpponent(winner)),
  };
  return (
    <div className="table-turning" data-hint="turning-point">
      <EventScene id={round.event} />
      <p>
        <small>{t('finale.turningPoint', { round: number })}</small>
        <b>{getEventName(t, round.event)}</b>
        {t(`finale.turned.${kind}`, { ...getSideWords(t, winner), ...values })}
      </p>
    </div>
  );
}
