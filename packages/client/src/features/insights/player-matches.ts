/** Derives the player's side and result in each match from the match itself, never from a stored figure. */
import { getOpponent, type Side } from '@evr/game';
import type { OwnMatchList } from '@evr/protocol';
import { REPLAY_ID_PREFIX, type BotSeat, type PackedMatch } from '../device-matches/index.ts';
import type { ProgressEntry } from '../progress/index.ts';

export interface PlayerMatch {
  readonly replayId: string;
  /** Unix time in milliseconds. */
  readonly finishedAt: number;
  readonly side: Side;
  readonly won: boolean;
  /** A bot, an account's current name, or null for any other player. */
  readonly opponent: BotSeat | string | null;
}

/** Omits hotseat and practice matches, and those with fallback moves or a custom start position. */
export const fromDeviceMatches = (entries: readonly ProgressEntry<PackedMatch>[]): PlayerMatch[] =>
  entries.flatMap(({ id, at, data: { bot, practice, standIn, start, result } }) => {
    if (!bot || practice || standIn || start) return [];
    const side = getOpponent(bot.side);
    return {
      replayId: REPLAY_ID_PREFIX + id,
      finishedAt: at,
      side,
      won: result.winner === side,
      opponent: bot,
    };
  });

/** Omits matches without a winner. */
export const fromOnlineMatches = (matches: OwnMatchList['matches']): PlayerMatch[] =>
  matches.flatMap(({ id, you, seats, result, createdAt, finishedAt }) => {
    if (!result?.winner) return [];
    const seat = seats[getOpponent(you)];
    const name = seat?.kind === 'account' ? seat.name : null;
    return {
      replayId: id,
      finishedAt: Date.parse(finishedAt ?? createdAt),
      side: you,
      won: result.winner === you,
      opponent: seat?.level ? { side: getOpponent(you), level: seat.level } : name,
    };
  });
