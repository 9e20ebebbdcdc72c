import { lazy, useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useConnection, useSite } from '../../api/index.ts';
import { Icon } from '../../base/art/Icon.tsx';
import { useLanguage, useT } from '../../base/i18n/useT.ts';
import { OwnMatches } from '../../features/inbox/index.ts';
import { useLobby } from '../../features/lobby/index.ts';
import { WaitingPlayers } from '../../features/pairing/index.ts';
import { Optional } from '../../shell/layout/Optional.tsx';
import { Page } from '../../shell/layout/Page.tsx';
import { isNewcomer } from './is-newcomer.ts';
import { PlayButtons } from './PlayButtons.tsx';
import { RunningMatches } from './RunningMatches.tsx';
import './home.css';

// Lazy because a visitor sees only one of them, and both import art.
const CardFan = lazy(() => import('./CardFan.tsx'));
const NextSteps = lazy(() => import('./NextSteps.tsx'));

function Welcome(): ReactElement {
  const t = useT();
  return (
    <div className="home-hero">
      <div className="home-picture">
        <Optional>
          <CardFan />
        </Optional>
      </div>
      <div className="home-hero__words">
        <h1>
          {t('home.headline')} <span>{t('home.headlineEnd')}</span>
        </h1>
        <p>{t('home.pitch')}</p>
      </div>
      <div className="home-play">
        <Link href="/tutorial" className="button button--primary button--large home-learn">
          <Icon name="play" />
          <span>
            {t('home.tutorial')} <small>{t('home.tutorial.hint')}</small>
          </span>
        </Link>
        <PlayButtons />
      </div>
    </div>
  );
}

function Dashboard(): ReactElement {
  const t = useT();
  return (
    <div className="home-dashboard">
      <h1 className="visually-hidden">{t('app.name')}</h1>
      <div className="home-next">
        <OwnMatches />
        <Optional loading={<div className="home-next__room" />}>
          <NextSteps />
        </Optional>
      </div>
      <section className="home-play" aria-labelledby="home-play">
        <h2 id="home-play">{t('home.newMatch')}</h2>
        <PlayButtons />
      </section>
    </div>
  );
}

/** The club's weekly meeting, in the visitor's time zone. */
function MeetingNotice(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { meeting } = useSite();
  const [now] = useState(Date.now);
  if (!meeting) return null;
  const at = new Date(meeting.startsAt);
  return (
    <p className="home-meeting">
      <Icon name="users" />
      {t(at.getTime() <= now ? 'home.meeting.now' : 'home.meeting', {
        at,
        weekday: at.toLocaleDateString(language, { weekday: 'long' }),
      })}
    </p>
  );
}

export default function HomePage(): ReactElement {
  // Evaluated once, to avoid a layout shift while the page is open.
  const [newcomer] = useState(isNewcomer);
  const t = useT();
  const lobby = useLobby();
  const isOffline = useConnection() === 'offline';
  return (
    <Page>
      <MeetingNotice />
      <WaitingPlayers lobby={lobby} />
      {newcomer ? <Welcome /> : <Dashboard />}
      {newcomer && <OwnMatches />}
      {isOffline && (
        <p className="hint" role="status">
          {t('lobby.offline')}
        </p>
      )}
      {!isOffline && lobby && lobby.running.length > 0 && <RunningMatches matches={lobby.running} />}
    </Page>
  );
}
