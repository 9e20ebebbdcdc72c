import type { GameEvent } from '@evr/game';
import { memo, type ReactElement } from 'react';
import { useAutoScroll } from '../../base/browser/useAutoScroll.ts';
import { useT } from '../../base/i18n/useT.ts';
import { describeEvent } from '../text/describe.ts';

const LogEntry = memo(function LogEntry({ event }: { event: GameEvent }): ReactElement | null {
  const text = describeEvent(useT(), event);
  if (!text) return null;
  return (
    <li data-type={event.type} data-side={'side' in event ? event.side : undefined}>
      {text}
    </li>
  );
});

/** The event log. It scrolls to the newest entry unless the user has scrolled up. */
export const Log = memo(function Log({ events }: { events: readonly GameEvent[] }): ReactElement {
  const t = useT();
  const ref = useAutoScroll();
  return (
    <div ref={ref} className="table-log" role="group" aria-label={t('table.log')} tabIndex={0}>
      {events.length === 0 && <p className="hint">{t('table.log.empty')}</p>}
      <ol>
        {events.map((event, index) => (
          <LogEntry key={index} event={event} />
        ))}
      </ol>
    </div>
  );
});
