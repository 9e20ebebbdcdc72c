/** Infers a player's action from the events of a Clash. */
import type { GameEvent } from '@evr/game';
import { toMask, getOtherSeat, toSeat, type Seat } from '../engine/cards.ts';
import { createAction, type Action, type Verb } from '../engine/position.ts';

/** Returns the action that `event` starts, if it is the first event after a `turn` event. */
export function inferTurnAction(event: GameEvent, mover: Seat): Action | null {
  if (event.type === 'passed') return createAction('pass');
  if (event.type === 'played') return createAction('play');
  if (event.type === 'used') return createAction('use', toMask(mover, [event.card]));
  return event.type === 'readied' ? createAction('ready', toMask(mover, [event.card])) : null;
}

/** Returns the action behind the `chose` event at `index`, or null if it is hidden. */
export function inferChoiceAction(history: readonly GameEvent[], index: number, mover: Seat): Action | null {
  const [chose, effect] = [history[index], history[index + 1]];
  if (chose?.type === 'chose' && chose.skipped) return createAction('skip');
  const next = effect?.type === 'refilled' ? history[index + 2] : effect;
  if (next?.type === 'searched') return createAction(toSeat(next.side) === mover ? 'ownDeck' : 'theirDeck');
  if (!next || !('card' in next) || !next.card || next.type === 'topSeen') return null;
  if (next.type === 'discarded' && next.from === 'deck') return null;

  const cards: string[] = [];
  for (const event of history.slice(index + 1, index + 7)) {
    if (event.type !== next.type || !event.card) break;
    cards.push(event.card);
  }
  const fromReserve = next.type === 'played' && next.from === 'reserve';
  const verb: Verb = fromReserve ? 'play' : next.type === 'recruited' ? 'shuffle' : 'pick';
  return createAction(verb, toMask(mover, cards), toMask(getOtherSeat(mover), cards));
}
