import type { CSSProperties, ReactElement } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import type { Odds } from './odds.ts';

/** A histogram of the totals that a Play can produce, by card count. */
export function OddsChart({ odds }: { odds: Odds }): ReactElement {
  const t = useT();
  const { outcomes, over, cards, basis } = odds;
  const maxCardCount = Math.max(...outcomes.map((outcome) => outcome.cards));
  const label = [
    t(`table.odds.${basis}`, { over, cards }),
    ...outcomes.map(({ total, cards: count }) => t('table.odds.outcome', { total, count, cards })),
  ].join(' ');
  return (
    <div className="table-spread" role="img" aria-label={label} title={label} data-hint="odds">
      {outcomes.map((outcome) => (
        <span key={outcome.total} data-over={outcome.over || undefined}>
          <small>×{outcome.cards}</small>
          <i style={{ '--share': outcome.cards / maxCardCount } as CSSProperties} />
          <b>{outcome.total}</b>
        </span>
      ))}
    </div>
  );
}
