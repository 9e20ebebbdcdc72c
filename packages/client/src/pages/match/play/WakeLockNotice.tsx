import { useState, type ReactNode } from 'react';
import { useWakeLock } from '../../../base/browser/useWakeLock.ts';
import { useT } from '../../../base/i18n/useT.ts';
import { DismissibleNotice } from './DismissibleNotice.tsx';

interface WakeLockNoticeProps {
  enabled: boolean;
  /** The notice first appears only while this is true, because a rejection follows a tap, and must not shift the cards. */
  isWaiting: boolean;
  /** True while another banner is shown. */
  isCovered: boolean;
}

/** Holds a wake lock while `enabled`, and shows a notice if the browser refuses it. */
export function WakeLockNotice({ enabled, isWaiting, isCovered }: WakeLockNoticeProps): ReactNode {
  const t = useT();
  const isRefused = useWakeLock(enabled);
  const [status, setStatus] = useState<'pending' | 'shown' | 'dismissed'>('pending');
  if (isRefused && isWaiting && status === 'pending') setStatus('shown');
  if (!isRefused || isCovered || status !== 'shown') return null;
  return <DismissibleNotice text={t('app.wakeLockRefused')} onDismiss={() => setStatus('dismissed')} />;
}
