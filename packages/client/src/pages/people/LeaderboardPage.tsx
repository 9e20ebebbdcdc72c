import type { ReactElement } from 'react';
import { PAGE_BY_OFFSET, useApiPages } from '../../api/index.ts';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { QuickPairing } from '../../features/pairing/index.ts';
import { Page } from '../../shell/layout/Page.tsx';
import { PageBanner } from '../../shell/layout/PageBanner.tsx';
import { MoreButton } from '../../shell/session/PagedList.tsx';
import { QueryStatus } from '../../shell/session/QueryStatus.tsx';
import { isRankingEmpty, Ranking } from './Ranking.tsx';

export default function LeaderboardPage(): ReactElement {
  const t = useT();
  const query = useApiPages('GET /leaderboard', {}, PAGE_BY_OFFSET);
  const pages = query.data?.pages;
  return (
    <Page title={t('nav.leaderboard')} ownHeading>
      <PageBanner title={t('nav.leaderboard')} scene="heart-of-the-empire" text={t('leaderboard.who')} />
      <div className="page-columns">
        <div>
          <div className="panel leaderboard-panel">
            {!pages ? (
              <QueryStatus query={query} />
            ) : pages.every(isRankingEmpty) ? (
              <Status kind="empty" title={t('leaderboard.empty')}>
                {t('leaderboard.empty.hint')}
              </Status>
            ) : (
              <Ranking pages={pages} />
            )}
          </div>
          <MoreButton query={query} />
        </div>
        <div>
          <QuickPairing />
        </div>
      </div>
    </Page>
  );
}
