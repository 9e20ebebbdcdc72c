export { createCalendarFile } from './calendar.ts';
export { createPairingsCsv, createStandingsCsv } from './csv.ts';
export {
  createNameLookup,
  createSeatLookup,
  formatDateTime,
  formatDecision,
  formatDuration,
  formatPoints,
  formatProgress,
  formatTournamentSettings,
  getRoundName,
} from './format.ts';
export { Medal } from './Medal.tsx';
export { numberSeasonNamesakes } from './namesakes.ts';
export {
  getBigScreenPath,
  getCopyPath,
  getEditPath,
  getPrintPath,
  getSeasonPath,
  getTournamentBroadcastPath,
  getTournamentPath,
  NEW_TOURNAMENT_PATH,
} from './paths.ts';
export { isDisputed, isOrganiser } from './roles.ts';
export { createSeasonCsv } from './season-csv.ts';
export { Trophies } from './Trophies.tsx';
export { useTournament, type TournamentState } from './useTournament.ts';
export { resolveSeason, SeasonField } from './SeasonField.tsx';
