import type { Inbox } from '@evr/protocol';
import { usePreference } from '../../base/browser/preferences.ts';

const NO_IDS: readonly string[] = [];

/** The IDs of the opponents, and of the watched matches, whose chat is muted on this device. */
export const useMutedIds = (): [readonly string[], (ids: readonly string[]) => void] =>
  usePreference('mutedChats', NO_IDS);

/** Removes muted opponents' unread lines, and the finished matches that were listed only because of them. */
export function omitMutedChats(inbox: Inbox, mutedIds: readonly string[]): Inbox {
  const matches = inbox.matches.flatMap((match) => {
    if (!mutedIds.includes(match.seats[match.you === 'empire' ? 'rebels' : 'empire']?.id ?? '')) return match;
    const isListed = match.status !== 'finished' || match.unreadResult || match.rematchOfferedBy;
    return isListed ? { ...match, unreadChat: [] } : [];
  });
  return { ...inbox, matches };
}
