import type { ReactElement } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import { useUser } from '../../api/index.ts';
import { ContinueButton } from '../devices/index.ts';
import './notifications.css';

/** Installation steps for iOS. The installed app has separate storage, so the user must sign in there too. */
export function InstallSteps(): ReactElement {
  const t = useT();
  const guest = useUser()?.kind === 'guest';
  return (
    <div className="stack">
      <p>{t('notify.install')}</p>
      <ol className="notify-steps">
        <li>{t('notify.install.add')}</li>
        <li>{t(guest ? 'notify.install.guest' : 'notify.install.account')}</li>
        <li>{t('notify.install.turnOn')}</li>
      </ol>
      {guest && <ContinueButton className="button" />}
    </div>
  );
}
