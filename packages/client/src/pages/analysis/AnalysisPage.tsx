import type { AnalysisOrigin } from '@evr/protocol';
import { useEffect, type ReactElement } from 'react';
import { Link } from 'wouter';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { createStudy, firstStageWorker, preloadEngine } from '../../features/analysis/index.ts';
import { Page } from '../../shell/layout/Page.tsx';
import { AnalysisScreen } from './AnalysisScreen.tsx';
import { PositionEditor } from './editor/PositionEditor.tsx';
import { useStudy } from './useStudy.ts';

export default function AnalysisPage(): ReactElement {
  const t = useT();
  const { study, setStudy, pushStudy } = useStudy();
  useEffect(() => {
    preloadEngine();
    return firstStageWorker.terminate;
  }, []);
  if (!study) return <Status kind="loading" />;
  if (typeof study === 'string') {
    const action = (
      <Link className="button button--primary" href="/analysis">
        {t('analysis.failure.new')}
      </Link>
    );
    return (
      <Page title={t('analysis.title')} narrow>
        <Status kind="error" title={t('analysis.failure.title')} action={action}>
          {t(`analysis.failure.${study}`)}
        </Status>
      </Page>
    );
  }
  const withoutDraft = { ...study, draft: undefined };
  const openOrigin = (origin: AnalysisOrigin): void =>
    void pushStudy(withoutDraft, createStudy(origin, study.bottom));
  if (!study.draft) return <AnalysisScreen study={study} onChange={setStudy} onOpen={openOrigin} />;
  return (
    <PositionEditor
      setup={study.draft}
      onChange={(draft) => setStudy({ ...study, draft })}
      onCancel={() => setStudy(withoutDraft)}
      onSubmit={(setup) => openOrigin({ kind: 'setup', setup })}
    />
  );
}
