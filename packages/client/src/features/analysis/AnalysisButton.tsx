import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { preloadEngine } from './evaluation-client.ts';
import { getAnalysisPath } from './link-code.ts';
import { serializeStudy, type Study } from './study.ts';

interface AnalysisButtonProps {
  /** Called on a click, because it replays the match. */
  createStudy: () => Study;
  disabled?: boolean;
}

/** Opens the analysis board. */
export function AnalysisButton({ createStudy, disabled }: AnalysisButtonProps): ReactElement {
  const t = useT();
  const [, navigate] = useLocation();
  function openBoard(): void {
    preloadEngine();
    void getAnalysisPath(serializeStudy(createStudy())).then(navigate);
  }
  return (
    <button className="button" data-once disabled={disabled} onClick={openBoard}>
      <Icon name="search" />
      {t('analysis.open')}
    </button>
  );
}
