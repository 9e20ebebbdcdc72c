import { CHAT_PAGE_LINES, type OperationResponse } from '@evr/protocol';
import { useState } from 'react';
import { useApiPages } from '../../api/index.ts';

type ChatOperation = 'GET /matches/:id/chat' | 'GET /tournaments/:id/chat';
type Line<Operation extends ChatOperation> = OperationResponse<Operation>['lines'][number];

export interface PagedLines<Item> {
  lines: readonly Item[];
  /** Null when `lines` starts at the first line of the chat. */
  loadEarlier: (() => Promise<unknown>) | null;
}

interface ReceivedLines<Item> {
  recent: readonly Item[];
  /** `recent`, preceded by the lines that have scrolled out of it. */
  lines: readonly Item[];
  hiddenCount: number;
  /** True if `lines` was received with a stricter filter than the current one. */
  isPartial: boolean;
}

/** Keeps the lines that have left `recent`, unless there may be a gap between them and `recent`. */
function mergeRecentLines<Item extends { id: string }>(
  before: ReceivedLines<Item>,
  recent: readonly Item[],
  hiddenCount: number,
): ReceivedLines<Item> {
  if (hiddenCount < before.hiddenCount) return { recent, lines: recent, hiddenCount, isPartial: true };
  const overlap = before.isPartial ? 0 : before.lines.findIndex(({ id }) => id === recent[0]?.id);
  const lines = [...before.lines.slice(0, Math.max(0, overlap)), ...recent];
  return { recent, lines, hiddenCount, isPartial: false };
}

const NO_LINES: never[] = [];

/** Returns `recent`, preceded by the earlier pages that the user has loaded. */
export function useEarlierLines<Operation extends ChatOperation>(
  operation: Operation,
  id: string,
  recent: readonly Line<Operation>[] = NO_LINES,
  /** The number of authors or groups that the server filters out. Paging restarts when it changes. */
  hiddenCount: number,
): PagedLines<Line<Operation>> {
  const [received, setReceived] = useState({ recent, lines: recent, hiddenCount, isPartial: false });
  if (recent !== received.recent || hiddenCount !== received.hiddenCount)
    setReceived(mergeRecentLines(received, recent, hiddenCount));

  const { data, hasNextPage, fetchNextPage } = useApiPages<ChatOperation>(
    operation,
    { params: { id }, query: { before: received.lines[0]?.id } },
    {
      // Earlier lines do not change, so they are fetched only on request.
      enabled: false,
      retry: false,
      gcTime: 0,
      revision: hiddenCount,
      getNextQuery: ({ lines }) => (lines.length < CHAT_PAGE_LINES ? undefined : { before: lines[0]?.id }),
    },
  );
  const earlier = (data?.pages ?? []).toReversed().flatMap((page): Line<Operation>[] => page.lines);
  const mayHaveMore = data ? hasNextPage : received.lines.length >= CHAT_PAGE_LINES;
  return {
    lines: [...earlier, ...received.lines],
    loadEarlier: mayHaveMore ? () => fetchNextPage({ throwOnError: true }) : null,
  };
}
