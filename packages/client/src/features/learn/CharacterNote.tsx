import type { CardId } from '@evr/game';
import type { ReactElement } from 'react';
import { useLanguage, useT } from '../../base/i18n/useT.ts';
import worths from './character-worths.json' with { type: 'json' };

/** Percentage points of winning chance. `tools/worths` writes them. */
const WORTHS: Partial<Record<CardId, number>> = worths;

/** How much a character is worth, and how to get the most out of it. */
export function CharacterNote({ id }: { id: CardId }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const points = WORTHS[id]?.toLocaleString(language, {
    signDisplay: 'exceptZero',
    minimumFractionDigits: 1,
  });
  return (
    <div className="character-note">
      {points && <b>{t('gallery.worth', { points })}</b>}
      <p>{t(`gallery.tip.${id}`)}</p>
    </div>
  );
}
