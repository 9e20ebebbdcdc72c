import { useState, type ReactElement, type ReactNode } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import type { Entry } from '../../shell/inbox/entries.ts';
import { EntryRow, type EntryRowProps } from './EntryRow.tsx';

const PAGE_SIZE = 20;

interface EntryListProps extends Pick<EntryRowProps, 'Headline'> {
  entries: readonly Entry[];
  /** The number of entries rendered before "Show more". */
  initialCount?: number;
  renderExtra?: (entry: Entry) => ReactNode;
}

export function EntryList({
  entries,
  initialCount = PAGE_SIZE,
  renderExtra,
  Headline,
}: EntryListProps): ReactElement {
  const t = useT();
  const [count, setCount] = useState(initialCount);
  return (
    <>
      <ul className="inbox-list">
        {entries.slice(0, count).map((entry, index) => (
          <EntryRow
            key={entry.key}
            entry={entry}
            position={index}
            extra={renderExtra?.(entry)}
            Headline={Headline}
          />
        ))}
      </ul>
      {entries.length > count && (
        <button className="button button--quiet" onClick={() => setCount(count + PAGE_SIZE)}>
          {t('app.more')}
        </button>
      )}
    </>
  );
}
