import { useState, type ReactNode } from 'react';
import { useUser } from '../../../api/index.ts';
import { useT } from '../../../base/i18n/useT.ts';
import { createNameLookup, formatDecision, isDisputed } from '../../../features/tournaments/index.ts';
import type { TournamentProps } from './command.ts';
import { ResultButtons } from './ResultButtons.tsx';

/** Lets a player report their table's result, or dispute the opponent's report, until one round later. */
export function OwnResult({ tournament }: TournamentProps): ReactNode {
  const t = useT();
  const userId = useUser()?.id ?? '';
  const [editedRound, setEditedRound] = useState(0);
  const { round, status, format } = tournament;
  const getName = createNameLookup(t, tournament);
  const oldestRound = format === 'knockout' ? round : round - 1;
  const pairings = tournament.pairings.filter(
    (pairing) => pairing.round >= oldestRound && pairing.players.includes(userId),
  );

  return pairings.reverse().map((pairing) => {
    const { reports = [], outcome } = pairing;
    const isOpen = status === 'running' && pairing.round === round;
    const isOwnReport = reports.some(({ by }) => by === userId);
    const disputed = isDisputed(pairing);
    const isUnreported = outcome === null && !disputed;
    if (!isUnreported && (reports.length === 0 || (!isOpen && isOwnReport && !disputed))) return null;
    const facts = {
      round: pairing.round,
      name: getName(reports[0]?.by),
      result: formatDecision(t, pairing, getName),
    };
    const state = isUnreported ? 'ask' : disputed ? 'disputed' : isOwnReport ? 'own' : 'other';
    return (
      <div key={pairing.round} className="stack">
        <p>{t(`tournament.result.${state}`, facts)}</p>
        {isUnreported || editedRound === pairing.round ? (
          <ResultButtons tournament={tournament} pairing={pairing} onDone={() => setEditedRound(0)} />
        ) : (
          (isOpen || !isOwnReport) && (
            <button className="button" onClick={() => setEditedRound(pairing.round)}>
              {t(isOwnReport ? 'tournament.result.change' : 'tournament.result.dispute')}
            </button>
          )
        )}
      </div>
    );
  });
}
