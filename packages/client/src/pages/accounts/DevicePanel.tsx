import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { usePreference } from '../../base/browser/preferences.ts';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { useUser } from '../../api/index.ts';
import { useAction } from '../../shell/session/useAction.ts';
import { VacationButton } from '../../features/vacations/index.ts';
import { NotificationsButton } from '../../features/notifications/index.ts';
import {
  ContinueButton,
  NO_GUESTS,
  OTHER_GUESTS_KEY,
  switchToGuest,
  useSeatAtRisk,
} from '../../features/devices/index.ts';

/** Notification settings, device links and switching between stored guests. */
export function DevicePanel(): ReactElement {
  const t = useT();
  const user = useUser();
  const atRisk = useSeatAtRisk();
  const [, navigate] = useLocation();
  const [guests] = usePreference(OTHER_GUESTS_KEY, NO_GUESTS);
  const { run, busy } = useAction();
  return (
    <section className="panel stack">
      <h2>{t('devices.panel')}</h2>
      <ErrorMessage text={atRisk ? t('seat.blocked') : null} />
      <div className="menu">
        {user && <NotificationsButton />}
        {user && <VacationButton />}
        {user?.kind === 'guest' && <ContinueButton />}
        {user?.kind !== 'account' && (
          <Link href="/continue" className="button button--quiet">
            <Icon name="link" />
            {t('devices.haveLink')}
          </Link>
        )}
        {guests.map((guest) => (
          <button
            key={guest.user.id}
            className="button button--quiet"
            aria-disabled={busy}
            onClick={() => run(() => switchToGuest(guest).then(() => navigate('/')))}
          >
            <Icon name="swap" />
            {t(user?.kind === 'account' ? 'devices.switchFromAccount' : 'devices.switch', {
              name: guest.user.name,
            })}
          </button>
        ))}
      </div>
    </section>
  );
}
