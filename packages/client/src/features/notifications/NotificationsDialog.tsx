import type { ReactElement } from 'react';
import { QueryStatus } from '../../shell/session/QueryStatus.tsx';
import { useApiQuery, useUser } from '../../api/index.ts';
import { Dialog } from '../../base/design/Dialog.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { InstallSteps } from './InstallSteps.tsx';
import { KindSwitches } from './KindSwitches.tsx';
import { NotifySwitch } from './NotifySwitch.tsx';
import { canNotify, isInstallRequired } from './permission.ts';
import { Webhook } from './Webhook.tsx';

export default function NotificationsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useT();
  const account = useUser()?.kind === 'account';
  const query = useApiQuery('GET /me/notifications');
  const settings = query.data;
  return (
    <Dialog title={t('notify.title')} onClose={onClose} className="notify-dialog">
      {isInstallRequired() ? <InstallSteps /> : <NotifySwitch offersTest />}
      {!isInstallRequired() && !canNotify() && <p className="hint">{t('notifications.none')}</p>}
      {!settings && <QueryStatus query={query} />}
      {settings && <KindSwitches stored={settings.kinds} account={account} />}
      {settings && account && <Webhook settings={settings} />}
      {settings && !account && <p className="hint">{t('notifications.webhook.forAccounts')}</p>}
    </Dialog>
  );
}
