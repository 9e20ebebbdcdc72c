import { lazy, type ReactElement } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import { DialogButton } from '../../shell/layout/DialogButton.tsx';

const CallsDialog = lazy(() => import('./CallsDialog.tsx'));

export function CallsButton(): ReactElement {
  return <DialogButton icon="bell" label={useT()('home.calls')} className="button" dialog={CallsDialog} />;
}
