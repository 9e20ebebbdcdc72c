import type { ReactElement } from 'react';
import { Dialog } from '../../../base/design/Dialog.tsx';
import { ErrorMessage } from '../../../base/design/ErrorMessage.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { useMatchAction } from './useMatchAction.ts';

interface QuitDialogProps {
  matchId: string;
  command: 'resign' | 'abort';
  restored?: boolean;
  /** Whether resigning loses the series too. Undefined outside a series. */
  decidesSeries?: boolean;
  onClose: () => void;
}

export function QuitDialog({
  matchId,
  command,
  restored,
  decidesSeries,
  onClose,
}: QuitDialogProps): ReactElement {
  const t = useT();
  const { runCommand, busy, error } = useMatchAction(matchId);
  return (
    <Dialog title={t(`quit.${command}.title`)} onClose={onClose}>
      <p>
        {command === 'resign' && decidesSeries !== undefined
          ? t('quit.resign.inSeries', { decides: decidesSeries })
          : t(restored ? 'quit.restored.text' : `quit.${command}.text`)}
      </p>
      <ErrorMessage text={error} />
      <div className="actions">
        <button className="button" data-autofocus onClick={onClose}>
          {t('quit.playOn')}
        </button>
        <button
          className="button button--danger"
          aria-disabled={busy}
          onClick={() => runCommand(command, onClose)}
        >
          {t(`menu.${command}`)}
        </button>
      </div>
    </Dialog>
  );
}
