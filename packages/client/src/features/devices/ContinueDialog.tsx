import type { DeviceLink } from '@evr/protocol';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useRoute } from 'wouter';
import { toSiteUrl } from '../../base/browser/urls.ts';
import { Dialog } from '../../base/design/Dialog.tsx';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { QrCode } from '../../base/design/QrCode.tsx';
import { ShareLink } from '../../base/design/ShareLink.tsx';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { callApi } from '../../api/index.ts';
import { useAction } from '../../shell/session/useAction.ts';
import { getContinuePath } from './link.ts';
import './devices.css';

export default function ContinueDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useT();
  const [, matchParams] = useRoute('/m/:id');
  const [link, setLink] = useState<DeviceLink | 'expired'>();
  const { run, busy, error } = useAction();
  const renewLink = (): void => run(() => callApi('POST /me/device-link').then(setLink));
  const createFirstLink = useEffectEvent(renewLink);
  useEffect(() => createFirstLink(), []);
  useEffect(() => {
    if (typeof link !== 'object') return;
    const timer = setTimeout(() => setLink('expired'), link.expiresIn * 1000);
    return () => clearTimeout(timer);
  }, [link]);
  const url =
    typeof link === 'object' && toSiteUrl(getContinuePath({ code: link.code, match: matchParams?.id }));

  return (
    <Dialog title={t('seat.continue')} onClose={onClose}>
      {!link && !error && <Status kind="loading" />}
      {url && (
        <>
          <div className="device-scan">
            <QrCode text={url} label={t('devices.qr')} />
            <p>{t('devices.scan', { minutes: Math.round(link.expiresIn / 60) })}</p>
          </div>
          <p className="hint">{t('devices.secret')}</p>
          <ShareLink url={url} label={t('devices.link')} message={t('devices.message')} primary />
        </>
      )}
      {link === 'expired' && <p role="status">{t('devices.expired')}</p>}
      <ErrorMessage text={error} />
      {(link || error) && (
        <button className="link-button" aria-disabled={busy} onClick={renewLink}>
          {t('devices.renew')}
        </button>
      )}
    </Dialog>
  );
}
