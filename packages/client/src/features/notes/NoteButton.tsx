import { lazy, useCallback, type ReactElement } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import { DialogButton } from '../../shell/layout/DialogButton.tsx';

const NoteDialog = lazy(() => import('./NoteDialog.tsx'));

/** For the match's players only. */
export function NoteButton({ matchId }: { matchId: string }): ReactElement {
  const t = useT();
  const MatchNoteDialog = useCallback(
    ({ onClose }: { onClose: () => void }) => <NoteDialog matchId={matchId} onClose={onClose} />,
    [matchId],
  );
  return <DialogButton icon="log" label={t('menu.note')} dialog={MatchNoteDialog} />;
}
