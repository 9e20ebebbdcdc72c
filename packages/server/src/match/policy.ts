import { TIME_CONTROLS, type Origin, type Policy, type Settings } from '@evr/protocol';

/** Default `policy.idleMs`: a match ends after this long without a join or a move. */
export const IDLE_LIMIT_MS = 7 * 24 * 60 * 60_000;

/** A public open match is unlisted and cannot be joined after its creator has been offline this long. */
export const CREATOR_ABSENCE_TIMEOUT_MS = 60_000;

export const getDefaultPolicy = ({ clock, visibility }: Settings): Policy => ({
  abort: true,
  // A private match without a clock has no time limit, so it allows no claims.
  claim: TIME_CONTROLS[clock].claimAfterMs !== null && (clock !== 'none' || visibility === 'public'),
  rematch: true,
  noShowMs: null,
  idleMs: IDLE_LIMIT_MS,
  arranged: false,
});

/** Returns the origin of a match created through `POST /matches`. */
export const getDirectOrigin = ({ opponent, visibility }: Settings): Origin => ({
  type: opponent !== 'human' ? 'bot' : visibility === 'public' ? 'lobby' : 'link',
});
