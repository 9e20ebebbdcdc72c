import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { createLazyModuleHook } from '../../base/browser/lazy-module.ts';
import { suspendPointerEvents } from '../../base/browser/tap-guard.ts';
import { useT } from '../../base/i18n/useT.ts';
import { useEntries } from '../../shell/inbox/useEntries.ts';

const useListModule = createLazyModuleHook(() => import('./EntryList.tsx'));

const INITIAL_ROW_COUNT = 4;

/** The player's turns, unread results and other matches, for the home page. */
export function OwnMatches(): ReactNode {
  const t = useT();
  const entries = useEntries().filter((entry) => 'match' in entry);
  const list = useListModule(entries.length > 0);
  const ready = typeof list === 'object';

  // A change in the row count shifts the buttons below the list.
  const rows = ready ? Math.min(entries.length, INITIAL_ROW_COUNT + 1) : 0;
  const rowsBefore = useRef(rows);
  useLayoutEffect(() => {
    if (rows !== rowsBefore.current) suspendPointerEvents(document.querySelector('main'));
    rowsBefore.current = rows;
  }, [rows]);

  if (!ready || entries.length === 0) return null;
  return (
    <section className="panel lobby-list lobby-list--own" aria-label={t('lobby.own')}>
      <h2>
        {t('lobby.own')} <span className="tag">{entries.length}</span>
      </h2>
      <list.EntryList entries={entries} initialCount={INITIAL_ROW_COUNT} />
    </section>
  );
}
