import type { ReactNode } from 'react';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { ContinueButton } from './ContinueButton.tsx';
import { useSeatAtRisk } from './useSeatAtRisk.ts';

export function StorageWarning(): ReactNode {
  const t = useT();
  if (!useSeatAtRisk()) return null;
  return (
    <div className="stack">
      <ErrorMessage text={t('seat.blocked')} />
      <ContinueButton className="button" />
    </div>
  );
}
