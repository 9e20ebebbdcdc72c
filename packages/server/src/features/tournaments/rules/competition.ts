/** The tournament model that the rules use. This directory is pure: no I/O, clock or randomness. */
import type { EntrantStatus, PairingDecision, TournamentFormat } from '@evr/protocol';

export interface Entrant {
  id: string;
  /** One-based, ordered by rating at the start. Late entries come last. */
  seed: number;
  status: EntrantStatus;
}

export interface Pairing extends PairingDecision {
  round: number;
  table: number;
  /** The first begins as the Empire. A bye has one player. */
  players: string[];
  /** Whether a match was started, which assigns each player a side. */
  seated: boolean;
}

export interface Competition {
  format: TournamentFormat;
  /** The requested number of Swiss rounds, or null to derive it from the number of entrants. */
  rounds: number | null;
  /** Selects the rules of 1.x: no adjustment for unplayed rounds, no direct encounter, and a podium by rank. */
  hasLegacyStandings?: boolean;
  /** The last round that was paired. */
  round: number;
  /** Sorted by seed. */
  entrants: readonly Entrant[];
  /** Sorted by round, then by table. */
  pairings: readonly Pairing[];
}

/** The data needed to decide an unplayed table. `entrants` may be limited to that table's players. */
export type Field = Pick<Competition, 'format' | 'entrants'> & { isOnlyTable: boolean };

/** The player IDs at each table of a round. */
export type Draw = string[][];

export const isPlaying = ({ status }: Entrant): boolean => status === 'active';

/** False for a bye, a forfeit and an undecided table. */
export const wasPlayed = ({ outcome, players }: Pick<Pairing, 'outcome' | 'players'>): boolean =>
  players.length === 2 && (outcome === 'win' || outcome === 'draw');

export const getOpponent = ({ players }: Pairing, id: string): string | undefined =>
  players.find((player) => player !== id);

export function getPoints(
  { outcome, winner }: PairingDecision,
  id: string,
  format: TournamentFormat,
): number {
  if (outcome === 'draw') return 0.5;
  if (outcome === 'bye' && format === 'knockout') return 0;
  return winner === id ? 1 : 0;
}

/** Returns a lookup of each entrant's pairings, oldest first. */
export function indexHistories({ entrants, pairings }: Competition): (id: string) => readonly Pairing[] {
  const histories = new Map<string, Pairing[]>(entrants.map(({ id }) => [id, []]));
  for (const pairing of pairings) for (const id of pairing.players) histories.get(id)?.push(pairing);
  return (id) => histories.get(id) ?? [];
}

/**
 * The result when both players are absent. Before a knockout's final, the better seed advances, unless only they were
 * removed.
 */
export function decideDoubleForfeit(
  { format, entrants, isOnlyTable }: Field,
  players: readonly string[],
): PairingDecision {
  const seated = entrants.filter(({ id }) => players.includes(id));
  const advancing = seated.find(({ status }) => status !== 'removed') ?? seated[0];
  return {
    outcome: 'doubleForfeit',
    winner: (format === 'knockout' && !isOnlyTable && advancing?.id) || null,
  };
}
