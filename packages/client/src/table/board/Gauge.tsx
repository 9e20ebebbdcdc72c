import { getOpponent, type Side, type View } from '@evr/game';
import { memo, type CSSProperties, type ReactElement } from 'react';
import { SideMark } from '../../base/art/SideMark.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { getAssaultBonus } from '../help/odds.ts';
import type { Showdown } from '../playback/queue.ts';
import { getSideWords } from '../text/sides.ts';

interface LaneProps {
  side: Side;
  total: number;
  /** The known Direct Assault bonus, which is added at Dominance. */
  bonus: number;
  objective: number;
  passed: boolean;
}

function Lane({ side, total, bonus, objective, passed }: LaneProps): ReactElement {
  const t = useT();
  const excess = total + bonus - objective;
  const key = excess <= 0 ? (excess === 0 ? 'exact' : 'left') : bonus > 0 ? 'overWithBonus' : 'over';
  const note = t(`table.gauge.${key}`, { count: Math.abs(excess) });
  return (
    <div
      className="table-gauge__lane"
      role="img"
      aria-label={t('table.gauge.lane', { ...getSideWords(t, side), total, objective, bonus, note })}
      data-side={side}
      data-over={excess > 0 || undefined}
      style={{ '--total': total, '--bonus': bonus } as CSSProperties}
    >
      <span className="table-gauge__total">
        <SideMark side={side} />
        <b key={total}>{total}</b>
      </span>
      <span className="table-gauge__track">
        <i className="table-gauge__fill" />
        {bonus > 0 && <i className="table-gauge__bonus">+{bonus}</i>}
        <span className="table-gauge__notes">
          {total > 0 && <span className="table-gauge__note">{note}</span>}
          {passed && <span className="table-gauge__passed">{t('table.passed')}</span>}
        </span>
      </span>
    </div>
  );
}

interface GaugeProps {
  view: View;
  bottom: Side;
  showdown: Showdown | null;
}

/** Both totals as bars on one scale, with a marker at the objective. */
export const Gauge = memo(function Gauge({ view, bottom, showdown }: GaugeProps): ReactElement | null {
  const t = useT();
  if (!view.event) return null;
  const { objective } = view.event;
  const decided =
    view.rounds.length === view.round &&
    view.sides.empire.inPlay.length + view.sides.rebels.inPlay.length > 0;
  const counted = showdown?.decision?.result.totals ?? (decided ? view.rounds.at(-1)?.totals : undefined);
  const scale = objective + Math.max(2, Math.round(objective / 4));
  return (
    <div
      className="table-gauge"
      data-hint="gauge"
      style={{ '--objective': objective, '--scale': scale } as CSSProperties}
    >
      {[getOpponent(bottom), bottom].map((side) => (
        <Lane
          key={side}
          side={side}
          objective={objective}
          passed={view.passed && view.turn === getOpponent(side)}
          total={counted?.[side] ?? view.sides[side].total}
          bonus={counted || view.phase === 'planning' ? 0 : getAssaultBonus(view, side)}
        />
      ))}
      <span className="table-gauge__goal" aria-hidden="true">
        <span>
          <b>{objective}</b>
          <small>{t('card.objective')}</small>
        </span>
      </span>
    </div>
  );
});
