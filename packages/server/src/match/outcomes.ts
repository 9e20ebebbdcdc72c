/** Outcomes for the ways in which a match can end outside the game rules. */
import { getOpponent, type Result, type Side } from '@evr/game';
import { canAbort, type Ending } from '@evr/protocol';
import type { MatchRecord } from './record.ts';

export interface Outcome {
  result: Result;
  ending: Ending;
}

export const createAbortOutcome = (cause: Ending['cause'], sides: readonly Side[]): Outcome => ({
  result: { winner: null, reason: 'abort' },
  ending: { cause, sides },
});

/** The abort of a restored match. It blames neither player, and a series or a tournament replays the match. */
export const RESTORED_OUTCOME = createAbortOutcome('restored', []);

/** Returns a loss for `sides`. An abortable match is aborted instead, and there is no winner if both sides forfeit. */
export function createForfeitOutcome(
  record: MatchRecord,
  sides: readonly Side[],
  cause: 'time' | 'absent' | 'stalled' | 'noShow' | 'idle' | 'departed',
): Outcome {
  if (record.restored && record.status === 'running') return RESTORED_OUTCOME;
  if (canAbort(record, record.snapshot.state)) return createAbortOutcome(cause, sides);
  const [loser, other] = sides;
  const reason = cause === 'time' ? 'time' : cause === 'departed' ? 'resign' : 'abandon';
  return {
    result: { winner: loser && !other ? getOpponent(loser) : null, reason },
    ending: { cause, sides },
  };
}

export function createResignOutcome(record: MatchRecord, side: Side): Outcome {
  if (record.status === 'open') return createAbortOutcome('cancelled', [side]);
  return {
    result: { winner: getOpponent(side), reason: 'resign' },
    ending: { cause: 'resigned', sides: [side] },
  };
}
