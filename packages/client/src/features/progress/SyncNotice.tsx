import type { ReactElement } from 'react';
import { useStore } from '../../base/browser/store.ts';
import { useT } from '../../base/i18n/useT.ts';
import { flushProgress, getCurrentStore, syncResult } from './current-store.ts';

/** Warns if the latest sync failed, or left records that exceed the server's limits. */
export function SyncNotice(): ReactElement | null {
  const t = useT();
  const store = useStore(getCurrentStore());
  const { error, errorUpdatedAt, dataUpdatedAt, isFetching } = useStore(syncResult);
  // `error` is cleared when a retry starts, and the timestamps keep the notice until that succeeds.
  if (error || errorUpdatedAt > dataUpdatedAt) {
    return (
      <p className="problem" role="status">
        {t('progress.syncFailed', { count: store.countUnsyncedRows() })}{' '}
        <button className="link-button" aria-disabled={isFetching} onClick={() => void flushProgress()}>
          {t('app.retry')}
        </button>
      </p>
    );
  }
  if (store.refusedKeys.size === 0) return null;
  return (
    <p className="problem" role="status">
      {t('progress.overQuota', { count: store.refusedKeys.size })}
    </p>
  );
}
