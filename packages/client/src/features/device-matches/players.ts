import { mapSides, type BySide } from '@evr/game';
import type { Translate } from '../../base/i18n/useT.ts';
import { getOpponentName } from '../campaign/index.ts';
import type { BotSeat } from './match.ts';

export const getBotName = (t: Translate, { side, level, style }: BotSeat): string =>
  style ? getOpponentName(t, side, style) : t('lobby.botName', { level: t(`lobby.level.${level}`) });

/** In a hotseat match (`bot` is null), each player is named after their side. */
export function getPlayers(t: Translate, bot: BotSeat | null): BySide<{ name: string; bot?: boolean }> {
  return mapSides((side) => {
    if (!bot) return { name: t(`side.${side}`) };
    if (side !== bot.side) return { name: t('local.you') };
    return { name: bot.style ? getBotName(t, bot) : t(`lobby.level.${bot.level}`), bot: true };
  });
}
