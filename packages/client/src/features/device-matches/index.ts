export { archiveMatch, finishedMatches, getMatchStars } from './finished-matches.ts';
export {
  applyMove,
  applyResignation,
  canTakeBack,
  getStepEvents,
  getVisibleEvents,
  takeBackMove,
  type BotSeat,
  type LocalMatch,
  type MatchSetup,
  type StartPosition,
} from './match.ts';
export { decodeMove, encodeMove, unpackMatch, type PackedMatch } from './packed-match.ts';
export {
  getBotMatchPath,
  getDeviceMatchPath,
  getDeviceReplayPath,
  getStartMatchPath,
  parseMatchSetup,
  REPLAY_ID_PREFIX,
  SETUP_PATH,
} from './paths.ts';
export { getBotName, getPlayers } from './players.ts';
export { createMatch, discardDamagedEntries, savedMatches, updateMatch } from './saved-matches.ts';
export type { DecodeFailure } from './serialization.ts';
export { decodeShareCode, encodeShareCode } from './share-code.ts';
export { compareNewestFirst, eraseSavedMatches, isInProgress, listMatchesInProgress } from './storage.ts';
export { toReplay } from './to-replay.ts';
export { UnfinishedMatches } from './UnfinishedMatches.tsx';
export { useDeviceMatch } from './useDeviceMatch.ts';
export { useMatchClaim } from './useMatchClaim.ts';
