/** Marks results and chat lines as read on the match page. After a failure they stay unread. */
import type { ChatLine } from '@evr/protocol';
import { useEffect, useRef } from 'react';
import { useVisible } from '../../../base/browser/useVisible.ts';
import { markRead, useInbox } from '../../../shell/inbox/state.ts';
import type { KnownMatch } from '../network/match-state.ts';

const NONE: readonly string[] = [];

export function useMarkResultRead(match: KnownMatch | undefined): void {
  const visible = useVisible();
  const id = match?.you ? match.id : undefined;
  const finished = match?.status === 'finished';
  const unread = useInbox().matches.some((item) => item.id === id && item.unreadResult);
  // A match that ends while this page is open is marked at once, before the inbox lists its result.
  const endedHere = useRef(false);
  useEffect(() => {
    if (!id) return;
    if (!finished) endedHere.current = true;
    else if (visible && (unread || endedHere.current)) {
      endedHere.current = false;
      markRead({ matches: [id], chat: false }).catch(() => undefined);
    }
  }, [id, finished, unread, visible]);
}

/** The ids of the lines that the server counts as unread. */
export const useUnreadLines = (matchId: string): readonly string[] =>
  useInbox().matches.find(({ id }) => id === matchId)?.unreadChat ?? NONE;

export function useMarkChatRead(
  matchId: string,
  received: readonly ChatLine[],
  unread: readonly ChatLine[],
): void {
  const visible = useVisible();
  const newest = useUnreadLines(matchId).at(-1);
  const read = visible && unread.length === 0 && received.some(({ id }) => id === newest);
  useEffect(() => {
    if (read) markRead({ matches: [matchId], result: false }).catch(() => undefined);
  }, [matchId, read, newest]);
}
