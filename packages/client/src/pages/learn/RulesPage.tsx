import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Page } from '../../shell/layout/Page.tsx';
import { PageBanner } from '../../shell/layout/PageBanner.tsx';
import { Icon } from '../../base/art/Icon.tsx';
import { ArtEnabledContext } from '../../base/art/art-enabled.ts';
import { useAfterFirstFrame } from '../../base/browser/useAfterFirstFrame.ts';
import { useT } from '../../base/i18n/useT.ts';
import { Rules } from '../../features/learn/index.ts';

export default function RulesPage(): ReactElement {
  const t = useT();
  const links = (
    <p className="learn__links">
      <Link href="/tutorial" className="button button--primary">
        <Icon name="play" />
        {t('rules.toTutorial')}
      </Link>
      <Link href="/cards" className="button">
        <Icon name="cards" />
        {t('rules.toGallery')}
      </Link>
    </p>
  );
  return (
    <Page title={t('rules.title')} ownHeading>
      <PageBanner title={t('rules.title')} scene="battle-of-endor">
        {links}
      </PageBanner>
      <ArtEnabledContext value={useAfterFirstFrame()}>
        <Rules />
      </ArtEnabledContext>
      {links}
    </Page>
  );
}
