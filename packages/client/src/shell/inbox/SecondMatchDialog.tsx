import { getOpponent } from '@evr/game';
import type { InboxMatch } from '@evr/protocol';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { getMatchPath } from '../../base/browser/urls.ts';
import { Dialog } from '../../base/design/Dialog.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { getSeatName } from '../players/seat-name.ts';

interface SecondMatchDialogProps {
  /** The live match that is already running. */
  match: InboxMatch;
  onConfirm: () => void;
  onClose: () => void;
}

export default function SecondMatchDialog({
  match,
  onConfirm,
  onClose,
}: SecondMatchDialogProps): ReactElement {
  const t = useT();
  function handleConfirm(): void {
    onClose();
    onConfirm();
  }
  return (
    <Dialog title={t('secondMatch.title')} onClose={onClose}>
      <p>{t('secondMatch.text', { name: getSeatName(t, match.seats[getOpponent(match.you)]) })}</p>
      <div className="stack">
        <Link
          href={getMatchPath(match.id)}
          className="button button--primary"
          data-autofocus
          onClick={onClose}
        >
          {t('secondMatch.resume')}
        </Link>
        <button className="button" onClick={handleConfirm}>
          {t('secondMatch.confirm')}
        </button>
      </div>
    </Dialog>
  );
}
