import { useEffect, useState, type ReactElement } from 'react';
import { useApiQuery } from '../../api/index.ts';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { createLazyPage } from '../../shell/layout/createLazyPage.tsx';
import { MatchScreen } from '../match/MatchScreen.tsx';

const WatchFallback = createLazyPage(() => import('./WatchFallback.tsx'));

/** How long a result is shown before the next match is requested. */
const RESULT_DISPLAY_MS = 6000;
const POLL_INTERVAL_MS = 3000;

/** Shows the featured match, and then the next one. While none is running, it shows `WatchFallback`. */
export default function WatchNowPage(): ReactElement {
  const t = useT();
  const [id, setId] = useState<string | null>(null);
  const [ended, setEnded] = useState<string | null>(null);
  const [searching, setSearching] = useState(true);
  const { data, failureCount } = useApiQuery(
    'GET /featured',
    {},
    { enabled: searching, revision: ended, refetchInterval: POLL_INTERVAL_MS, gcTime: 0 },
  );
  if (searching && data?.match && data.match !== ended) {
    setId(data.match);
    setSearching(false);
  }
  if (searching && id && data?.match === null) setId(null);

  useEffect(() => {
    if (!ended) return;
    const timer = setTimeout(() => setSearching(true), RESULT_DISPLAY_MS);
    return () => clearTimeout(timer);
  }, [ended]);

  if (id) {
    const banner = (
      <div className="match-notice" role="status">
        <span className="spinner" />
        {t('watch.next')}
      </div>
    );
    return (
      <MatchScreen
        key={id}
        id={id}
        onFinished={() => setEnded(id)}
        banner={id === ended ? banner : undefined}
      />
    );
  }
  if (data || failureCount > 0) return <WatchFallback />;
  return (
    <main className="page page__message">
      <Status kind="loading" />
    </main>
  );
}
