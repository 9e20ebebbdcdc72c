/** Finds the events that a returning player has not seen. */
import { advance, createInitialView, legalMoves, type GameEvent, type View, type Viewer } from '@evr/game';
import { readPreference, writePreference } from '../../base/browser/preferences.ts';
import type { Feed } from './queue.ts';

const MAX_STORED_MATCHES = 50;

type SeenCounts = Record<string, number>;

export const readSeenCount = (matchId: string): number | undefined =>
  readPreference<SeenCounts>('seenEvents', {})[matchId];

export function writeSeenCount(matchId: string, count: number): void {
  const others = Object.entries(readPreference<SeenCounts>('seenEvents', {})).filter(
    ([id]) => id !== matchId,
  );
  writePreference('seenEvents', Object.fromEntries([...others, [matchId, count]].slice(-MAX_STORED_MATCHES)));
}

/**
 * Returns `manual` for a move that no standing order can make, which proves that the player was present. A forced
 * move gives null, because by default the server makes it.
 */
function classifyMove(event: GameEvent, before: View, viewer: Viewer): 'manual' | 'orderable' | null {
  if (!('side' in event) || event.side !== viewer) return null;
  if (event.type === 'charactersPicked' || event.type === 'used') return 'manual';
  if (legalMoves(before, event.side).length === 1) return null;
  if (event.type === 'strategyPicked' && event.by === viewer) return 'manual';
  return ['played', 'passed', 'influence'].includes(event.type) &&
    before.sides[event.side].asked?.kind === 'turn'
    ? 'orderable'
    : null;
}

/**
 * Returns `feed` as the player last saw it. `seenCount` is this device's record. It may be out of date, because the
 * player may have moved on another device. Without it, the player is assumed to have left after their last move.
 */
export function rewindFeed(feed: Feed, seenCount: number | undefined): Feed {
  const views = [createInitialView(feed.view.options, feed.viewer)];
  let count = Math.min(seenCount ?? 0, feed.events.length);
  for (const [index, event] of feed.events.entries()) {
    const before = views[index] ?? feed.view;
    const kind = classifyMove(event, before, feed.viewer);
    if (kind === 'manual' || (kind && seenCount === undefined)) count = Math.max(count, index + 1);
    views.push(advance(before, event));
  }
  return { ...feed, view: views[count] ?? feed.view, events: feed.events.slice(0, count) };
}
