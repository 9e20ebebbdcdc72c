import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { Delayed } from '../../shell/layout/Delayed.tsx';
import { createLazyPage } from '../../shell/layout/createLazyPage.tsx';
import { NotFoundPage } from '../../shell/layout/NotFoundPage.tsx';
import { Page } from '../../shell/layout/Page.tsx';
import { useStore } from '../../base/browser/store.ts';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { resumeBackgroundQueries, useConnection } from '../../api/index.ts';
import { useMarkResultRead } from './attention/useMarkRead.ts';
import { LiveMatch } from './live-match.ts';
import { MatchFeed } from './network/feed.ts';
import { createSocketConnection } from './network/socket-connection.ts';
import type { Embedding } from './play/LiveMatch.tsx';
import { Invitation } from './waiting/Invitation.tsx';

const WaitingRoom = createLazyPage(() => import('./waiting/WaitingRoom.tsx'));
const Cancelled = createLazyPage(() => import('./waiting/Cancelled.tsx'));

/** The full-window screen of one match, for any status and viewer. */
export function MatchScreen({ id, ...embedding }: { id: string } & Embedding): ReactElement {
  const t = useT();
  const feed = useMemo(() => new MatchFeed(createSocketConnection(id)), [id]);
  const { matchState, presence, failure } = useStore(feed.state);
  const offline = useConnection() === 'offline';

  // Whether a visitor who saw the invitation intends to play or to watch.
  const [purpose, setPurpose] = useState<'play' | 'watch'>();
  if (!purpose && matchState?.match.status === 'open' && !matchState.match.you) setPurpose('play');

  useEffect(() => feed.start(), [feed]);
  useMarkResultRead(matchState?.match);
  // Preload the table while the invitation is shown, so that it is ready when the match starts.
  const found = matchState !== null;
  useEffect(() => {
    if (found) void LiveMatch.preload();
  }, [found]);

  // The table resumes them after its first frame.
  const expectsTable = !offline && !failure && (!matchState || Boolean(matchState.match.view));
  useEffect(() => {
    if (!expectsTable) resumeBackgroundQueries();
    return resumeBackgroundQueries;
  }, [expectsTable]);

  if (failure === 'notFound' || failure === 'malformed') return <NotFoundPage text={t('match.notFound')} />;
  if (!matchState) {
    const errorCode = offline ? 'offline' : failure;
    const waiting = (
      <Page title={t('match.title')} ownHeading>
        <div className="page__message">
          <h1 className="visually-hidden">{t('match.title')}</h1>
          <Status kind={errorCode ? 'error' : 'loading'} title={errorCode ? t('match.retrying') : undefined}>
            {errorCode ? t(`error.${errorCode}`) : t('match.loading')}
          </Status>
        </div>
      </Page>
    );
    return errorCode ? waiting : <Delayed>{waiting}</Delayed>;
  }

  const { match } = matchState;
  if (match.view)
    return (
      <LiveMatch
        key={`${id} ${match.you}`}
        feed={feed}
        matchState={matchState}
        cameToPlay={purpose === 'play'}
        {...embedding}
      />
    );
  if (match.status === 'finished') return <Cancelled />;
  if (match.you) return <WaitingRoom match={match} you={match.you} offline={offline} />;
  return (
    <Invitation
      match={match}
      presence={presence}
      offline={offline}
      watching={purpose === 'watch'}
      setWatching={(watching) => setPurpose(watching ? 'watch' : 'play')}
      onJoined={() => feed.resync()}
    />
  );
}
