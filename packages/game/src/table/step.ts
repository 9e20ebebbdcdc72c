import type { Random } from '../random/random.ts';
import type { GameEvent, RecordedEvent } from '../events.ts';
import type { GameState } from '../state.ts';
import type { Side } from '../types.ts';

/** The context of one move: the state that it mutates, its random generator, and the events that it emits. */
export interface Step {
  readonly state: GameState;
  readonly random: Random;
  /** Null in a bot's playout, which needs no events. */
  readonly events: RecordedEvent[] | null;
}

export function emitEvent(step: Step, event: GameEvent): void {
  step.events?.push(event);
}

/** Records `event` for all viewers, with the `secret` fields added only for `to`. */
export function emitSecretEvent<E extends GameEvent>(
  step: Step,
  to: Side,
  event: E,
  secret: Partial<Extract<GameEvent, { type: E['type'] }>>,
): void {
  step.events?.push({ type: 'secret', to, secret: { ...event, ...secret }, public: event });
}
