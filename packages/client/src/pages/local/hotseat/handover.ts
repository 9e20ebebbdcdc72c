/** The state machine that selects the screen in a hotseat match. */
import {
  advanceAll,
  createInitialView,
  viewFor,
  getWaitingSides,
  type GameEvent,
  type GameState,
  type Side,
  type View,
} from '@evr/game';
import { getVisibleEvents, type LocalMatch } from '../../../features/device-matches/index.ts';

export type Screen =
  /** Shows the view of `side`, including its secrets. */
  | { readonly kind: 'private'; readonly side: Side }
  /** Shows the public view while `side` moves. */
  | { readonly kind: 'shared'; readonly side: Side }
  /** Animates the last move by `side` in the public view, before the other player's turn. */
  | { readonly kind: 'moved'; readonly side: Side }
  /** Hides the table until `side` confirms that the other player is not looking. */
  | { readonly kind: 'cover'; readonly side: Side }
  /** Hides a round's result until both players are looking. */
  | { readonly kind: 'gather' }
  /** Shows the end of a round or of the match to both players. */
  | { readonly kind: 'result' };

/** Whether the pending decision of `side` can be shown and made without revealing a secret. */
export function isPublicDecision({ sides, choice }: GameState, side: Side): boolean {
  const kind = sides[side].asked?.kind;
  if (kind !== 'choose' || !choice) return kind === 'turn';
  return !choice.shown && ['play', 'discard', 'strategies', 'none'].includes(choice.zone);
}

/** Returns the screen for the next decision. `privateViewer` is the side whose secrets are currently shown. */
export function getNextScreen(state: GameState, privateViewer: Side | null, openClash: boolean): Screen {
  const waiting = getWaitingSides(state);
  const side = waiting.find((item) => item === privateViewer) ?? waiting[0];
  if (!side) return { kind: 'result' };
  if (side === privateViewer) return { kind: 'private', side };
  return { kind: openClash && isPublicDecision(state, side) ? 'shared' : 'cover', side };
}

/** Returns the screen after a page load. If the last step ended a round, its result may not have been seen. */
export const getInitialScreen = (match: LocalMatch, openClash: boolean): Screen =>
  isRoundEnd(match) ? { kind: 'gather' } : getNextScreen(match.state, null, openClash);

/** Returns the screen shown while the table animates the last step. */
export function getScreenAfterStep(match: LocalMatch, screen: Screen, openClash: boolean): Screen {
  if (isRoundEnd(match)) return { kind: screen.kind === 'private' ? 'gather' : 'result' };
  if (match.state.result) return { kind: 'result' };
  if (screen.kind === 'private' && !match.state.sides[screen.side].asked)
    return { kind: 'moved', side: screen.side };
  // No move is possible on a `cover` or `gather` screen, so this step came from another tab.
  return screen.kind === 'cover' || screen.kind === 'gather'
    ? getNextScreen(match.state, null, openClash)
    : screen;
}

export const getPrivateViewer = (screen: Screen): Side | null =>
  screen.kind === 'private' ? screen.side : null;

export const isRoundEnd = (match: LocalMatch): boolean =>
  match.steps.at(-1)?.events.some(({ type }) => type === 'roundDecided') ?? false;

export interface Feed {
  readonly viewer: Side | 'spectator';
  readonly view: View;
  readonly events: readonly GameEvent[];
}

/** The spectator's feed before the last move, from which that move can be animated. */
export function getFeedBeforeLastMove({ steps, state }: LocalMatch): Feed {
  const events = getVisibleEvents({ start: null, steps: steps.slice(0, -1) }, 'spectator');
  return {
    viewer: 'spectator',
    view: advanceAll(createInitialView(state.options, 'spectator'), events),
    events,
  };
}

/** Returns the table's input for `screen`. Only a `private` screen's feed contains secrets. */
export function getFeed(match: LocalMatch, screen: Screen): Feed {
  if (screen.kind === 'gather') return getFeedBeforeLastMove(match);
  const { state } = match;
  const audience = getPrivateViewer(screen) ?? 'spectator';
  const feed = { view: viewFor(state, audience), events: getVisibleEvents(match, audience) };
  if (screen.kind !== 'shared') return { ...feed, viewer: audience };
  const choice = isPublicDecision(state, screen.side) ? state.choice : feed.view.choice;
  return { ...feed, view: { ...feed.view, choice }, viewer: screen.side };
}
