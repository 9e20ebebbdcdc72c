import type { BySide, Side } from '@evr/game';
import type { Seat } from '@evr/protocol';
import type { Translate } from '../../base/i18n/useT.ts';

/** Returns a seat's display name. The names of bots, deleted users and free seats are translated. */
export function getSeatName(t: Translate, seat: Seat | null): string {
  if (!seat) return t('lobby.freeSeat');
  if (seat.kind === 'deleted') return t('lobby.deletedName');
  return seat.kind === 'bot'
    ? t('lobby.botName', { level: t(`lobby.level.${seat.level ?? 'medium'}`) })
    : seat.name;
}

/** Returns the suffix for the name of `side`: its side if both players have the same name, else an empty string. */
export const getNamesakeSuffix = (
  t: Translate,
  seats: BySide<{ name: string } | null>,
  side: Side,
): string =>
  seats.empire?.name.toLowerCase() === seats.rebels?.name.toLowerCase() ? ` (${t(`side.${side}`)})` : '';
