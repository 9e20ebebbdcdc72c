import type { TournamentPairing } from '@evr/protocol';
import type { ReactElement } from 'react';
import { createSeatLookup, type TournamentState } from '../../../features/tournaments/index.ts';
import { PairingCard } from './PairingCard.tsx';

/** Returns a function that renders a pairing of this tournament. */
export function usePairingCards({
  tournament,
  tables,
}: TournamentState): (pairing: TournamentPairing) => ReactElement {
  const getSeat = createSeatLookup(tournament);
  return (pairing) => (
    <PairingCard
      pairing={pairing}
      live={tables.find(({ table }) => table === pairing.table)}
      getSeat={getSeat}
      cancelled={tournament.status === 'cancelled'}
      bestOf={tournament.bestOf}
      corrected={tournament.corrections.some(
        ({ round, table }) => round === pairing.round && table === pairing.table,
      )}
    />
  );
}

interface TablesProps {
  state: TournamentState;
  pairings: readonly TournamentPairing[];
}

export function Tables({ state, pairings }: TablesProps): ReactElement {
  const renderCard = usePairingCards(state);
  return (
    <ul className="pairing-cards">
      {pairings.map((pairing) => (
        <li key={pairing.table}>{renderCard(pairing)}</li>
      ))}
    </ul>
  );
}
