import type { ReactElement } from 'react';
import { useStore } from '../../../base/browser/store.ts';
import { Status } from '../../../base/design/Status.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import {
  compareNewestFirst,
  discardDamagedEntries,
  isInProgress,
  savedMatches,
  UnfinishedMatches,
  type DecodeFailure,
} from '../../../features/device-matches/index.ts';
import { Page } from '../../../shell/layout/Page.tsx';
import { SetupForm } from './SetupForm.tsx';

/** `problem` is the reason that the URL did not resolve to a match. */
export function SetupPage({ problem }: { problem?: DecodeFailure | 'unknown' | 'missing' }): ReactElement {
  const t = useT();
  const { matches, unreadable } = useStore(savedMatches);
  const shown = problem ?? [...unreadable.values()][0];
  const discard = [...unreadable.values()].includes('damaged') && shown === 'damaged' && (
    <button className="button" onClick={discardDamagedEntries}>
      {t('local.discard')}
    </button>
  );
  return (
    <Page title={t('local.title')} narrow>
      {shown ? (
        <Status kind="error" title={t(`local.problem.${shown}`)} action={discard}>
          {t(`local.problem.${shown}.text`)}
        </Status>
      ) : (
        <p className="local-lead">{t('local.lead')}</p>
      )}
      <SetupForm />
      <UnfinishedMatches matches={[...matches.values()].filter(isInProgress).sort(compareNewestFirst)} />
    </Page>
  );
}
