/** The terms of a challenge. The last terms used on this device are the next defaults. */
import { TARGET_VPS } from '@evr/game';
import {
  BEST_OF,
  CLOCKS,
  DEFAULT_CORRESPONDENCE_CLOCK,
  DEFAULT_LIVE_CLOCK,
  VISIBILITIES,
  type ChallengeRequest,
  type ClockKind,
} from '@evr/protocol';
import { readPreference, writePreference } from '../../base/browser/preferences.ts';

export type Terms = Omit<ChallengeRequest, 'user'>;

const KEY = 'challengeTerms';

/** An offline opponent needs a correspondence clock, so that choice is stored under a separate key. */
const getClockKey = (online: boolean): string => (online ? 'clock' : 'awayClock');

const readStoredTerms = (): Record<string, unknown> => readPreference(KEY, {});

export function getLastTerms(online: boolean): Terms {
  const last = readStoredTerms();
  const defaultClock = online ? DEFAULT_LIVE_CLOCK : DEFAULT_CORRESPONDENCE_CLOCK;
  return {
    clock: CLOCKS.find((clock) => clock === last[getClockKey(online)]) ?? defaultClock,
    visibility: VISIBILITIES.find((visibility) => visibility === last.visibility) ?? 'public',
    bestOf: BEST_OF.find((bestOf) => bestOf === last.bestOf) ?? 1,
    targetVp: TARGET_VPS.find((targetVp) => targetVp === last.targetVp) ?? 7,
    rated: last.rated !== false,
  };
}

export function saveTerms({ clock, ...others }: Terms, online: boolean): void {
  writePreference(KEY, { ...readStoredTerms(), ...others, [getClockKey(online)]: clock });
}

export function getUnratedReason(clock: ClockKind, isAccount: boolean): 'needsAccount' | 'needsClock' | null {
  return !isAccount ? 'needsAccount' : clock === 'none' ? 'needsClock' : null;
}
