import { SIDES } from '@evr/game';
import { CHAT_PAGE_LINES, type ChatLine, type Match } from '@evr/protocol';
import { useQuery } from '@tanstack/react-query';
import { callApi, queryClient, useUser } from '../../api/index.ts';

const MAX_PAGES_PER_MATCH = 5;

async function fetchLines(id: string): Promise<ChatLine[]> {
  const lines: ChatLine[] = [];
  for (let pageCount = 0; pageCount < MAX_PAGES_PER_MATCH; pageCount++) {
    const page = await callApi('GET /matches/:id/chat', { params: { id }, query: { before: lines[0]?.id } });
    lines.unshift(...page.lines);
    if (page.lines.length < CHAT_PAGE_LINES) break;
  }
  return lines;
}

/**
 * The players' lines from the matches `matchIds`, oldest first, each with its author's side in `seats`. Spectators'
 * lines are omitted, because they could give advice about the running match.
 */
export function usePreviousMatchLines(matchIds: readonly string[], seats: Match['seats']): ChatLine[] {
  const { data = [] } = useQuery(
    {
      queryKey: ['GET /matches/:id/chat', useUser()?.id, matchIds],
      queryFn: async () => (await Promise.all(matchIds.map(fetchLines))).flat(),
    },
    queryClient,
  );
  return data.flatMap((line) => {
    const side = line.from.side && SIDES.find((candidate) => seats[candidate]?.id === line.from.id);
    return side ? { ...line, from: { ...line.from, side } } : [];
  });
}
