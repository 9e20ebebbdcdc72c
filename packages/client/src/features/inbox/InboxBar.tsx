import { lazy, useEffect, useLayoutEffect, useRef, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { usePreference } from '../../base/browser/preferences.ts';
import { useStore } from '../../base/browser/store.ts';
import { suspendPointerEvents } from '../../base/browser/tap-guard.ts';
import { useT } from '../../base/i18n/useT.ts';
import { findMatchAtPath } from '../../shell/inbox/auto-navigation.ts';
import { isWaiting, type Entry } from '../../shell/inbox/entries.ts';
import { inboxOpenStore, useInbox } from '../../shell/inbox/state.ts';
import { useEntries } from '../../shell/inbox/useEntries.ts';
import { Optional } from '../../shell/layout/Optional.tsx';
import { useLostSession } from '../../api/index.ts';
import { selectBarEntries } from './bar-entries.ts';
import { EntryRow } from './EntryRow.tsx';

const InboxDialog = lazy(() => import('./InboxDialog.tsx'));
const LostSessionRow = lazy(async () => ({ default: (await import('./LostSessionRow.tsx')).LostSessionRow }));

const NONE: readonly string[] = [];

/** The keys of entries hidden from the bar on this device. An entry reappears when its key changes. */
function useSnoozedKeys(
  entries: readonly Entry[],
  isLoaded: boolean,
): [readonly string[], (key: string) => void] {
  const [snoozedKeys, setSnoozedKeys] = usePreference('inboxAside', NONE);
  const latest = useRef(snoozedKeys);
  useEffect(() => void (latest.current = snoozedKeys));
  // Prune only when this tab's `entries` change: a stale tab would otherwise remove another tab's keys.
  useEffect(() => {
    const remainingKeys = latest.current.filter((key) => entries.some((entry) => entry.key === key));
    if (isLoaded && remainingKeys.length < latest.current.length) setSnoozedKeys(remainingKeys);
  }, [entries, isLoaded, setSnoozedKeys]);
  return [snoozedKeys, (key) => setSnoozedKeys([...snoozedKeys, key])];
}

/** Briefly suspends pointer events on the page when the bar's row count changes and shifts the layout. */
function useLayoutShiftGuard(rows: number): void {
  const [path] = useLocation();
  const last = useRef({ rows: 0, path });
  useLayoutEffect(() => {
    if (rows !== last.current.rows && path === last.current.path)
      suspendPointerEvents(document.getElementById('root'));
    last.current = { rows, path };
  }, [rows, path]);
}

/** Shows the most urgent inbox entries above every page. */
export function InboxBar(): ReactElement {
  const t = useT();
  const state = useInbox();
  const entries = useEntries();
  const lost = useLostSession();
  const open = useStore(inboxOpenStore);
  const [path] = useLocation();
  const isLoaded = state.readAt !== null;
  const [snoozedKeys, snoozeEntry] = useSnoozedKeys(entries, isLoaded);
  const shown = selectBarEntries(entries, snoozedKeys, {
    table: findMatchAtPath(state, path),
    listsMatches: path === '/',
    showsMatch: path.startsWith('/m/'),
  });
  const otherCount = entries.filter(
    (entry) => !shown.includes(entry) && (isWaiting(entry) || entry.kind === 'ownChallenge'),
  ).length;
  const rows = shown.length + Number(lost !== null);
  useLayoutShiftGuard(rows);

  const more = otherCount > 0 && (
    <button className="link-button" onClick={() => inboxOpenStore.set(true)}>
      {t('inbox.more', { count: otherCount })}
    </button>
  );
  return (
    <>
      {open && (
        <Optional>
          <InboxDialog />
        </Optional>
      )}
      {rows > 0 && (
        <aside className="inbox-bar" aria-label={t('inbox.bar')}>
          <ul aria-live="polite">
            {lost && (
              <Optional>
                <LostSessionRow lost={lost} />
              </Optional>
            )}
            {shown.map((entry, index) => (
              <EntryRow
                key={entry.key}
                entry={entry}
                position={index}
                onSnooze={() => snoozeEntry(entry.key)}
                extra={index === shown.length - 1 && more}
              />
            ))}
          </ul>
        </aside>
      )}
    </>
  );
}
