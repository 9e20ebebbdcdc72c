import type { Move } from '@evr/game';
import { isCorrespondence } from '@evr/protocol';
import { useEffect, useLayoutEffect, useState } from 'react';
import { useStore } from '../../../base/browser/store.ts';
import { getOrCreateEntropy } from '../../../features/fairness/index.ts';
import { getErrorCode } from '../../../api/index.ts';
import { createBoard, type BoardState } from '../network/board.ts';
import type { MatchFeed } from '../network/feed.ts';
import type { KnownMatch } from '../network/match-state.ts';

const ERROR_DISPLAY_MS = 4000;

interface BoardControls {
  board: BoardState | null;
  play: (move: Move) => Promise<void>;
  /** True while a move awaits the server's response. */
  sending: boolean;
  /** The error of the last rejected move, for `ERROR_DISPLAY_MS`. */
  moveError: unknown;
}

/** The board of one seat. A component that uses it is keyed by match and seat. */
export function useBoard(feed: MatchFeed, { id, you, settings }: KnownMatch): BoardControls {
  const [board] = useState(() => createBoard(feed, id, you, settings));
  const [pendingCount, setPendingCount] = useState(0);
  const [moveError, setMoveError] = useState<unknown>(null);

  useLayoutEffect(() => board.start(), [board]);
  useEffect(() => {
    if (!moveError) return;
    const timer = setTimeout(() => setMoveError(null), ERROR_DISPLAY_MS);
    return () => clearTimeout(timer);
  }, [moveError]);

  async function play(move: Move): Promise<void> {
    setPendingCount((count) => count + 1);
    try {
      await board.play(move, move.type === 'characters' && you ? getOrCreateEntropy(id, you) : undefined);
    } catch (error) {
      const code = getErrorCode(error);
      // In a slow game, the player's standing orders may have moved first.
      const wasOvertaken = isCorrespondence(settings.clock) && (code === 'stale' || code === 'illegal');
      // The result screen already says that the match is over.
      if (code !== 'finished' && !wasOvertaken) setMoveError(error);
      throw error;
    } finally {
      setPendingCount((count) => count - 1);
    }
  }

  return { board: useStore(board.state), play, sending: pendingCount > 0, moveError };
}
