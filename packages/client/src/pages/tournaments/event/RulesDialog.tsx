import { MAX_ENTRANTS, NO_SHOWS_BEFORE_PAUSE, type Tournament } from '@evr/protocol';
import type { ReactElement } from 'react';
import { Dialog } from '../../../base/design/Dialog.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { formatDuration } from '../../../features/tournaments/index.ts';

const BOARD_TOPICS = ['pairing', 'points', 'reporting', 'leaving', 'organiser'];
const TOPICS = ['pairing', 'points', 'draw', 'noShow', 'busy', 'leaving', 'blocks', 'organiser'];

/** Explains the rules that follow from this tournament's settings. */
export function RulesDialog({
  tournament,
  onClose,
}: {
  tournament: Tournament;
  onClose: () => void;
}): ReactElement {
  const t = useT();
  const { format, bestOf, noShowSeconds } = tournament;
  const facts = {
    format,
    replayed: format === 'knockout' || bestOf > 1,
    most: MAX_ENTRANTS[format],
    wait: formatDuration(t, noShowSeconds),
    noShows: NO_SHOWS_BEFORE_PAUSE,
  };
  return (
    <Dialog title={t('tournament.rules')} onClose={onClose}>
      <dl className="tournament-rules">
        {(tournament.overTheBoard ? BOARD_TOPICS : TOPICS).map((topic) => (
          <div key={topic}>
            <dt>{t(`tournament.rules.${topic}`)}</dt>
            <dd>{t(`tournament.rules.${topic}.text`, facts)}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
