import type { Tournament } from '@evr/protocol';
import type { ReactElement, ReactNode } from 'react';
import { toSiteUrl } from '../../../base/browser/urls.ts';
import { QrCode } from '../../../base/design/QrCode.tsx';
import { ShareLink } from '../../../base/design/ShareLink.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { getTournamentPath } from '../../../features/tournaments/index.ts';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** Warns that a link to a loopback host does not work on other devices. */
export function LoopbackNote(): ReactNode {
  const t = useT();
  return LOOPBACK.test(location.hostname) && <p className="hint">{t('waiting.loopback')}</p>;
}

/** The tournament's QR code and link. */
export function Invitation({ tournament: { id, name } }: { tournament: Tournament }): ReactElement {
  const t = useT();
  const url = toSiteUrl(getTournamentPath(id));
  return (
    <div className="tournament-invitation">
      <QrCode text={url} label={t('tournament.qr')} />
      <ShareLink url={url} label={t('tournament.link')} message={name} />
      <LoopbackNote />
    </div>
  );
}
