import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { useStore } from '../../base/browser/store.ts';
import { useT } from '../../base/i18n/useT.ts';
import {
  compareNewestFirst,
  isInProgress,
  savedMatches,
  UnfinishedMatches,
} from '../../features/device-matches/index.ts';
import { SyncNotice } from '../../features/progress/index.ts';
import { Page } from '../../shell/layout/Page.tsx';
import { OwnProfileHead } from './ProfileHead.tsx';
import { PastMatches } from '../history/PastMatches.tsx';

export default function HistoryPage(): ReactElement {
  const t = useT();
  const { matches } = useStore(savedMatches);
  return (
    <Page title={t('history.title')} ownHeading narrow>
      <OwnProfileHead />
      <SyncNotice />
      <UnfinishedMatches
        matches={[...matches.values()].filter(isInProgress).sort(compareNewestFirst)}
        initialCount={2}
      />
      <section className="stack">
        <h2>{t('history.title')}</h2>
        <PastMatches />
      </section>
      <Link className="button button--quiet" href="/replay?open">
        <Icon name="upload" />
        {t('replay.open')}
      </Link>
    </Page>
  );
}
