import { useEffect, type ReactNode } from 'react';
import { useStore } from '../../base/browser/store.ts';
import { useT } from '../../base/i18n/useT.ts';
import { useInbox } from '../../shell/inbox/state.ts';
import { InstallSteps } from './InstallSteps.tsx';
import { canNotify, isInstallRequired } from './permission.ts';
import { PushTest } from './PushTest.tsx';
import { pushState, syncSubscription } from './subscription.ts';
import { useNotifySwitch } from './useNotifySwitch.ts';

/** Enables notifications on this device. Renders nothing if the browser does not support them. */
export function NotifySwitch({ offersTest = false }: { offersTest?: boolean }): ReactNode {
  const t = useT();
  const { on, denied, setEnabled } = useNotifySwitch();
  const state = useStore(pushState);
  const failureCount = useInbox().items.filter(({ type }) => type === 'pushFailed').length;
  // The failure may be this device's, which the server reports when it subscribes again.
  useEffect(() => void (failureCount > 0 && syncSubscription()), [failureCount]);
  if (isInstallRequired()) {
    return (
      <details className="notify-install">
        <summary>{t('notify.switch')}</summary>
        <InstallSteps />
      </details>
    );
  }
  if (!canNotify()) return null;
  return (
    <div>
      <label className="check">
        <input type="checkbox" checked={on} onChange={(event) => void setEnabled(event.target.checked)} />
        {t('notify.switch')}
      </label>
      <p className="hint" role="status">
        {denied ? t('notify.refused') : on && state !== 'off' && t(`notify.state.${state}`)}
      </p>
      {on && (state === 'rejected' || (offersTest && state === 'on')) && <PushTest />}
    </div>
  );
}
