import type { ChatLine, Match } from '@evr/protocol';
import { useEffect, useRef, useState } from 'react';
import { useStore, type Store } from '../../base/browser/store.ts';
import type { Translate } from '../../base/i18n/useT.ts';
import { useKnownBlocks } from '../../shell/players/blocks.ts';
import { callApi, useUser } from '../../api/index.ts';
import { requestSound } from '../../base/sound/requestSound.ts';
import { getMatchDraft } from './drafts.ts';
import { isDelivered, Outbox, type OutgoingMessage } from './outbox.ts';
import { useEarlierLines } from './useEarlierLines.ts';
import { useMute } from './useMute.ts';
import { usePreviousMatchLines } from './usePreviousMatchLines.ts';

export interface Chat {
  /** While `muted` is true, only the user's own lines. */
  lines: readonly ChatLine[];
  loadEarlier: (() => Promise<unknown>) | null;
  unread: readonly ChatLine[];
  /** True for a spectator of a running match, whose lines the players do not receive. */
  isSpectatorOnly: boolean;
  /** True for a spectator of a private match, who does not get the players' lines. */
  arePlayersHidden: boolean;
  muted: boolean;
  setMuted: (muted: boolean) => void;
  /** True while the sidebar chat is visible, so that `ChatButton` is not rendered. */
  docked: boolean;
  setDocked: (docked: boolean) => void;
  markRead: () => void;
  draft: Store<string>;
  outbox: Outbox;
  /** The user's lines that the server has not confirmed yet. */
  outgoing: readonly OutgoingMessage[];
}

export const getLineText = (
  t: Translate,
  { text, phrase }: Partial<Pick<ChatLine, 'text' | 'phrase'>>,
): string => (phrase ? t(`chat.phrase.${phrase}`) : (text ?? ''));

/** Updates a player's line with the seat's current name, or drops it if the user was deleted. */
function applySeatIdentity(line: ChatLine, seats: Match['seats']): ChatLine[] {
  const seat = line.from.side && seats[line.from.side];
  if (seat?.kind === 'deleted') return [];
  return [
    seat && seat.kind !== 'bot'
      ? { ...line, from: { ...line.from, name: seat.name, kind: seat.kind } }
      : line,
  ];
}

export function useChat(
  match: Pick<Match, 'id' | 'you' | 'status' | 'seats' | 'settings'>,
  recentLines: readonly ChatLine[],
  onSent: (line: ChatLine) => void,
  /** The ids of lines that the server counts as unread. */
  missedIds: readonly string[],
  /** The earlier matches of a series, whose lines precede this match's. */
  previousMatchIds: readonly string[],
): Chat {
  const userId = useUser()?.id;
  const [muted, setMuted] = useMute(match);
  const [docked, setDocked] = useState(false);
  const [initialIds] = useState(() => new Set(recentLines.map(({ id }) => id)));
  const [read, setRead] = useState<ReadonlySet<string>>(new Set());
  const blocked = useKnownBlocks();

  const spectatorsHidden = match.you !== null && match.status !== 'finished';
  const paged = useEarlierLines(
    'GET /matches/:id/chat',
    match.id,
    recentLines,
    blocked.length + Number(spectatorsHidden),
  );
  const previousLines = usePreviousMatchLines(previousMatchIds, match.seats);
  const filterVisibleLines = (candidates: readonly ChatLine[]): ChatLine[] =>
    candidates
      .flatMap((line) => applySeatIdentity(line, match.seats))
      .filter(({ from }) => (muted ? from.id === userId : !blocked.some(({ id }) => id === from.id)));
  const unread = filterVisibleLines(recentLines).filter(
    ({ id, from }) => from.id !== userId && !read.has(id) && (!initialIds.has(id) || missedIds.includes(id)),
  );

  // Sent over HTTP: the request may create a guest, which reconnects the socket.
  const [outbox] = useState(
    () =>
      new Outbox((body) =>
        callApi('POST /matches/:id/chat', { params: { id: match.id }, body }, { guest: true }).then(onSent),
      ),
  );
  const outgoing = useStore(outbox.lines).filter((line) => !isDelivered(line, recentLines));
  useEffect(() => outbox.confirm(recentLines), [outbox, recentLines]);

  const newest = recentLines.findLast(({ from }) => from.id !== userId)?.id;
  const lastSoundedId = useRef(newest);
  useEffect(() => {
    if (newest !== lastSoundedId.current && !muted) requestSound('chat');
    lastSoundedId.current = newest;
  }, [newest, muted]);

  return {
    lines: filterVisibleLines(paged.loadEarlier ? paged.lines : [...previousLines, ...paged.lines]),
    loadEarlier: muted ? null : paged.loadEarlier,
    unread,
    isSpectatorOnly: match.you === null && match.status !== 'finished',
    arePlayersHidden: match.you === null && match.settings.visibility === 'private',
    muted,
    setMuted,
    docked,
    setDocked,
    markRead: () => setRead(new Set(recentLines.map(({ id }) => id))),
    draft: getMatchDraft(match),
    outbox,
    outgoing,
  };
}
