import { useState, type ReactElement } from 'react';
import { useT } from '../../../base/i18n/useT.ts';
import type { KnownMatch } from '../network/match-state.ts';
import { QuitDialog } from './QuitDialog.tsx';

interface RestoredNoticeProps {
  match: KnownMatch;
  onDismiss: () => void;
}

/** States that a restore from a backup rewound the match, and offers its players to abort it. */
export function RestoredNotice({ match, onDismiss }: RestoredNoticeProps): ReactElement {
  const t = useT();
  const [isConfirming, setIsConfirming] = useState(false);
  return (
    <div className="match-notice">
      <span role="status">{t('match.restored')}</span>
      {match.you && (
        <button className="button button--quiet" onClick={() => setIsConfirming(true)}>
          {t('menu.abort')}
        </button>
      )}
      <button className="button" onClick={onDismiss}>
        {t(match.you ? 'quit.playOn' : 'app.close')}
      </button>
      {isConfirming && (
        <QuitDialog matchId={match.id} command="abort" restored onClose={() => setIsConfirming(false)} />
      )}
    </div>
  );
}
