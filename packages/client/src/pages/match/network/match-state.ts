/** The client's state of one match, and the reducers for the server's messages. */
import { advanceAll, type GameEvent } from '@evr/game';
import { type ChatLine, type History, type Match, type Presence, type Update } from '@evr/protocol';

/** `legalMoves` is omitted because it is derived from the view. */
export type KnownMatch = Omit<Match, 'legalMoves'>;

export interface MatchState {
  match: KnownMatch;
  /** The events that produced the view, oldest first. */
  events: readonly GameEvent[];
  /** When the clock was read, by `performance.now()`. */
  clockReadAt: number;
}

export type TimedPresence = Presence & { readAt: number };

/** If more steps than this were missed, the table shows the latest state without animating them. */
const MAX_REPLAYED_STEPS = 4;
const MAX_CHAT_LINES = 200;

/** Returns null if `update` skips a version, in which case the match must be refetched. */
export function applyUpdate(matchState: MatchState, update: Update, now: number): MatchState | null {
  const { match } = matchState;
  if (update.version <= match.version) return matchState;
  if (update.version > match.version + 1) return null;
  if (!match.view && update.facts?.status !== 'finished') return null;
  const clock = update.clock ?? update.facts?.clock;
  return {
    match: {
      ...match,
      ...update.facts,
      version: update.version,
      clock: clock ?? match.clock,
      view: match.view && advanceAll(match.view, update.events),
    },
    events: update.events.length > 0 ? [...matchState.events, ...update.events] : matchState.events,
    clockReadAt: clock ? now : matchState.clockReadAt,
  };
}

/**
 * Returns the events up to `match.version`. Earlier events keep their identity, which is how the table detects
 * appended ones.
 */
export function collectEvents(
  match: KnownMatch,
  history: History,
  before: MatchState | null,
): readonly GameEvent[] {
  const getEventsSince = (version: number): GameEvent[] =>
    history.entries
      .filter((entry) => entry.version > version && entry.version <= match.version)
      .flatMap((entry) => entry.events);
  if (before?.match.you !== match.you) return getEventsSince(-1);
  const missed = match.version - before.match.version;
  if (missed < 0 || missed > MAX_REPLAYED_STEPS) return getEventsSince(-1);
  return [...before.events, ...getEventsSince(before.match.version)];
}

export function appendChatLine(chat: readonly ChatLine[], line: ChatLine): readonly ChatLine[] {
  return chat.some(({ id }) => id === line.id) ? chat : [...chat, line].slice(-MAX_CHAT_LINES);
}
