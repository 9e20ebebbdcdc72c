import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { MIN_SAMPLE_SIZE, useInsights } from '../../features/insights/index.ts';
import { Page } from '../../shell/layout/Page.tsx';
import { OwnProfileHead } from '../profile/ProfileHead.tsx';
import { Plots } from './Plots.tsx';
import './insights.css';

export default function InsightsPage(): ReactElement {
  const t = useT();
  const { matches, status, retry, includeOlder } = useInsights();
  const count = matches.length;
  const won = matches.filter((match) => match.won).length;
  const play = (
    <Link className="button button--primary" href="/campaign">
      {t('history.play')}
    </Link>
  );
  return (
    <Page title={t('insights.title')} ownHeading>
      <OwnProfileHead />
      {count === 0 && status === 'working' && <Status kind="loading" />}
      {count === 0 && status !== 'working' && (
        <Status kind="empty" title={t('history.empty.title')} action={play}>
          {t('insights.empty')}
        </Status>
      )}
      {count > 0 && (
        <div className="insights-lead">
          <p>
            {t('insights.summary', { count, won })} {count < MIN_SAMPLE_SIZE && t('insights.summary.tooFew')}
          </p>
          <p className="hint">{t('insights.scope')}</p>
          {includeOlder && (
            <button className="button" onClick={includeOlder}>
              {t('insights.includeOlder')}
            </button>
          )}
        </div>
      )}
      {status === 'incomplete' && (
        <p className="hint" role="status">
          {t('insights.incomplete')}{' '}
          <button className="link-button" onClick={retry}>
            {t('app.retry')}
          </button>
        </p>
      )}
      {count > 0 && <Plots matches={matches} />}
    </Page>
  );
}
