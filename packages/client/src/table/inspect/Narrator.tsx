import type { GameEvent, View } from '@evr/game';
import { memo, useState, type ReactElement } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import { describeEvent } from '../text/describe.ts';
import { describeTable } from '../text/summary.ts';

const MAX_LINES = 20;

/** ARIA live regions that announce each event as it is shown, and a summary of the table on request. */
export const Narrator = memo(function Narrator({
  view,
  events,
}: {
  view: View;
  events: readonly GameEvent[];
}): ReactElement {
  const t = useT();
  const [initialEventCount] = useState(events.length);
  const [summary, setSummary] = useState({ count: 0, text: '' });
  const first = Math.max(initialEventCount, events.length - MAX_LINES);
  const announceSummary = (): void =>
    setSummary({ count: summary.count + 1, text: describeTable(t, view).join(' ') });
  return (
    <>
      <button className="button table-narrator" onClick={announceSummary}>
        {t('table.summary.read')}
      </button>
      <div className="visually-hidden" role="log" data-hint="narrator">
        {events.slice(first).map((event, index) => (
          <p key={first + index}>{describeEvent(t, event)}</p>
        ))}
      </div>
      <div className="visually-hidden" aria-live="polite" data-hint="summary">
        <p key={summary.count}>{summary.text}</p>
      </div>
    </>
  );
});
