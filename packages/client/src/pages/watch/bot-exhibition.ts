import { chooseQuickMove } from '@evr/bots';
import {
  apply,
  createSeededRandom,
  DEFAULT_OPTIONS,
  generateSeed,
  getWaitingSides,
  createInitialState,
  viewFor,
} from '@evr/game';
import type { Replay, ReplayStep } from '@evr/protocol';

/** Plays a match between two quick bots on this device. */
export function playBotExhibition(): Pick<Replay, 'options' | 'steps'> {
  const seed = generateSeed();
  const random = createSeededRandom(parseInt(seed.slice(0, 8), 16));
  const steps: ReplayStep[] = [];
  let state = createInitialState(DEFAULT_OPTIONS, seed);
  for (let [side] = getWaitingSides(state); side; [side] = getWaitingSides(state)) {
    const move = chooseQuickMove(viewFor(state, side), side, random);
    const result = apply(state, side, move);
    steps.push({ version: steps.length + 1, side, move, events: result.events });
    state = result.state;
  }
  return { options: DEFAULT_OPTIONS, steps };
}
