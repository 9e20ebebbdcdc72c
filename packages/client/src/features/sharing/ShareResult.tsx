import { useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { Icon } from '../../base/art/Icon.tsx';
import { getMatchPath, toSiteUrl } from '../../base/browser/urls.ts';
import { Dialog } from '../../base/design/Dialog.tsx';
import { ShareLink } from '../../base/design/ShareLink.tsx';
import { useLanguage, useT } from '../../base/i18n/useT.ts';
import { useSite } from '../../api/index.ts';
import { useSharedUrl } from './useSharedUrl.ts';
import './share-result.css';

/** Opens a dialog with the finished match's preview image and link. */
export function ShareResult({ matchId }: { matchId: string }): ReactElement {
  const t = useT();
  const [open, setOpen] = useState(false);
  const { membersOnly } = useSite();
  const url = useSharedUrl(getMatchPath(matchId));
  const picture = toSiteUrl(`previews/m/${matchId}.png?lang=${useLanguage()}`);
  return (
    <>
      <button className="button" onClick={() => setOpen(true)}>
        <Icon name="share" />
        {t('share.share')}
      </button>
      {/* A portal avoids inheriting the result screen's heading styles. */}
      {open &&
        createPortal(
          <Dialog title={t('sharing.title')} onClose={() => setOpen(false)}>
            <div className="stack">
              {!membersOnly && (
                <img
                  className="share-picture"
                  src={picture}
                  width={1200}
                  height={630}
                  alt={t('sharing.picture')}
                />
              )}
              <ShareLink
                url={url}
                label={t(membersOnly ? 'sharing.link.members' : 'sharing.link')}
                message={t('sharing.message')}
                primary
              />
            </div>
          </Dialog>,
          document.body,
        )}
    </>
  );
}
