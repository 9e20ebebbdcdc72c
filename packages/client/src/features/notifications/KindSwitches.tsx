import { NOTIFICATION_KINDS, type NotificationKind, type NotificationSettings } from '@evr/protocol';
import type { ReactElement } from 'react';
import { useSwitches } from '../../shell/forms/useSwitches.ts';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { callApi } from '../../api/index.ts';

interface KindSwitchesProps {
  stored: NotificationSettings['kinds'];
  /** Only an account can be challenged. */
  account: boolean;
}

export function KindSwitches({ stored, account }: KindSwitchesProps): ReactElement {
  const t = useT();
  const { changes, setSwitch, error } = useSwitches<NotificationKind>((kinds) =>
    callApi('PATCH /me/notifications', { body: { kinds } }),
  );

  return (
    <fieldset className="notify-section">
      <legend>{t('notifications.kinds')}</legend>
      {NOTIFICATION_KINDS.filter((kind) => account || kind !== 'challenge').map((kind) => (
        <label key={kind} className="check">
          <input
            type="checkbox"
            checked={changes[kind] ?? stored[kind]}
            onChange={(event) => setSwitch(kind, event.target.checked)}
          />
          {t(`notifications.kind.${kind}`)}
        </label>
      ))}
      <ErrorMessage text={error} />
    </fieldset>
  );
}
