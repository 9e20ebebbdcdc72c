import { useId, type ReactElement } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import {
  computeWilsonInterval,
  findSignificantDifference,
  MIN_SAMPLE_SIZE,
  type Tally,
} from '../../features/insights/index.ts';

const toCssPercent = (share: number): string => `${100 * share}%`;

function ProportionRow({ row }: { row: Tally<string> }): ReactElement {
  const t = useT();
  const { key, hits, count } = row;
  const { low, high } = computeWilsonInterval(row);
  return (
    <li>
      <bdi>{key}</bdi> <span className="hint">{t('insights.count', { hits, count })}</span>{' '}
      <span className="share-plot__track" role="img" aria-label={t('insights.interval', { low, high })}>
        <i style={{ width: toCssPercent(hits / count) }} />
        {count >= MIN_SAMPLE_SIZE && (
          <u style={{ left: toCssPercent(low), width: toCssPercent(high - low) }} />
        )}
      </span>
      <b>{count >= MIN_SAMPLE_SIZE && t('insights.share', { share: hits / count })}</b>
    </li>
  );
}

interface ProportionPlotProps {
  title: string;
  /** Describes what is counted. */
  lead: string;
  /** Each row's `key` is its label. */
  rows: readonly Tally<string>[];
}

/** A bar per proportion, with its confidence interval as an error bar. */
export function ProportionPlot({ title, lead, rows }: ProportionPlotProps): ReactElement | null {
  const t = useT();
  const heading = useId();
  const difference = findSignificantDifference(rows);
  if (rows.length === 0) return null;
  return (
    <section className="panel insight" aria-labelledby={heading}>
      <h2 id={heading}>{title}</h2>
      <p className="hint">{lead}</p>
      <ul className="share-plot">
        {rows.map((row) => (
          <ProportionRow key={row.key} row={row} />
        ))}
      </ul>
      {rows.filter(({ count }) => count >= MIN_SAMPLE_SIZE).length > 1 && (
        <p className={difference ? 'insight__finding' : 'hint'}>
          {difference ? t('insights.difference', difference) : t('insights.noDifference')}
        </p>
      )}
    </section>
  );
}
