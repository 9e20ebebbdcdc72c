import type { ReactNode } from 'react';
import { Icon } from '../../../base/art/Icon.tsx';
import { SideMark } from '../../../base/art/SideMark.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import type { EvaluationState } from './useEvaluation.ts';

interface ChanceButtonProps {
  engine: EvaluationState;
  onClick: () => void;
}

/** Shows the win probability or the engine's failure in the top bar, on a screen that the table fills. */
export function ChanceButton({ engine: { result, status }, onClick }: ChanceButtonProps): ReactNode {
  const t = useT();
  const className = 'button button--quiet analysis__chance';
  if (status === 'failed')
    return (
      <button {...{ className, onClick }} aria-label={t('analysis.engine.failed')}>
        <Icon name="warning" />
      </button>
    );
  if (!result) return null;
  return (
    <button {...{ className, onClick }} data-side={result.side}>
      <SideMark side={result.side} />
      <span className="visually-hidden">{t('analysis.chance', { side: result.side })}</span>
      {t('analysis.percent', { value: result.evaluation.winProbability })}
    </button>
  );
}
