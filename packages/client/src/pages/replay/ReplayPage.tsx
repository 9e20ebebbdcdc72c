import { parseReplay, type Replay } from '@evr/protocol';
import { useMemo, useState, type ReactElement } from 'react';
import { Link, useLocation, useParams, useSearch } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { useApiQuery } from '../../api/index.ts';
import { Page } from '../../shell/layout/Page.tsx';
import { getMatchPath } from '../../base/browser/urls.ts';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { decodeShareCode, REPLAY_ID_PREFIX } from '../../features/device-matches/index.ts';
import { DeviceReplay, MissingReplay, StoredReplay } from './DeviceReplay.tsx';
import {
  formatLoadFailure,
  loadOpenedReplay,
  saveOpenedReplay,
  useServerReplay,
} from '../../features/replay-file/index.ts';
import { ReplayFilePicker } from './ReplayFilePicker.tsx';
import { ReplayViewer } from './ReplayViewer.tsx';

function ServerReplay({ id }: { id: string }): ReactElement {
  const t = useT();
  const [loaded, retry] = useServerReplay(id);
  // A replay has no user ids, so the user's seat is read from the match.
  const match = useApiQuery('GET /matches/:id', { params: { id } }, { staleTime: Infinity });
  // Never reset, so that a later request does not unmount the viewer.
  const [hasMatchResponse, setHasMatchResponse] = useState(false);
  if (!hasMatchResponse && (match.isFetched || match.failureCount > 0)) setHasMatchResponse(true);
  if (loaded && 'replay' in loaded && hasMatchResponse) {
    return <ReplayViewer replay={loaded.replay} matchId={id} playedSide={match.data?.you ?? undefined} />;
  }
  const failure = loaded && 'failure' in loaded ? loaded.failure : null;
  const cause = failure?.cause;
  return (
    <Page title={t('replay.title')} narrow>
      {failure ? (
        <Status
          kind={cause === 'notFinished' ? 'empty' : 'error'}
          onRetry={cause === 'notFound' || cause === 'notFinished' ? undefined : retry}
          action={
            <Link className="button" href={cause === 'notFinished' ? getMatchPath(id) : '/'}>
              {t(cause === 'notFinished' ? 'replay.toMatch' : 'app.toHome')}
            </Link>
          }
        >
          {formatLoadFailure(t, failure)}
        </Status>
      ) : (
        <Status kind="loading" />
      )}
    </Page>
  );
}

function FileReplay(): ReactElement {
  const [, navigate] = useLocation();
  const choosing = new URLSearchParams(useSearch()).has('open');
  const [loaded, setLoaded] = useState(() => parseReplay(loadOpenedReplay()));

  function handleOpen(replay: Replay): void {
    saveOpenedReplay(replay);
    setLoaded({ replay });
    navigate('/replay', { replace: true });
  }

  return 'replay' in loaded && !choosing ? (
    <ReplayViewer replay={loaded.replay} />
  ) : (
    <ReplayFilePicker onOpen={handleOpen} />
  );
}

function SharedReplay({ code }: { code: string }): ReactElement {
  const match = useMemo(() => decodeShareCode(code), [code]);
  return match ? <DeviceReplay match={match} /> : <MissingReplay reason="link" />;
}

export default function ReplayPage(): ReactElement {
  const { id } = useParams<{ id?: string }>();
  const code = useLocationProperty(() => location.hash).slice(1);
  if (id?.startsWith(REPLAY_ID_PREFIX))
    return <StoredReplay key={id} id={id.slice(REPLAY_ID_PREFIX.length)} />;
  if (id) return <ServerReplay key={id} id={id} />;
  return code ? <SharedReplay key={code} code={code} /> : <FileReplay />;
}
