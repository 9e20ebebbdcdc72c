import type { ReactElement } from 'react';
import { Icon } from '../../../base/art/Icon.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { ContinueButton } from '../../../features/devices/index.ts';
import {
  isInstallRequired,
  NotificationsButton,
  useNotifySwitch,
} from '../../../features/notifications/index.ts';

interface SeatAdviceProps {
  topic: 'storage' | 'notifications';
  onClose: () => void;
}

export function SeatAdvice({ topic, onClose }: SeatAdviceProps): ReactElement {
  const t = useT();
  const { setEnabled, denied } = useNotifySwitch();
  return (
    <div className={`match-notice ${topic === 'storage' ? 'match-notice--trouble' : ''}`}>
      <span role="status">
        {t(topic === 'storage' ? 'seat.blocked' : denied ? 'notify.refused' : 'notify.offer')}
      </span>
      {topic === 'storage' && <ContinueButton className="button" label={t('seat.move')} />}
      {topic === 'notifications' && isInstallRequired() && <NotificationsButton className="button" />}
      {topic === 'notifications' && !isInstallRequired() && !denied && (
        <button className="button button--primary" onClick={() => void setEnabled(true)}>
          {t('notify.accept')}
        </button>
      )}
      <button className="button button--quiet button--icon" aria-label={t('app.close')} onClick={onClose}>
        <Icon name="close" />
      </button>
    </div>
  );
}
