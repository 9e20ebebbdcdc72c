/** How messages refer to a side: as "you", by the player's name, or otherwise by the side's name. */
import { getOpponent, type BySide, type Side } from '@evr/game';
import type { Ending } from '@evr/protocol';
import { getSideName } from '../../base/cards/names.ts';
import type { Translate } from '../../base/i18n/useT.ts';

export interface Seating {
  /** The viewer's side. */
  readonly you: Side | null;
  readonly names: BySide<string>;
  readonly endedBy?: Ending;
}

export type SeatedTranslate = Translate & { readonly seating?: Seating };

/**
 * `side` and `Their` are the sentence-initial forms, `them` and `their` the mid-sentence ones. Messages `select` on
 * `who` where grammar differs.
 */
export type SideWords = Record<'side' | 'them' | 'their' | 'Their', string> & {
  who: 'you' | 'player' | 'side';
};

export function addSeating(t: Translate, seating: Seating): SeatedTranslate {
  return Object.assign(t.bind(null), { locale: t.locale, seating });
}

function getReferenceKind(t: SeatedTranslate, side: Side): SideWords['who'] {
  if (!t.seating) return 'side';
  const { you, names } = t.seating;
  const isUnnamed = (item: Side): boolean => !names[item] || names[item] === getSideName(t, item);
  // In pass-and-play neither player has a name, and neither is "you".
  if (isUnnamed(side) && isUnnamed(getOpponent(side))) return 'side';
  if (you ? side === you : names[side] === t('table.side.you')) return 'you';
  return isUnnamed(side) || (!you && names.empire === names.rebels) ? 'side' : 'player';
}

export function getSideWords(t: SeatedTranslate, side: Side): SideWords {
  const who = getReferenceKind(t, side);
  if (who === 'player') {
    const name = t.seating?.names[side] ?? '';
    const possessive = t('table.side.player.own', {
      name,
      last: /\d$/.test(name) ? 'digit' : name.slice(-1).toLowerCase(),
    });
    return { who, side: name, them: name, their: possessive, Their: possessive };
  }
  const key = who === 'you' ? who : side;
  return {
    who,
    side: t(`table.side.${key}`),
    them: t(`table.side.${key}.inside`),
    their: t(`table.side.${key}.own.inside`),
    Their: t(`table.side.${key}.own`),
  };
}

/** The values for a message's second side: its sentence-initial form as `role`, and its `who` as `${role}Who`. */
export function getRoleWords(t: SeatedTranslate, role: 'by' | 'loser', side: Side): Record<string, string> {
  const words = getSideWords(t, side);
  return { [role]: words.side, [`${role}Who`]: words.who };
}
