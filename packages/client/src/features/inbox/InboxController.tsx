import { useEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useSearchResumption } from '../pairing/index.ts';
import { createLazyModuleHook } from '../../base/browser/lazy-module.ts';
import { useStore } from '../../base/browser/store.ts';
import { getMatchPath } from '../../base/browser/urls.ts';
import { useVisible } from '../../base/browser/useVisible.ts';
import { requestSound } from '../../base/sound/requestSound.ts';
import { useT } from '../../base/i18n/useT.ts';
import { expectChallengeMatch, expectMatch, findMatchToOpen } from '../../shell/inbox/auto-navigation.ts';
import { isWaiting, type Entry, type EntryKind } from '../../shell/inbox/entries.ts';
import { inboxOpenStore, useInbox, useInboxQuery } from '../../shell/inbox/state.ts';
import { useEntries } from '../../shell/inbox/useEntries.ts';
import { invalidateQueries, useLostSession, useUser } from '../../api/index.ts';
import { useLanguageOnServer } from '../../shell/session/useLanguageOnServer.ts';

const useBarModule = createLazyModuleHook(() => import('./InboxBar.tsx'));

/** Polling covers lost notices and moves made through another node. It is frequent while a clock runs or may start. */
const POLL_INTERVALS_MS: Partial<Record<EntryKind, number>> = {
  live: 1500,
  search: 3000,
  challenge: 10_000,
  ownChallenge: 10_000,
  ownRematch: 10_000,
  open: 20_000,
};
const DEFAULT_POLL_INTERVAL_MS = 300_000;

const AUDIBLE_KINDS: readonly EntryKind[] = ['live', 'challenge', 'rematch', 'turn'];

function usePolling(entries: readonly Entry[]): void {
  const intervals = useVisible() ? entries.flatMap(({ kind }) => POLL_INTERVALS_MS[kind] ?? []) : [];
  useInboxQuery(Math.min(DEFAULT_POLL_INTERVAL_MS, ...intervals));
}

function useAutoNavigation(entries: readonly Entry[]): void {
  const [path, navigate] = useLocation();
  const inbox = useInbox();
  const previousInbox = useRef(inbox);
  useEffect(() => {
    const before = previousInbox.current;
    previousInbox.current = inbox;
    if (before === inbox) return;
    const match = findMatchToOpen(before.readAt === null ? null : before, inbox, path);
    if (match) navigate(getMatchPath(match.id));
  }, [inbox, path, navigate]);

  // A visible tab that shows a search or a sent challenge expects its match, also after a reload.
  useEffect(() => {
    if (document.hidden) return;
    for (const entry of entries) {
      if (entry.kind === 'search') expectMatch('pairing');
      if (entry.kind === 'ownChallenge') expectChallengeMatch(entry.challenge);
    }
  }, [entries]);
}

/** Plays a sound when an entry of `AUDIBLE_KINDS` appears. */
function useNewEntrySound(entries: readonly Entry[]): void {
  const isLoaded = useInbox().readAt !== null;
  const [path] = useLocation();
  const last = useRef<{ path: string; keys: string[] } | null>(null);
  useEffect(() => {
    const keys = entries.filter(({ kind }) => AUDIBLE_KINDS.includes(kind)).map(({ key }) => key);
    const before = last.current;
    last.current = isLoaded ? { path, keys } : null;
    if (before?.path === path && keys.some((key) => !before.keys.includes(key))) requestSound('turn');
  }, [entries, isLoaded, path]);
}

/** Replaces the bar if its module failed to load. Browsers do not retry a failed dynamic import. */
function InboxBarFallback({ count }: { count: number }): ReactNode {
  const t = useT();
  if (count === 0) return null;
  return (
    <button className="button button--primary" onClick={() => location.reload()}>
      {t('inbox.open', { count })}
    </button>
  );
}

/** Keeps the inbox current on every page. The bar's module is loaded only when there is an entry. */
export function InboxController(): ReactNode {
  const userId = useUser()?.id;
  const lost = useLostSession();
  const [path] = useLocation();
  const entries = useEntries();
  const count = entries.filter(isWaiting).length;
  const open = useStore(inboxOpenStore);
  // Home lists the player's matches itself, so there only the other entries need the bar.
  const needsBar = entries.some((entry) => path !== '/' || entry.kind === 'live' || !('match' in entry));
  const bar = useBarModule(needsBar || lost !== null || open);

  // The server sends no inbox notices for a match that the player is watching, so refetch on leaving it.
  useEffect(() => (path.startsWith('/m/') ? () => invalidateQueries('GET /me/inbox') : undefined), [path]);
  usePolling(entries);
  useSearchResumption();
  useAutoNavigation(entries);
  useNewEntrySound(entries);
  useLanguageOnServer(userId);
  useEffect(() => {
    if ('setAppBadge' in navigator) navigator.setAppBadge(count).catch(() => undefined);
  }, [count]);

  if (bar === 'failed') return <InboxBarFallback count={count} />;
  return bar !== 'coming' && <bar.InboxBar />;
}
