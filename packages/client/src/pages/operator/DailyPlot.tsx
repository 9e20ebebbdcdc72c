import type { Overview } from '@evr/protocol';
import { useState, type ReactElement } from 'react';
import { getDateLocale } from '../../base/i18n/date-locale.ts';
import { useLanguage, useT } from '../../base/i18n/useT.ts';

interface DailyPlotProps {
  days: Overview['days'];
  measure: 'players' | 'matches' | 'errors';
}

/** A bar chart with one bar per day. The heading shows the value of the hovered bar, or today's. */
export function DailyPlot({ days, measure }: DailyPlotProps): ReactElement {
  const t = useT();
  const dates = new Intl.DateTimeFormat(getDateLocale(useLanguage()), {
    day: 'numeric',
    month: 'short',
    timeZone: 'UTC',
  });
  const formatDay = (day = ''): string => dates.format(new Date(day));
  const [hovered, setHovered] = useState<Overview['days'][number]>();
  const shown = hovered ?? days.at(-1);
  const maxValue = Math.max(0, ...days.map((day) => day[measure]));
  const descriptions = days
    .filter((day) => day[measure] > 0)
    .map((day) => `${formatDay(day.day)}: ${day[measure]}`);
  return (
    <section className="panel daily-plot" data-measure={measure}>
      <h2>{t(`operator.plot.${measure}`)}</h2>
      <p>
        <strong>{shown?.[measure]}</strong>{' '}
        <span className="hint">{hovered ? formatDay(hovered.day) : t('operator.today')}</span>
      </p>
      <div
        className="daily-plot__bars"
        role="img"
        aria-label={descriptions.join(', ') || t('operator.plot.none')}
        onPointerLeave={() => setHovered(undefined)}
      >
        {days.map((day) => (
          <span key={day.day} onPointerEnter={() => setHovered(day)}>
            <i style={{ height: `${(100 * day[measure]) / (maxValue || 1)}%` }} />
          </span>
        ))}
      </div>
      <p className="hint daily-plot__axis">
        <span>{formatDay(days[0]?.day)}</span>
        <span>{t('operator.plot.most', { count: maxValue })}</span>
        <span>{formatDay(days.at(-1)?.day)}</span>
      </p>
    </section>
  );
}
