import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Page } from '../../shell/layout/Page.tsx';
import { Icon, type IconName } from '../../base/art/Icon.tsx';
import { useT } from '../../base/i18n/useT.ts';
import './account.css';
import { COOKIE_LIFETIME_DAYS, IDLE_GUEST_DAYS, MODERATION_KEPT_DAYS } from '@evr/protocol';
import { SiteContact } from '../../shell/layout/SiteContact.tsx';
import { useSite } from '../../api/index.ts';

const TOPICS: readonly { name: string; icon: IconName }[] = [
  { name: 'user', icon: 'user' },
  { name: 'matches', icon: 'cards' },
  { name: 'progress', icon: 'target' },
  { name: 'profile', icon: 'trophy' },
  { name: 'people', icon: 'users' },
  { name: 'tournaments', icon: 'flag' },
  { name: 'notifications', icon: 'bell' },
  { name: 'moderation', icon: 'shield' },
  { name: 'address', icon: 'globe' },
  { name: 'browser', icon: 'settings' },
  { name: 'deleting', icon: 'trash' },
];

export default function PrivacyPage(): ReactElement {
  const t = useT();
  const { name, contact } = useSite();
  const facts = {
    operator: name ?? t('privacy.operator'),
    cookieDays: COOKIE_LIFETIME_DAYS,
    idleDays: IDLE_GUEST_DAYS,
    keptDays: MODERATION_KEPT_DAYS,
  };
  return (
    <Page title={t('privacy.title')} narrow>
      <p>{t('privacy.intro')}</p>
      {name && <p>{t('privacy.runBy', { name })}</p>}
      {contact && (
        <p>
          {t('privacy.contact')} <SiteContact />
        </p>
      )}
      <div className="panel privacy-topics">
        {TOPICS.map(({ name: topic, icon }) => (
          <section key={topic}>
            <h2>
              <Icon name={icon} />
              {t(`privacy.${topic}`)}
            </h2>
            <p>{t(`privacy.${topic}.text`, facts)}</p>
          </section>
        ))}
      </div>
      <Link href="/account" className="button">
        {t('privacy.manage')}
      </Link>
    </Page>
  );
}
