/**
 * Re-executes a replay from its seed under its rules version, and compares it with the recorded steps and a
 * `Witness`.
 */
import {
  computeCommitment,
  eventsFor,
  findRules,
  SIDES,
  type GameState,
  type Result,
  type Rules,
  type Side,
  type Transition,
} from '@evr/game';
import type { Replay, ReplayStep } from './replay.ts';
import { toCanonicalJson, computeDigest, type WitnessNote, type Witness } from './replay-witness.ts';

/** `step` is 1-based, like the move numbers on the replay page. */
export type VerifyFailure =
  | { readonly cause: 'newerRules'; readonly rulesVersion: number }
  | { readonly cause: 'seed' | 'commitment' | 'unfinished' | 'result' | 'shown' }
  | { readonly cause: 'entropy'; readonly side: Side }
  | { readonly cause: 'order' | 'move' | 'events'; readonly step: number };

const isDeepEqual = (a: unknown, b: unknown): boolean => toCanonicalJson(a) === toCanonicalJson(b);

/** Only the rules can award a match on points or events, and an aborted match has no winner. */
const isExternalEnding = ({ winner, reason }: Result): boolean =>
  reason !== 'points' && reason !== 'events' && (reason !== 'abort' || winner === null);

function applyStep(
  rules: Rules,
  state: GameState,
  { side, move, entropy, events }: ReplayStep,
): Transition | null {
  if (state.result) return null;
  if (side && move) {
    const legal = rules.findLegalMove(state, side, move);
    return legal ? rules.apply(state, side, legal, { entropy }) : null;
  }
  const ending = events.at(-1);
  return ending?.type === 'ended' && isExternalEnding(ending.result)
    ? rules.endEarly(state, ending.result)
    : null;
}

/** Returns the initial state and the state after each step, or the first step that contradicts the rules. */
function replaySteps(rules: Rules, { options, seed, steps }: Replay): GameState[] | VerifyFailure {
  let state = rules.createInitialState(options, seed);
  const states = [state];
  for (const [index, recorded] of steps.entries()) {
    const step = index + 1;
    if (recorded.version <= (steps[index - 1]?.version ?? -1)) return { cause: 'order', step };
    const transition = applyStep(rules, state, recorded);
    if (!transition) return { cause: 'move', step };
    if (!isDeepEqual(transition.events, recorded.events)) return { cause: 'events', step };
    states.push((state = transition.state));
  }
  return states;
}

function matchesReplay(
  rules: Rules,
  note: WitnessNote,
  steps: readonly ReplayStep[],
  states: readonly GameState[],
): boolean {
  const { of, version, viewer, digest } = note;
  if (of === 'view') {
    const state = states[steps.findLastIndex((step) => step.version <= version) + 1];
    return state !== undefined && computeDigest(rules.viewFor(state, viewer)) === digest;
  }
  const events = steps.find((step) => step.version === version)?.events ?? [];
  // After a match has ended, its history may be sent with all secrets (H5).
  return [viewer, 'open' as const].some((audience) => computeDigest(eventsFor(events, audience)) === digest);
}

/** Null if the file passes every check, or else the first check that fails. */
export function verifyReplay(replay: Replay, witness: Witness = {}): VerifyFailure | null {
  const { rulesVersion, seed, commitment, steps, result } = replay;
  if (computeCommitment(seed) !== commitment) return { cause: 'seed' };
  if (witness.commitment !== undefined && witness.commitment !== commitment) return { cause: 'commitment' };
  for (const side of SIDES) {
    const sent = witness.entropy?.[side];
    const pick = steps.find((step) => step.side === side && step.move?.type === 'characters');
    if (sent !== undefined && pick && pick.entropy !== sent) return { cause: 'entropy', side };
  }
  const rules = findRules(rulesVersion);
  if (!rules) return { cause: 'newerRules', rulesVersion };

  const states = replaySteps(rules, replay);
  if (!Array.isArray(states)) return states;
  const cancelled = steps.length === 0 && result.winner === null && isExternalEnding(result);
  const reached = states.at(-1)?.result;
  if (!reached && !cancelled) return { cause: 'unfinished' };
  if (reached && !isDeepEqual(reached, result)) return { cause: 'result' };
  const sightings = witness.sightings ?? [];
  return sightings.every((note) => matchesReplay(rules, note, steps, states)) ? null : { cause: 'shown' };
}
