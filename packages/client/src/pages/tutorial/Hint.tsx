import type { ReactElement } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import { LESSONS } from './lessons.ts';

interface HintProps {
  text: string;
  /** The number of completed lessons. */
  completedCount: number;
  /** Whether the table is animating, so that the learner has no action. */
  watching: boolean;
}

export function Hint({ text, completedCount, watching }: HintProps): ReactElement {
  const t = useT();
  return (
    <div className="tutorial-hint" data-watching={watching || undefined}>
      <p role="status">{text}</p>
      <progress aria-label={t('tutorial.progress')} value={completedCount} max={LESSONS.length} />
    </div>
  );
}
