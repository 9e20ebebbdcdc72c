import type { TournamentSummary } from '@evr/protocol';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { PAGE_SIZE, pageByCursor, useApiPages, useUser } from '../../api/index.ts';
import { Icon } from '../../base/art/Icon.tsx';
import { LinkCard } from '../../base/design/LinkCard.tsx';
import { useLanguage, useT } from '../../base/i18n/useT.ts';
import {
  formatProgress,
  formatTournamentSettings,
  getTournamentPath,
  NEW_TOURNAMENT_PATH,
} from '../../features/tournaments/index.ts';
import { Page } from '../../shell/layout/Page.tsx';
import { PageBanner } from '../../shell/layout/PageBanner.tsx';
import { PagedList } from '../../shell/session/PagedList.tsx';
import { OwnSeasons } from './season/OwnSeasons.tsx';
import './tournaments.css';

function Row({ tournament }: { tournament: TournamentSummary }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const { id, name, status, entrants } = tournament;
  return (
    <li>
      <LinkCard
        href={getTournamentPath(id)}
        icon={status === 'open' ? 'calendar' : status === 'running' ? 'play' : 'trophy'}
        title={name}
        isActive={status === 'open' || status === 'running'}
      >
        <b>{formatProgress(t, language, tournament)}</b>{' '}
        <span>
          {t('tournament.players', { count: entrants })} · {formatTournamentSettings(t, tournament)}
        </span>
      </LinkCard>
    </li>
  );
}

interface ListProps {
  name: string;
  operation: 'GET /tournaments' | 'GET /me/tournaments';
  status: 'active' | 'finished';
  /** Renders nothing unless there is a tournament to list. */
  optional?: boolean;
}

function List({ name, operation, status, optional }: ListProps): ReactElement | null {
  const t = useT();
  const query = useApiPages(
    operation,
    { query: { status, limit: PAGE_SIZE } },
    pageByCursor(({ tournaments }) => tournaments),
  );
  if (optional && !query.data?.pages[0]?.tournaments.length) return null;
  return (
    <section className="stack tournament-list">
      <h2>{t(`tournaments.${name}`)}</h2>
      <PagedList
        query={query}
        getItems={({ tournaments }) => tournaments}
        className="tournament-rows"
        empty={t('tournaments.none')}
      >
        {(tournament) => <Row tournament={tournament} />}
      </PagedList>
    </section>
  );
}

export default function TournamentsPage(): ReactElement {
  const t = useT();
  const user = useUser();
  return (
    <Page title={t('nav.tournaments')} ownHeading>
      <PageBanner title={t('nav.tournaments')} scene="battle-of-yavin" text={t('tournaments.pitch')}>
        <Link href={NEW_TOURNAMENT_PATH} className="button button--primary button--large">
          <Icon name="trophy" />
          {t('tournaments.new')}
        </Link>
        {user?.kind !== 'account' && <p className="hint">{t('tournaments.needsAccount')}</p>}
      </PageBanner>
      {user && <List optional name="own" operation="GET /me/tournaments" status="active" />}
      {user && <OwnSeasons />}
      <List name="listed" operation="GET /tournaments" status="active" />
      {user && <List optional name="ownFinished" operation="GET /me/tournaments" status="finished" />}
      <List optional name="finished" operation="GET /tournaments" status="finished" />
    </Page>
  );
}
