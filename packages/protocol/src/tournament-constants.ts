/** Constants of series and tournaments. This file does not import zod, to keep it out of the client bundle. */

export const BEST_OF = [1, 3, 5] as const;
export const TOURNAMENT_FORMATS = ['swiss', 'roundRobin', 'knockout'] as const;
export const TOURNAMENT_STATUSES = ['open', 'running', 'finished', 'cancelled'] as const;
export const ENTRANT_STATUSES = ['active', 'paused', 'left', 'removed'] as const;
export const PAIRING_OUTCOMES = ['win', 'draw', 'bye', 'forfeit', 'doubleForfeit'] as const;

export type BestOf = (typeof BEST_OF)[number];
export type TournamentFormat = (typeof TOURNAMENT_FORMATS)[number];
export type TournamentStatus = (typeof TOURNAMENT_STATUSES)[number];
export type EntrantStatus = (typeof ENTRANT_STATUSES)[number];
export type PairingOutcome = (typeof PAIRING_OUTCOMES)[number];

/** The delay between the end of one match of a series and the automatic start of the next. */
export const SERIES_BREAK_MS = 30_000;

export const MIN_ENTRANTS = 2;
export const MAX_ENTRANTS: Readonly<Record<TournamentFormat, number>> = {
  swiss: 256,
  roundRobin: 64,
  knockout: 256,
};
export const MAX_SWISS_ROUNDS = 20;
export const MAX_TOURNAMENT_NAME_LENGTH = 60;
export const DEFAULT_PAUSE_SECONDS = 30;
export const MAX_PAUSE_SECONDS = 30 * 24 * 60 * 60;
export const NO_SHOWS_BEFORE_PAUSE = 2;
export const DEFAULT_ROUND_MINUTES = 30;
export const MAX_CO_ORGANISERS = 10;
export const MAX_SEASON_TOURNAMENTS = 100;
