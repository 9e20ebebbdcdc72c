/** One row of the history, whether the match was played online or on a device. */
import { mapSides, getOpponent, type BySide, type Result, type Side } from '@evr/game';
import type { OwnMatchList, Seat } from '@evr/protocol';
import type { Translate } from '../../base/i18n/useT.ts';
import {
  getBotName,
  getDeviceReplayPath,
  unpackMatch,
  type PackedMatch,
} from '../../features/device-matches/index.ts';

export interface PastMatch {
  readonly href: string;
  /** Unix time in milliseconds. */
  readonly endedAt: number;
  /** Null for a hotseat match. */
  readonly side: Side | null;
  /** A user's seat, or a display name. */
  readonly opponent: Seat | string;
  readonly result: Result | null;
  /** For a device match this replays every move, so it is called only for rendered rows. */
  readonly getVictoryPoints: () => BySide<number> | null;
  readonly tags: readonly string[];
}

export function fromServerMatch(t: Translate, match: OwnMatchList['matches'][number]): PastMatch {
  const { id, you, seats, result, settings, createdAt, finishedAt, vp } = match;
  return {
    href: `/replay/${id}?as=${you}`,
    endedAt: Date.parse(finishedAt ?? createdAt),
    side: you,
    opponent: seats[getOpponent(you)] ?? t('history.nobody'),
    result,
    getVictoryPoints: () => vp ?? null,
    tags: settings.rated ? [t('lobby.rated')] : [],
  };
}

export function fromDeviceMatch(t: Translate, match: PackedMatch): PastMatch {
  const { id, bot, start, practice, standIn, result, changedAt } = match;
  const side = bot && getOpponent(bot.side);
  return {
    href: `${getDeviceReplayPath(id)}?as=${side ?? 'open'}`,
    endedAt: Date.parse(changedAt),
    side,
    opponent: bot ? getBotName(t, bot) : t('local.title.hotseat'),
    result,
    getVictoryPoints() {
      const sides = unpackMatch(match)?.state.sides;
      return sides ? mapSides((item) => sides[item].vp) : null;
    },
    tags: [
      ...(bot?.style ? [t('campaign.title')] : []),
      ...(start ? [t('history.playedOn')] : []),
      ...(practice ? [t('practice.tag')] : []),
      ...(standIn ? [t('history.standIn')] : []),
    ],
  };
}

/**
 * Merges both lists, newest first. With `moreOnline`, device matches older than the last online match are withheld,
 * so that the next page inserts no row above a visible one.
 */
export function mergeMatches(
  online: readonly PastMatch[],
  device: readonly PastMatch[],
  moreOnline: boolean,
): PastMatch[] {
  const oldest = moreOnline ? (online.at(-1)?.endedAt ?? Infinity) : -Infinity;
  const known = [...online, ...device.filter(({ endedAt }) => endedAt >= oldest)];
  return known.sort((a, b) => b.endedAt - a.endedAt);
}
