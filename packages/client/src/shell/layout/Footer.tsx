import { DEFAULT_LANGUAGE } from '@evr/i18n';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useLanguage, useT } from '../../base/i18n/useT.ts';

export function Footer(): ReactElement {
  const t = useT();
  const language = useLanguage();
  return (
    <footer className="page__footer">
      <p>
        {t('app.fanProject')} {language !== DEFAULT_LANGUAGE && t('app.translated')}
      </p>
      <div className="page__links">
        <Link href="/replay?open">{t('nav.openReplay')}</Link>
        <Link href="/privacy">{t('nav.privacy')}</Link>
        <Link href="/developers">{t('nav.api')}</Link>
      </div>
    </footer>
  );
}
