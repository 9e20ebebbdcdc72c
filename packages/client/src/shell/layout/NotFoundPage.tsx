import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { Page } from './Page.tsx';

export function NotFoundPage({ text }: { text?: string }): ReactElement {
  const t = useT();
  return (
    <Page title={t('app.notFound.title')} ownHeading>
      <div className="page__message">
        <h1>{t('app.notFound.title')}</h1>
        <Status kind="empty">{text ?? t('app.notFound.text')}</Status>
        <Link href="/" className="button button--primary">
          {t('app.toHome')}
        </Link>
      </div>
    </Page>
  );
}
