import { useId, type ReactElement, type ReactNode } from 'react';
import { getDateLocale } from '../../base/i18n/date-locale.ts';
import { useLanguage, useT } from '../../base/i18n/useT.ts';
import {
  computeMovingProportions,
  computeProportion,
  sumProportions,
  MIN_SAMPLE_SIZE,
} from '../../features/insights/index.ts';

/** More points than this overlap on a phone screen. */
const MAX_POINTS = 50;

export interface TrendPoint {
  readonly at: number;
  readonly hits: number;
  readonly count: number;
}

function Plot({ points }: { points: readonly TrendPoint[] }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const shares = points.map((point) => computeProportion([point]));
  const axisMax = Math.max(0.1, Math.ceil(10 * Math.max(...shares)) / 10);
  const toCoordinates = (share: number, index: number): string =>
    `${(100 * index) / (points.length - 1)} ${100 - (100 * share) / axisMax}`;
  const change = {
    first: computeProportion(points.slice(0, MIN_SAMPLE_SIZE)),
    last: computeProportion(points.slice(-MIN_SAMPLE_SIZE)),
    count: MIN_SAMPLE_SIZE,
  };
  const formatDate = (point?: TrendPoint): string =>
    new Date(point?.at ?? 0).toLocaleDateString(getDateLocale(language), { day: 'numeric', month: 'short' });
  return (
    <figure className="trend-plot">
      <div className="trend-plot__scale" aria-hidden="true">
        {[axisMax, axisMax / 2, 0].map((share) => (
          <span key={share}>{t('insights.share', { share })}</span>
        ))}
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={t('insights.trend', change)}
      >
        <path className="trend-plot__grid" d="M0 0H100M0 50H100M0 100H100" />
        <path
          className="trend-plot__dots"
          d={shares.map((share, index) => `M${toCoordinates(share, index)}h.01`).join('')}
        />
        <path
          className="trend-plot__line"
          d={`M${computeMovingProportions(points).map(toCoordinates).join('L')}`}
        />
      </svg>
      <div className="trend-plot__days" aria-hidden="true">
        <span>{formatDate(points[0])}</span>
        <span>{formatDate(points.at(-1))}</span>
      </div>
      <figcaption className="hint">{t('insights.trend.legend', { count: MIN_SAMPLE_SIZE })}</figcaption>
    </figure>
  );
}

interface TrendPlotProps {
  title: string;
  lead: string;
  /** One for each match, oldest first. */
  points: readonly TrendPoint[];
  children?: ReactNode;
}

/** Plots a proportion per match over time. */
export function TrendPlot({ title, lead, points, children }: TrendPlotProps): ReactElement {
  const t = useT();
  const heading = useId();
  return (
    <section className="panel insight" aria-labelledby={heading}>
      <h2 id={heading}>{title}</h2>
      <p className="hint">{lead}</p>
      {points.length >= MIN_SAMPLE_SIZE ? (
        <Plot points={points.slice(-MAX_POINTS)} />
      ) : (
        points.length > 0 && <p className="trend-plot__few">{t('insights.count', sumProportions(points))}</p>
      )}
      {children}
    </section>
  );
}
