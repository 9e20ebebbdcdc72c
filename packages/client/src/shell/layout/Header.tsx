import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { AccountLink } from './AccountLink.tsx';
import { Icon } from '../../base/art/Icon.tsx';
import { Logo } from '../../base/art/Logo.tsx';
import { InboxButton } from './InboxButton.tsx';
import { LanguageSwitch } from './LanguageSwitch.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { useSite, useUser } from '../../api/index.ts';
import { findLocation, getSections } from './sections.ts';
import { SiteContact } from './SiteContact.tsx';
import './header.css';
import './navigation.css';

/** The logo, the sections, which CSS moves to a bottom bar on phones, and the current section's tabs. */
export function Header(): ReactElement {
  const t = useT();
  const { name, contact } = useSite();
  const sections = getSections(useUser());
  const current = findLocation(sections, useLocation()[0]);
  return (
    <header>
      {(name || contact) && (
        <p className="header__site">
          <strong>{name}</strong> <SiteContact />
        </p>
      )}
      <div className="header">
        <Link href="/" className="header__home">
          <Logo />
        </Link>
        <nav className="sections" aria-label={t('nav.label')}>
          {sections.map((section) => (
            <Link key={section.name} href={section.tabs[0][1]} aria-current={section === current.section}>
              <Icon name={section.icon} />
              {t(`nav.${section.name}`)}
            </Link>
          ))}
        </nav>
        <InboxButton />
        <LanguageSwitch compact />
        <AccountLink />
      </div>
      {current.section && current.tab && (
        <nav className="tabs" aria-label={t(`nav.${current.section.name}`)}>
          {current.section.tabs.map((tab) => (
            <Link key={tab[0]} href={tab[1]} aria-current={tab === current.tab && 'page'}>
              {t(`nav.${tab[0]}`)}
            </Link>
          ))}
        </nav>
      )}
    </header>
  );
}
