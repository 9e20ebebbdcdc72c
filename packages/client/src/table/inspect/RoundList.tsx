import { getEventCard, SIDES, type RoundResult } from '@evr/game';
import type { ReactElement } from 'react';
import { EventScene } from '../../base/art/EventScene.tsx';
import { getEventName, getSideName, getStrategyName } from '../../base/cards/names.ts';
import { useT } from '../../base/i18n/useT.ts';

export function RoundList({ rounds }: { rounds: readonly RoundResult[] }): ReactElement {
  const t = useT();
  return (
    <table className="table-rounds">
      <thead>
        <tr>
          <th scope="col">{t('table.rounds')}</th>
          {SIDES.map((side) => (
            <th key={side} scope="col" data-side={side}>
              {getSideName(t, side)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rounds.map(({ event, winner, totals, strategies }) => {
          const { objective, vp } = getEventCard(event);
          return (
            <tr key={event}>
              <th scope="row">
                <EventScene id={event} />
                {getEventName(t, event)}
                <small>{t('table.rounds.objective', { objective })}</small>
              </th>
              {SIDES.map((side) => (
                <td key={side} data-side={side} data-won={winner === side || undefined}>
                  <b>{totals[side]}</b> {winner === side && <em>{t('table.rounds.won', { vp })}</em>}
                  {totals[side] > objective && <i>{t('table.standing.over')}</i>}
                  <small>{getStrategyName(t, strategies[side])}</small>
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
