import { countPlannedRounds, type TournamentFormat } from '@evr/protocol';
import { estimateMatchMs, type LengthTerms } from '../../features/match-length/index.ts';

export interface TournamentTerms extends LengthTerms {
  format: TournamentFormat;
  /** 0 derives the number of Swiss rounds from `playerCount`. */
  rounds: number;
  /** Seconds between two rounds. */
  pause: number;
}

/** Each round lasts as long as its slowest table. */
export function estimateTournament(
  terms: TournamentTerms,
  playerCount: number,
): { roundCount: number; durationMs: number } {
  const roundCount = countPlannedRounds(terms.format, playerCount, terms.rounds || null);
  let durationMs = (roundCount - 1) * terms.pause * 1000;
  for (let round = 1; round <= roundCount; round++) {
    const tableCount = playerCount / 2 ** (terms.format === 'knockout' ? round : 1);
    durationMs += estimateMatchMs(terms, Math.ceil(tableCount));
  }
  return { roundCount, durationMs };
}
