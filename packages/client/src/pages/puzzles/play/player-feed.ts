import type { Position } from '@evr/bots/puzzles';
import { advanceAll, eventsFor, viewFor, type GameEvent, type Side, type View } from '@evr/game';

/**
 * Returns the view and events of `player` at `position`, truncated after `roundDecided` so that the cards remain in
 * play.
 */
export function getPlayerFeed(
  start: Position,
  position: Position,
  player: Side,
): { view: View; events: GameEvent[] } {
  const events = eventsFor(position.events, player);
  const since = start.events.length;
  const verdictIndex = events.findIndex(({ type }, index) => index >= since && type === 'roundDecided');
  if (verdictIndex < 0) return { view: viewFor(position.state, player), events };
  const visibleEvents = events.slice(0, verdictIndex + 1);
  return {
    view: advanceAll(viewFor(start.state, player), visibleEvents.slice(since)),
    events: visibleEvents,
  };
}
