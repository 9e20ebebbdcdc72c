import type { ReactElement } from 'react';
import { useT } from '../../../base/i18n/useT.ts';
import { createSeatLookup, getRoundName, type TournamentState } from '../../../features/tournaments/index.ts';
import { NameLink } from '../../../shell/players/NameLink.tsx';
import { usePairingCards } from './Tables.tsx';
import './bracket.css';

const createRange = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** The last `depth` rounds of a knockout. A future table shows the players who have qualified for it. */
export function Bracket({ state, depth }: { state: TournamentState; depth: number }): ReactElement {
  const t = useT();
  const { tournament } = state;
  const renderCard = usePairingCards(state);
  const getSeat = createSeatLookup(tournament);
  const findPairing = (round: number, table: number): (typeof tournament.pairings)[number] | undefined =>
    tournament.pairings.find((pairing) => pairing.round === round && pairing.table === table);

  const renderFutureTable = (round: number, table: number): ReactElement => (
    <div className="pairing-card pairing-card--coming">
      <span className="pairing-card__head">{t('tournament.table', { table })}</span>
      {[2 * table - 1, 2 * table].map((feeder) => {
        const winner = findPairing(round - 1, feeder)?.winner;
        return (
          <span key={feeder} className="pairing-card__player">
            {winner ? <NameLink seat={getSeat(winner)} /> : <bdi>–</bdi>}
          </span>
        );
      })}
    </div>
  );

  return (
    <div className="bracket" role="group" aria-label={t('tournament.bracket')} tabIndex={0}>
      {createRange(Math.max(1, tournament.rounds - depth + 1), tournament.rounds).map((round) => (
        <div key={round} className="bracket__round">
          <h3>{getRoundName(t, tournament, round)}</h3>
          <ol>
            {createRange(1, 2 ** (tournament.rounds - round)).map((table) => {
              const pairing = findPairing(round, table);
              return <li key={table}>{pairing ? renderCard(pairing) : renderFutureTable(round, table)}</li>;
            })}
          </ol>
        </div>
      ))}
    </div>
  );
}
