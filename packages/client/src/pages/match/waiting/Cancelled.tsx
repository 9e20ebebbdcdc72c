import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Page } from '../../../shell/layout/Page.tsx';
import { Status } from '../../../base/design/Status.tsx';
import { useT } from '../../../base/i18n/useT.ts';

export default function Cancelled(): ReactElement {
  const t = useT();
  return (
    <Page title={t('cancelled.title')} ownHeading>
      <div className="page__message">
        <h1>{t('cancelled.title')}</h1>
        <Status kind="empty">{t('cancelled.text')}</Status>
        <Link href="/" className="button button--primary">
          {t('cancelled.another')}
        </Link>
      </div>
    </Page>
  );
}
