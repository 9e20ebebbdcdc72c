import { isCorrespondence } from '@evr/protocol';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { getMatchPath } from '../../../base/browser/urls.ts';
import { ErrorMessage } from '../../../base/design/ErrorMessage.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { NotifySwitch } from '../../../features/notifications/index.ts';
import { createNameLookup, isOrganiser } from '../../../features/tournaments/index.ts';
import { useUser } from '../../../api/index.ts';
import { useAction } from '../../../shell/session/useAction.ts';
import { useWakeLock } from '../../../base/browser/useWakeLock.ts';
import { sendCommand, type TournamentProps } from './command.ts';
import { Confirm } from '../../../shell/forms/Confirm.tsx';
import { OwnResult } from './OwnResult.tsx';
import { JoinForm } from './JoinForm.tsx';
import { findOwnPairing, getViewerStatus, type ViewerStatus } from './viewer-status.ts';

const ACTIVE_STATUSES: readonly ViewerStatus[] = ['playing', 'bye', 'waiting'];

/** Shows the viewer's status in the tournament and their next action. */
export function EntrantPanel(props: TournamentProps): ReactNode {
  const t = useT();
  const { tournament } = props;
  const { overTheBoard } = tournament;
  const userId = useUser()?.id;
  const { run, busy, error } = useAction();
  const [leaving, setLeaving] = useState(false);
  const viewerStatus = getViewerStatus(tournament, userId);
  const pairing = findOwnPairing(tournament, userId);
  const match = viewerStatus === 'playing' ? (pairing?.match ?? null) : null;
  const awaitsMatch = viewerStatus === 'entered' || ACTIVE_STATUSES.includes(viewerStatus);
  // A locked phone would miss the start of the next match.
  const isWakeLockRefused = useWakeLock(awaitsMatch && !overTheBoard && !isCorrespondence(tournament.clock));

  // The organiser's join button is in `OrganiserPanel`.
  if (viewerStatus === 'outside' || (viewerStatus === 'canJoin' && isOrganiser(tournament, userId)))
    return null;
  if (viewerStatus === 'canJoin') {
    return (
      <div className="panel stack own-place">
        <JoinForm {...props} />
      </div>
    );
  }

  const standing = tournament.standings.find(({ user }) => user.id === userId);
  const facts = {
    table: pairing?.table,
    name: createNameLookup(t, tournament)(pairing?.players.find((id) => id !== userId)),
    rank: standing?.place ?? standing?.rank,
    hasPlace: standing?.place !== undefined,
    entrants: tournament.entrants,
    format: tournament.format,
    isEmpire: pairing?.players[0] === userId,
    last: tournament.round === tournament.rounds,
  };
  const leaveTournament = (): Promise<unknown> => sendCommand(props, 'leave');
  return (
    <div className="panel stack own-place">
      <div role="status">
        <h2>{t(`tournament.place.${viewerStatus}`, facts)}</h2>
        <p className="hint">
          {overTheBoard &&
          (viewerStatus === 'entered' || viewerStatus === 'playing' || viewerStatus === 'waiting')
            ? t(`tournament.boardHint.${viewerStatus}`, facts)
            : t(`tournament.place.${viewerStatus}.hint`, facts)}
        </p>
        {isWakeLockRefused && <p className="hint">{t('app.wakeLockRefused')}</p>}
      </div>
      {overTheBoard && <OwnResult {...props} />}
      {match && (
        <Link href={getMatchPath(match)} className="button button--primary button--large">
          {t('tournament.toTable')}
        </Link>
      )}
      {(viewerStatus === 'paused' || viewerStatus === 'left') && (
        <button
          className="button button--primary"
          aria-disabled={busy}
          onClick={() => run(() => sendCommand(props, 'join'))}
        >
          {t('tournament.rejoin')}
        </button>
      )}
      {awaitsMatch && !match && !overTheBoard && <NotifySwitch />}
      {awaitsMatch && (
        <button
          className="link-button"
          onClick={() => (viewerStatus === 'entered' ? run(leaveTournament) : setLeaving(true))}
        >
          {t('tournament.leave')}
        </button>
      )}
      <ErrorMessage text={error} />
      {leaving && (
        <Confirm
          title={t('tournament.leave')}
          text={t('tournament.leave.warning', { format: tournament.format })}
          onConfirm={leaveTournament}
          onClose={() => setLeaving(false)}
        />
      )}
    </div>
  );
}
