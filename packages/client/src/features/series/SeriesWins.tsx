import type { ReactElement } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import './series-wins.css';

/** Renders one marker per win needed for the series, with the first `wins` filled. */
export function SeriesWins({ wins, bestOf }: { wins: number; bestOf: number }): ReactElement {
  const label = useT()('series.winsOf', { wins, bestOf });
  return (
    <span className="series-wins" role="img" aria-label={label} title={label}>
      {Array.from({ length: Math.ceil(bestOf / 2) }, (_, index) => (
        <span key={index} data-won={index < wins} />
      ))}
    </span>
  );
}
