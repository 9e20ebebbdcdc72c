import type { ReactElement } from 'react';
import { Link, useParams } from 'wouter';
import { useT } from '../../base/i18n/useT.ts';
import {
  createNameLookup,
  formatDecision,
  getRoundName,
  getTournamentPath,
  useTournament,
} from '../../features/tournaments/index.ts';
import { useTitle } from '../../shell/layout/useTitle.ts';
import { Unavailable } from './event/Unavailable.tsx';
import './print.css';

/** The current round's pairings, black on white, with room to write the results. */
export default function PrintPage(): ReactElement {
  const t = useT();
  const { id = '' } = useParams<{ id: string }>();
  const { state, failureReason } = useTournament(id);
  useTitle(state?.tournament.name);
  if (!state) return <Unavailable failureReason={failureReason} />;

  const { tournament } = state;
  const getName = createNameLookup(t, tournament);
  const pairings = tournament.pairings.filter(({ round }) => round === tournament.round);
  return (
    <main className="print-sheet">
      <div className="actions">
        <button className="button button--primary" onClick={() => print()}>
          {t('tournament.print')}
        </button>
        <Link href={getTournamentPath(id)} className="button">
          {t('tournament.back')}
        </Link>
      </div>
      <h1>
        <bdi>{tournament.name}</bdi>: {getRoundName(t, tournament, tournament.round)}
      </h1>
      <table>
        <thead>
          <tr>
            {(['table', 'empire', 'rebels', 'outcome'] as const).map((column) => (
              <th key={column} scope="col">
                {t(`tournament.column.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pairings.map((pairing) => (
            <tr key={pairing.table}>
              <th scope="row">{pairing.table}</th>
              <td>{getName(pairing.players[0])}</td>
              <td>{pairing.players[1] && getName(pairing.players[1])}</td>
              <td>{pairing.outcome && formatDecision(t, pairing, getName)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </main>
  );
}
