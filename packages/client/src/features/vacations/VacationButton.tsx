import { lazy, type ReactElement } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import { DialogButton } from '../../shell/layout/DialogButton.tsx';

const VacationDialog = lazy(() => import('./VacationDialog.tsx'));

export function VacationButton(): ReactElement {
  const t = useT();
  return <DialogButton icon="calendar" label={t('app.vacation')} dialog={VacationDialog} />;
}
