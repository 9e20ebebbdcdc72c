import type { TournamentPairing } from '@evr/protocol';
import type { ReactElement } from 'react';
import { callApi, overrideErrorTexts } from '../../../api/index.ts';
import { ErrorMessage } from '../../../base/design/ErrorMessage.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { createNameLookup, formatDecision } from '../../../features/tournaments/index.ts';
import { useAction } from '../../../shell/session/useAction.ts';
import type { TournamentProps } from './command.ts';

interface ResultButtonsProps extends TournamentProps {
  pairing: TournamentPairing;
  forfeit?: boolean;
  onDone?: () => void;
}

/** One button for each possible result of a table that is played over the board. */
export function ResultButtons({
  tournament,
  pairing,
  forfeit = false,
  onDone,
}: ResultButtonsProps): ReactElement {
  const t = useT();
  const { run, busy, error } = useAction();
  const getName = createNameLookup(t, tournament);
  const { round, table, players } = pairing;
  const winners = tournament.format === 'knockout' && !forfeit ? players : [...players, null];

  const submitResult = (winner: string | null): Promise<unknown> =>
    callApi('POST /tournaments/:id/results', {
      params: { id: tournament.id },
      body: { round, table, winner, forfeit },
    }).then(onDone, overrideErrorTexts({ illegal: t('tournament.result.final') }));

  return (
    <div className="result-buttons">
      {winners.map((winner) => {
        const outcome = winner ? (forfeit ? 'forfeit' : 'win') : forfeit ? 'doubleForfeit' : 'draw';
        return (
          <button
            key={winner}
            className="button"
            aria-disabled={busy}
            onClick={() => run(() => submitResult(winner))}
          >
            {formatDecision(t, { outcome, winner }, getName)}
          </button>
        );
      })}
      <ErrorMessage text={error} />
    </div>
  );
}
