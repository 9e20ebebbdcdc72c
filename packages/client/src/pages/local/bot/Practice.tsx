import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../../base/art/Icon.tsx';
import { Dialog } from '../../../base/design/Dialog.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { formatAdvice } from '../../../features/advisor/index.ts';
import type { Practice } from './usePractice.ts';

interface PracticeProps {
  practice: Practice;
}

const AIDS = [
  { aid: 'hint', icon: 'target' },
  { aid: 'takeBack', icon: 'back' },
] as const;

export function PracticeButtons({ practice, onPress }: PracticeProps & { onPress?: () => void }): ReactNode {
  const t = useT();
  return AIDS.map(({ aid, icon }) => (
    <button
      key={aid}
      className="button button--quiet"
      aria-disabled={!practice.isAvailable(aid)}
      onClick={() => {
        onPress?.();
        practice.requestAid(aid);
      }}
    >
      <Icon name={icon} />
      <span>{t(`practice.${aid}`)}</span>
    </button>
  ));
}

/** Shows the hint and take-back buttons once the player has used either. */
export function PracticeBar({ practice }: PracticeProps): ReactElement {
  const t = useT();
  const { hint } = practice;
  return (
    <div className="local-practice" role="group" aria-label={t('practice.title')}>
      <span className="tag">{t('practice.tag')}</span>
      <PracticeButtons practice={practice} />
      <p role="status">
        {hint && (typeof hint === 'string' ? t(`practice.hint.${hint}`) : formatAdvice(t, hint))}
      </p>
    </div>
  );
}

export function PracticeDialog({ practice }: PracticeProps): ReactNode {
  const t = useT();
  if (!practice.pendingAid) return null;
  return (
    <Dialog title={t('practice.confirm.title')} onClose={practice.cancelAid}>
      <p>{t('practice.noStars')}</p>
      <div className="stack">
        <button className="button button--primary" onClick={practice.confirmAid}>
          {t('practice.confirm.yes')}
        </button>
        <button className="button" onClick={practice.cancelAid}>
          {t('practice.confirm.no')}
        </button>
      </div>
    </Dialog>
  );
}
