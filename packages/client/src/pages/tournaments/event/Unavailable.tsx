import type { ReactElement } from 'react';
import { QueryStatus } from '../../../shell/session/QueryStatus.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { NotFoundPage } from '../../../shell/layout/NotFoundPage.tsx';
import { Page } from '../../../shell/layout/Page.tsx';
import { getErrorCode } from '../../../api/index.ts';

/** The page of a tournament that has not loaded. */
export function Unavailable({ failureReason }: { failureReason: unknown }): ReactElement {
  const t = useT();
  if (getErrorCode(failureReason) === 'notFound') return <NotFoundPage />;
  return (
    <Page title={t('tournament.title')}>
      <QueryStatus query={{ failureReason }} />
    </Page>
  );
}
