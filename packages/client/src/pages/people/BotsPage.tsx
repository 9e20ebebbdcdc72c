import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useApiQuery, useOnlineChanges } from '../../api/index.ts';
import { useT } from '../../base/i18n/useT.ts';
import { Page } from '../../shell/layout/Page.tsx';
import { PageBanner } from '../../shell/layout/PageBanner.tsx';
import { QueryStatus } from '../../shell/session/QueryStatus.tsx';
import { PersonList } from './PersonList.tsx';
import { isRankingEmpty, Ranking } from './Ranking.tsx';
import './people.css';

/** The members' bots: those that can be challenged now, and their ladder. */
export default function BotsPage(): ReactElement {
  const t = useT();
  useOnlineChanges();
  const online = useApiQuery('GET /bots/online');
  const ladder = useApiQuery('GET /bots/leaderboard').data;
  return (
    <Page title={t('people.bots')} ownHeading>
      <PageBanner title={t('people.bots')} scene="death-star-plans" text={t('people.bots.intro')}>
        <Link href="/developers" className="button">
          {t('people.bots.write')}
        </Link>
      </PageBanner>
      <div className="page-columns">
        {online.data ? (
          <PersonList
            title={t('people.online')}
            people={online.data.users}
            note={online.data.users.length === 0 && t('people.bots.none')}
            getFriendship={() => null}
          />
        ) : (
          <QueryStatus query={online} />
        )}
        {ladder && !isRankingEmpty(ladder) && (
          <section className="panel people-list">
            <h2>{t('people.bots.ladder')}</h2>
            <Ranking pages={[ladder]} />
          </section>
        )}
      </div>
    </Page>
  );
}
