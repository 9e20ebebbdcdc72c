import { MAX_ENTRANTS, type Tournament, type TournamentPairing } from '@evr/protocol';

/** The viewer's current status in a tournament. */
export type ViewerStatus =
  | 'outside'
  | 'canJoin'
  | 'full'
  | 'entered'
  | 'playing'
  | 'bye'
  | 'waiting'
  | 'knockedOut'
  | 'paused'
  | 'left'
  | 'removed'
  | 'finished';

export const findOwnPairing = (
  { pairings, round }: Tournament,
  userId: string | undefined,
): TournamentPairing | undefined =>
  pairings.find((pairing) => pairing.round === round && pairing.players.some((id) => id === userId));

export function getViewerStatus(tournament: Tournament, userId: string | undefined): ViewerStatus {
  const { status, format, standings, pairings, round, rounds } = tournament;
  const entry = standings.find(({ user }) => user.id === userId);
  if (status === 'cancelled') return 'outside';
  if (!entry) {
    const takesEntries = status === 'open' || (status === 'running' && format === 'swiss' && round < rounds);
    if (!takesEntries) return 'outside';
    return standings.length < MAX_ENTRANTS[format] ? 'canJoin' : 'full';
  }
  if (entry.status === 'removed') return 'removed';
  if (status !== 'running') return status === 'open' ? 'entered' : 'finished';
  if (format === 'knockout') {
    const isEliminated = pairings.some(
      ({ players, winner }) => winner && winner !== userId && players.includes(entry.user.id),
    );
    if (isEliminated || entry.status === 'left') return 'knockedOut';
  }
  if (entry.status !== 'active') return entry.status;
  const outcome = findOwnPairing(tournament, userId)?.outcome;
  return outcome === null ? 'playing' : outcome === 'bye' ? 'bye' : 'waiting';
}
