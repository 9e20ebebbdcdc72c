import { getOpponent, type BySide, type Side } from '@evr/game';
import type { ReactNode } from 'react';
import { useT } from '../../base/i18n/useT.ts';

/** A match's score, with this side's points first. */
export function VictoryPoints({ vp, side }: { vp: BySide<number> | null; side: Side }): ReactNode {
  const t = useT();
  if (!vp) return null;
  return (
    <span>
      <span className="visually-hidden">{t('score.vp')} </span>
      {vp[side]}–{vp[getOpponent(side)]}
    </span>
  );
}
