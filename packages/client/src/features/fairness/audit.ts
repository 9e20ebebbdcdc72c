import { SIDES } from '@evr/game';
import { verifyReplay, type Replay, type VerifyFailure, type Witness } from '@evr/protocol';
import type { ViewedReplay } from '../replay-file/index.ts';

/**
 * A replay's verification level. Only `verified` has passed every check: `watched` lacks entropy from this browser,
 * and `consistent` also lacks a commitment received before the end. `device` and `altered` apply to matches that no
 * server dealt.
 */
export type Audit =
  | {
      readonly level: 'verified' | 'watched' | 'consistent' | 'undealt' | 'device' | 'altered';
    }
  | { readonly level: 'failed'; readonly failure: VerifyFailure };

export function auditReplay(replay: Replay, witness: Witness | null): Audit {
  const failure = verifyReplay(replay, witness ?? {});
  if (failure) return { level: 'failed', failure };
  const picks = replay.steps.filter(({ move }) => move?.type === 'characters');
  if (picks.length < SIDES.length) return { level: 'undealt' };
  if (!witness?.commitment) return { level: 'consistent' };
  const sentEntropy = SIDES.some((side) => witness.entropy?.[side]);
  const hasObservedEvents = witness.sightings?.some(({ of }) => of === 'events');
  return { level: sentEntropy && hasObservedEvents ? 'verified' : 'watched' };
}

/** A replay with `start` is not verified: it has no file and was rebuilt from its moves. */
export function auditDeviceReplay(replay: ViewedReplay): Audit {
  const failure = replay.start ? null : verifyReplay(replay);
  return { level: failure ? 'altered' : 'device' };
}
