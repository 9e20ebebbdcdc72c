import { useState, type ReactElement } from 'react';
import { Dialog } from '../../../base/design/Dialog.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { useDaily, useToday, type Day } from '../../../features/puzzles/index.ts';
import { DailyShare } from '../explanation/RatingSummary.tsx';

interface DailyActionsProps {
  day: Day;
  /** Whether the player has made no move yet. */
  isUntouched: boolean;
  /** Opens the puzzle of `today`. Undefined if the page is not the daily puzzle's own. */
  onNewDay?: (today: Day) => void;
}

/** Offers the share text of a solved daily puzzle, and after midnight the new puzzle, which never replaces this one by itself. */
export function DailyActions({ day, isUntouched, onNewDay }: DailyActionsProps): ReactElement {
  const t = useT();
  const [today, daily] = [useToday(), useDaily(day)];
  const [isSharing, setSharing] = useState(false);
  return (
    <>
      {isUntouched && daily?.solved && (
        <button className="button" aria-haspopup="dialog" onClick={() => setSharing(true)}>
          {t('puzzle.shareResult')}
        </button>
      )}
      {today !== day && onNewDay && (
        <button className="button" onClick={() => onNewDay(today)}>
          {t('puzzle.newDay')}
        </button>
      )}
      {isSharing && (
        <Dialog title={t('puzzle.shareResult')} onClose={() => setSharing(false)}>
          <DailyShare day={day} />
        </Dialog>
      )}
    </>
  );
}
