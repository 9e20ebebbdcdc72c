import { STYLES } from '@evr/bots/campaign';
import { SIDES } from '@evr/game';
import type { ReactElement } from 'react';
import { Link, useParams } from 'wouter';
import { SideMark } from '../../base/art/SideMark.tsx';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { getCampaignPath, useCampaign, type Campaign } from '../../features/campaign/index.ts';
import { SyncNotice, useProgressUnsaved } from '../../features/progress/index.ts';
import { Page } from '../../shell/layout/Page.tsx';
import { Briefing } from './Briefing.tsx';
import { Ladder } from './Ladder.tsx';
import './campaign-page.css';

function Overview({ campaign }: { campaign: Campaign }): ReactElement {
  const t = useT();
  const unsaved = useProgressUnsaved();
  const params = useParams<{ side?: string; style?: string }>();
  const side = SIDES.find((item) => item === params.side) ?? campaign.lastSide;
  const next = campaign.findNextOpponent(side);
  const style = STYLES.find((item) => item === params.style) ?? next ?? 'master';
  return (
    <>
      <div className="campaign-head">
        <h1 className="page__title">{t('campaign.title')}</h1>
        <nav aria-label={t('campaign.side')}>
          {(['rebels', 'empire'] as const).map((item) => (
            <Link
              key={item}
              href={getCampaignPath(item)}
              replace
              data-side={item}
              aria-current={item === side || undefined}
            >
              <SideMark side={item} />
              {t(`campaign.as.${item}`)}
            </Link>
          ))}
        </nav>
      </div>
      {unsaved && (
        <p className="problem" role="alert">
          {t('campaign.unsaved')}
        </p>
      )}
      <SyncNotice />
      {!next && <p className="campaign-won">{t('campaign.won', { side })}</p>}
      <div className="campaign">
        <Briefing campaign={campaign} side={side} style={style} />
        <Ladder campaign={campaign} side={side} selectedStyle={style} />
      </div>
    </>
  );
}

export default function CampaignPage(): ReactElement {
  const campaign = useCampaign();
  return (
    <Page title={useT()('campaign.title')} ownHeading={campaign !== null}>
      {campaign ? <Overview campaign={campaign} /> : <Status kind="loading" />}
    </Page>
  );
}
