import { getOpponent } from '@evr/game';
import type { Match } from '@evr/protocol';
import { useMutedIds } from '../../shell/inbox/muted-chats.ts';

const MAX_MUTED_IDS = 50;

/** Stores the mute under the opponent's user id for a player, and under the match id for a spectator. */
export function useMute({
  id,
  you,
  seats,
}: Pick<Match, 'id' | 'you' | 'seats'>): [boolean, (muted: boolean) => void] {
  const [list, setList] = useMutedIds();
  const mutedId = (you && seats[getOpponent(you)]?.id) || id;
  const setMuted = (muted: boolean): void =>
    setList(muted ? [...list, mutedId].slice(-MAX_MUTED_IDS) : list.filter((item) => item !== mutedId));
  return [list.includes(mutedId), setMuted];
}
