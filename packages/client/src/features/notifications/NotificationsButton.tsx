import { lazy, type ReactElement } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import { DialogButton } from '../../shell/layout/DialogButton.tsx';

const NotificationsDialog = lazy(() => import('./NotificationsDialog.tsx'));

export function NotificationsButton({ className }: { className?: string }): ReactElement {
  const t = useT();
  return (
    <DialogButton
      icon="settings"
      label={t('notify.title')}
      className={className}
      dialog={NotificationsDialog}
    />
  );
}
