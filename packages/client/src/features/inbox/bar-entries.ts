import type { InboxMatch } from '@evr/protocol';
import { isWaiting, isRunningLive, type Entry } from '../../shell/inbox/entries.ts';

interface PageContext {
  /** The player's running match, if its page is open. */
  table: InboxMatch | undefined;
  /** True if the page lists the player's matches itself. */
  listsMatches: boolean;
  /** True on a match page, where another match's result could be mistaken for this one's. */
  showsMatch: boolean;
}

const isOffer = ({ kind }: Entry): boolean => kind === 'challenge' || kind === 'rematch';

/** An untimed match has no clock to rank it by, but an opponent who is kept waiting can claim it within minutes. */
const isUntimedTurn = (entry: Entry): boolean => entry.kind === 'turn' && !entry.match.clock;

/**
 * Selects all `live` and `search` entries, which cannot be snoozed, the newest untimed turn, and at most one other
 * entry.
 */
export function selectBarEntries(
  entries: readonly Entry[],
  snoozedKeys: readonly string[],
  context: PageContext,
): Entry[] {
  const { table, listsMatches, showsMatch } = context;
  const pinned = entries.filter(({ kind }) => kind === 'live' || kind === 'search');
  if (pinned.some(({ kind }) => kind === 'live') || (table && isRunningLive(table))) return pinned;
  const visible = entries.filter(({ key }) => !snoozedKeys.includes(key));
  const untimed = listsMatches ? undefined : visible.find(isUntimedTurn);
  const next = visible.find(
    (entry) =>
      (isWaiting(entry) || entry.kind === 'ownChallenge' || entry.kind === 'ownRematch') &&
      !isUntimedTurn(entry) &&
      // Home lists the waiting players itself.
      !(listsMatches && 'item' in entry && entry.item.type === 'call') &&
      !(showsMatch && entry.kind === 'result') &&
      (table ? isOffer(entry) : !(listsMatches && 'match' in entry)),
  );
  return [...pinned, ...[untimed, next].filter((entry) => entry !== undefined)];
}
