import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { Dialog } from '../../base/design/Dialog.tsx';
import { AuditReport, type Audit } from '../../features/fairness/index.ts';
import { useT } from '../../base/i18n/useT.ts';
import { ShareLink } from '../../base/design/ShareLink.tsx';
import type { ViewedReplay } from '../../features/replay-file/index.ts';
import { downloadReplay } from './download.ts';

interface ReplayMenuProps {
  replay: ViewedReplay;
  audit: Audit;
  /** The URL of the current position. Null for a replay opened from a file. */
  link: string | null;
  onClose: () => void;
  children: ReactNode;
}

export function ReplayMenu({ replay, audit, link, onClose, children }: ReplayMenuProps): ReactElement {
  const t = useT();
  return (
    <Dialog title={t('replay.title')} onClose={onClose}>
      {children}
      {link && <ShareLink url={link} label={t('replay.link')} message={t('replay.linkMessage')} />}
      <div className="actions">
        {!replay.start && (
          <button className="button" onClick={() => downloadReplay(replay)}>
            <Icon name="download" />
            {t('replay.download')}
          </button>
        )}
        <Link className="button" href="/replay?open">
          <Icon name="upload" />
          {t('replay.open')}
        </Link>
        <Link className="button" href="/history">
          <Icon name="log" />
          {t('history.title')}
        </Link>
      </div>
      <AuditReport replay={replay} audit={audit} />
      <p className="hint replay-keys">{t('replay.keys')}</p>
    </Dialog>
  );
}
