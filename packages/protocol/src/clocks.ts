/** Time controls and related constants. This file does not import zod, to keep it out of the client bundle. */

export const CLOCKS = ['none', 'quick', 'steady', 'relaxed', 'slow'] as const;
export type ClockKind = (typeof CLOCKS)[number];

export interface TimeControl {
  /** `live` uses a Fischer clock. `correspondence` resets the clock to `initialMs` for each move. */
  readonly pace: 'untimed' | 'live' | 'correspondence';
  readonly initialMs: number;
  /** Added after each move. */
  readonly incrementMs: number;
  /**
   * How long a player with a pending move may be disconnected before the opponent can claim the win. Null for never.
   */
  readonly claimAfterMs: number | null;
  /** The lifetime of a challenge or a rematch offer. */
  readonly offerMs: number;
}

const SECOND = 1_000;
const MINUTE = 60 * SECOND;
const DAY = 24 * 60 * MINUTE;

export const TIME_CONTROLS: Readonly<Record<ClockKind, TimeControl>> = {
  none: { pace: 'untimed', initialMs: 0, incrementMs: 0, claimAfterMs: 2 * MINUTE, offerMs: 10 * MINUTE },
  quick: {
    pace: 'live',
    initialMs: 3 * MINUTE,
    incrementMs: 2 * SECOND,
    claimAfterMs: 45 * SECOND,
    offerMs: 10 * MINUTE,
  },
  steady: {
    pace: 'live',
    initialMs: 10 * MINUTE,
    incrementMs: 5 * SECOND,
    claimAfterMs: 90 * SECOND,
    offerMs: 10 * MINUTE,
  },
  relaxed: { pace: 'correspondence', initialMs: DAY, incrementMs: 0, claimAfterMs: null, offerMs: DAY },
  slow: { pace: 'correspondence', initialMs: 3 * DAY, incrementMs: 0, claimAfterMs: null, offerMs: 3 * DAY },
};

export const isLive = (clock: ClockKind): boolean => TIME_CONTROLS[clock].pace === 'live';
export const isCorrespondence = (clock: ClockKind): boolean => TIME_CONTROLS[clock].pace === 'correspondence';

export const LIVE_CLOCKS = /* @__PURE__ */ CLOCKS.filter(isLive);
export const CORRESPONDENCE_CLOCKS = /* @__PURE__ */ CLOCKS.filter(isCorrespondence);

/** The clock of quick pairing, and the client's default for a public match. */
export const DEFAULT_LIVE_CLOCK: ClockKind = 'quick';
/** The client's default clock for a challenge to an offline player. */
export const DEFAULT_CORRESPONDENCE_CLOCK: ClockKind = 'relaxed';

/** The days on which a user can pause their correspondence clocks, in any 365 days. */
export const VACATION_DAYS_PER_YEAR = 21;

/** Added to both live clocks after each round, to compensate for the round result's animation. */
export const VERDICT_MS = 8 * SECOND;

/** In a public match with no clock, the win can be claimed from a player who takes this long over one move. */
export const STALL_LIMIT_MS = 10 * MINUTE;
/** Both players are warned this long before `STALL_LIMIT_MS`. */
export const STALL_WARNING_MS = 2 * MINUTE;
