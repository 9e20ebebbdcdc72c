import { lazy, type ReactElement } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import { DialogButton } from '../../shell/layout/DialogButton.tsx';

const ContinueDialog = lazy(() => import('./ContinueDialog.tsx'));

/** For guests only. */
export function ContinueButton({ className, label }: { className?: string; label?: string }): ReactElement {
  const t = useT();
  return (
    <DialogButton
      icon="screen"
      label={label ?? t('seat.continue')}
      className={className}
      dialog={ContinueDialog}
    />
  );
}
