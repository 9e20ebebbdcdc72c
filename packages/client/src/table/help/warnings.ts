/**
 * Warnings shown before a move. Powers are simulated with the rules engine, so this module has no card-specific
 * logic.
 */
import {
  apply,
  legalMoves,
  getOpponent,
  resample,
  createSeededRandom,
  getTotal,
  getCardValue,
  wouldFizzle,
  type CardId,
  type GameState,
  type Move,
  type RecordedEvent,
  type Side,
  type View,
} from '@evr/game';
import { getAssaultBonus, isOver } from './odds.ts';

export type Warning = 'banned' | 'noTarget' | 'hitsOwn' | 'goesOver' | 'rescues' | 'passOver';

interface Resolution {
  readonly state: GameState;
  readonly events: readonly RecordedEvent[];
}

/** Enumerates the final states of `move` over all answers to its follow-up choices. */
function enumerateResolutions(before: GameState, side: Side, move: Move): Resolution[] {
  const { state, events } = apply(before, side, move, { random: createSeededRandom(0) });
  // Choices inside a deck are not expanded: they never remove a card from play, and a search has hundreds of answers.
  const intoDeck = state.choice?.zone === 'none';
  if (!state.choice || intoDeck) return [{ state, events }];
  return legalMoves(state, side)
    .flatMap((answer) => enumerateResolutions(state, side, answer))
    .map((resolution) => ({ state: resolution.state, events: [...events, ...resolution.events] }));
}

function affectsOwnCard(event: RecordedEvent, side: Side): boolean {
  if (event.type === 'exhausted') return event.side === side;
  return (
    (event.type === 'discarded' || event.type === 'retired') && event.side === side && event.from === 'play'
  );
}

/** A resolution that discards from a deck depends on hidden information, so no warning can be derived from it. */
const dependsOnHiddenCard = ({ events }: Resolution): boolean =>
  events.some((event) => event.type === 'discarded' && event.from === 'deck');

function getUseWarning(view: View, side: Side, card: CardId): Warning | null {
  const fizzle = wouldFizzle(view, side, card);
  if (fizzle) return fizzle;
  const resolutions = enumerateResolutions(resample(view, side, createSeededRandom(0)), side, {
    type: 'use',
    card,
  });
  if (resolutions.some(dependsOnHiddenCard)) return null;
  const isOverAfter = ({ state }: Resolution, target: Side): boolean =>
    getTotal(state.sides[target]) + getAssaultBonus(view, target) > (view.event?.objective ?? 0);

  const other = getOpponent(side);
  const wasOver = isOver(view, side);
  const lowers = resolutions.some(({ state }) => getTotal(state.sides[side]) < view.sides[side].total);
  if (wasOver && lowers) return null;
  if (resolutions.every(({ events }) => events.some((event) => affectsOwnCard(event, side))))
    return 'hitsOwn';
  if (!wasOver && resolutions.every((resolution) => isOverAfter(resolution, side))) return 'goesOver';
  return isOver(view, other) && !resolutions.some((resolution) => isOverAfter(resolution, other))
    ? 'rescues'
    : null;
}

/** The change of a side's total when `card` is exhausted or readied. */
export const getExhaustionDelta = (card: CardId, toExhausted: boolean): number =>
  getCardValue(card, toExhausted) - getCardValue(card, !toExhausted);

/** The move must be legal in this view. */
export function getMoveWarning(view: View, side: Side, move: Move): Warning | null {
  if (move.type === 'pass') return isOver(view, side) ? 'passOver' : null;
  if (move.type === 'use') return getUseWarning(view, side, move.card);
  if (move.type !== 'ready' || isOver(view, side)) return null;
  const total = view.sides[side].total + getAssaultBonus(view, side) + getExhaustionDelta(move.card, false);
  return total > (view.event?.objective ?? 0) ? 'goesOver' : null;
}
