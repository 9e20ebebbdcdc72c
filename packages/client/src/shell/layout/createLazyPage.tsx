import { useEffect, type ComponentType, type ReactNode } from 'react';
import { createStore, useStore } from '../../base/browser/store.ts';
import { LoadingPage } from './LoadingPage.tsx';

const RELOADED_AT = 'evr.reloadedAt';
const MIN_RELOAD_INTERVAL_MS = 30_000;

/** Reloads the page, at most once per `MIN_RELOAD_INTERVAL_MS`. Returns whether it did. */
export function reloadOnce(): boolean {
  try {
    if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < MIN_RELOAD_INTERVAL_MS) return false;
    sessionStorage.setItem(RELOADED_AT, String(Date.now()));
  } catch {
    return false;
  }
  location.reload();
  return true;
}

export type LazyPage<Props = object> = ComponentType<Props> & {
  /** Loads the page's module in advance. Never rejects. */
  preload: () => Promise<void>;
};

/**
 * Creates a lazily loaded page. It avoids Suspense, which shows a fallback for at least 300 ms. A failed import
 * reloads the document: a new release may have removed the chunk, and browsers do not retry a failed module.
 */
export function createLazyPage<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): LazyPage<Props> {
  const moduleStore = createStore<{ Loaded: ComponentType<Props> } | { error: unknown } | null>(null);

  async function fetchPage(): Promise<void> {
    const page = await load();
    if (!moduleStore.get()) moduleStore.set({ Loaded: page.default });
  }

  function handleLoadError(error: unknown): void {
    if (!(navigator.onLine && reloadOnce())) moduleStore.set({ error });
  }

  function Page(props: Props): ReactNode {
    const loaded = useStore(moduleStore);
    useEffect(() => {
      if (!loaded) fetchPage().catch(handleLoadError);
    }, [loaded]);
    if (loaded && 'error' in loaded) throw loaded.error;
    if (loaded) return <loaded.Loaded {...props} />;
    return <LoadingPage />;
  }

  return Object.assign(Page, { preload: () => fetchPage().catch(() => undefined) });
}
