/** Runs the tutorial script through the game definition. */
import {
  eventsFor,
  getEngine,
  getLatestRules,
  type GameEvent,
  type GameState,
  type Move,
  type Side,
} from '@evr/game';
import { LESSONS } from './lessons.ts';
import { LEARNER, createTutorialState, TUTOR } from './initial-state.ts';

export interface Stage {
  readonly state: GameState;
  /** The events visible to `LEARNER`. */
  readonly events: readonly GameEvent[];
}

/** Returns one stage for the start of each lesson, followed by the final state. */
export function playCourse(): Stage[] {
  const { start, dispatch } = getEngine(getLatestRules());
  let engine = start(createTutorialState());
  let events: GameEvent[] = [];
  const applyMove = (side: Side, move: Move): void => {
    engine = dispatch(engine, side, move);
    events = [...events, ...eventsFor(engine.G.events, LEARNER)];
  };
  const stages = [{ state: engine.G.state, events }];
  for (const { move, replies = [] } of LESSONS) {
    applyMove(LEARNER, move);
    for (const reply of replies) applyMove(TUTOR, reply);
    stages.push({ state: engine.G.state, events });
  }
  return stages;
}
