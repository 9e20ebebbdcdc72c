import { createDeterminizer } from '@evr/bots';
import type { BeliefTracker, InformationState } from '@evr/bots/master';
import { generateSeed, type GameEvent, type Side } from '@evr/game';
import type { StartPosition } from '../../../features/device-matches/index.ts';
import type { ViewedReplay } from '../../../features/replay-file/index.ts';
import { createTimeline } from './timeline.ts';

const getRandomUint32 = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/**
 * Returns a state consistent with the view of `side` at `position`, and its log. Hidden cards are resampled, so the
 * replay reveals nothing about them.
 */
export function resamplePosition(
  replay: ViewedReplay,
  position: number,
  side: Side,
  inferBeliefs?: (information: InformationState) => BeliefTracker,
): StartPosition & { past: readonly GameEvent[] } {
  const { view, events } = createTimeline(replay, side).getFrame(position);
  const information = { view, side, history: replay.start ? [] : events, budget: { work: 0 } };
  const state = createDeterminizer(information, inferBeliefs?.(information))(getRandomUint32);
  return { state: { ...state, chance: { ...state.chance, seed: generateSeed() } }, past: events };
}
