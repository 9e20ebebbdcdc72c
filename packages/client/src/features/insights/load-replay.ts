import type { MatchRecord } from '@evr/bots/coach';
import type { ReplayStep } from '@evr/protocol';
import { finishedMatches, REPLAY_ID_PREFIX, unpackMatch } from '../device-matches/index.ts';
import { fetchReplay } from '../replay-file/index.ts';

/** Loads a device or online match. Resolves to null if it is unreadable, and rejects if the server is unreachable. */
export async function loadReplay(
  replayId: string,
): Promise<(MatchRecord & { readonly steps: readonly ReplayStep[] }) | null> {
  if (!replayId.startsWith(REPLAY_ID_PREFIX)) {
    const result = await fetchReplay(replayId);
    return 'replay' in result ? result.replay : null;
  }
  const matchId = replayId.slice(REPLAY_ID_PREFIX.length);
  const entry = (await finishedMatches.load()).find(({ id }) => id === matchId);
  const match = entry && unpackMatch(entry.data);
  return match ? { options: match.state.options, steps: match.steps } : null;
}
