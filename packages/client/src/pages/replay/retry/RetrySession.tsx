import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../../base/art/Icon.tsx';
import { closeOnBack } from '../../../base/browser/back-button.ts';
import { Dialog } from '../../../base/design/Dialog.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { useAdvisor } from '../../../features/advisor/index.ts';
import type { ViewedReplay } from '../../../features/replay-file/index.ts';
import type { TableProps } from '../../../table/props.ts';
import { Retry } from './Retry.tsx';
import type { RetryProgress } from './useRetryProgress.ts';
import './retry.css';

interface RetrySessionProps extends RetryProgress, Pick<TableProps, 'players'> {
  replay: ViewedReplay;
  onNext: (found: boolean) => void;
  onClose: () => void;
}

/** "Learn from your mistakes": retries the player's costliest mistakes in sequence. */
export default function RetrySession({ steps, found, onClose, ...retry }: RetrySessionProps): ReactElement {
  const t = useT();
  const advisor = useAdvisor();
  const index = Math.min(found.length, steps.length - 1);
  const count = steps.length;
  const handleBack = useEffectEvent(onClose);
  useEffect(() => closeOnBack(() => handleBack()), []);
  return (
    <main className="retry">
      <h1 className="visually-hidden">{t('retry.title')}</h1>
      <Retry
        key={index}
        {...retry}
        advisor={advisor}
        isFinished={found.length >= count}
        step={steps[index] ?? 1}
        heading={t('retry.place', { place: index + 1, count })}
        toolbar={
          <button
            className="button button--quiet button--icon"
            aria-label={t('retry.back')}
            onClick={onClose}
          >
            <Icon name="back" />
          </button>
        }
      />
      {found.length >= count && (
        <Dialog title={t('retry.title')} onClose={onClose}>
          <p>{t('retry.done', { found: found.filter(Boolean).length, count })}</p>
          <div className="stack">
            <Link href="/" className="button button--primary">
              {t('history.play')}
            </Link>
            <button className="button" onClick={onClose}>
              {t('retry.back')}
            </button>
          </div>
        </Dialog>
      )}
    </main>
  );
}
