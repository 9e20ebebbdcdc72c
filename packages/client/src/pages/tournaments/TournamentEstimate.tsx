import type { ReactElement } from 'react';
import { useLanguage, useT } from '../../base/i18n/useT.ts';
import { formatEstimate } from '../../features/match-length/index.ts';
import { estimateTournament, type TournamentTerms } from './estimate-tournament.ts';

/** The field's size is unknown when the form is filled in, so these are shown as examples. */
const PLAYER_COUNTS = [4, 8, 16];

export function TournamentEstimate({ terms }: { terms: TournamentTerms }): ReactElement {
  const t = useT();
  const language = useLanguage();
  return (
    <table className="tournament-estimate">
      <caption>{t('tournament.estimate')}</caption>
      <tbody>
        {PLAYER_COUNTS.map((playerCount) => {
          const { roundCount, durationMs } = estimateTournament(terms, playerCount);
          return (
            <tr key={playerCount}>
              <th scope="row">{t('tournament.estimate.players', { count: playerCount })}</th>
              <td>{t('tournament.new.roundCount', { count: roundCount })}</td>
              <td>{formatEstimate(language, durationMs)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
