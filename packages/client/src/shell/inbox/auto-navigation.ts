/** Decides whether to navigate to a match that has just started. Otherwise the inbox bar links to it. */
import { isCorrespondence, type Inbox, type InboxMatch, type Origin } from '@evr/protocol';
import { getMatchPath } from '../../base/browser/urls.ts';

/** The match ids and origin types that this tab expects. */
const expected = new Set<string>();

export const expectMatch = (idOrOrigin: string): void => void expected.add(idOrOrigin);

/** An accepted challenge to several matches starts a series, so its first match has that origin. */
export const expectChallengeMatch = ({ bestOf }: { bestOf: number }): void =>
  expectMatch(bestOf > 1 ? 'series' : 'challenge');

/** The player's running match whose page is open. */
export const findMatchAtPath = ({ matches }: Pick<Inbox, 'matches'>, path: string): InboxMatch | undefined =>
  matches.find(({ id, status }) => status === 'running' && getMatchPath(id) === path);

const EVENT_PAGES: Partial<Record<Origin['type'], string>> = { tournament: '/t/', series: '/s/' };

/** True if `path` is the page of the match's tournament or series, or a match page with no own unfinished match. */
function isWaitingForRound({ origin }: InboxMatch, { matches }: Inbox, path: string): boolean {
  const page = EVENT_PAGES[origin.type];
  if (!page) return false;
  const own = matches.some(({ id, status }) => status !== 'finished' && getMatchPath(id) === path);
  return path === page + origin.id || (path.startsWith('/m/') && !own);
}

/**
 * Returns the match to open among those that started between `before` and `now`. `before` is null on the first fetch.
 */
export function findMatchToOpen(before: Inbox | null, now: Inbox, path: string): InboxMatch | undefined {
  const started = now.matches.filter(
    (match) =>
      match.status === 'running' &&
      !isCorrespondence(match.settings.clock) &&
      !before?.matches.some(({ id, status }) => id === match.id && status === 'running'),
  );
  const expectedMatches = started.filter(
    (match) =>
      expected.delete(match.id) ||
      expected.delete(match.origin.type) ||
      (before && isWaitingForRound(match, now, path)),
  );
  const table = findMatchAtPath(now, path);
  return table && !isCorrespondence(table.settings.clock) ? undefined : expectedMatches[0];
}
