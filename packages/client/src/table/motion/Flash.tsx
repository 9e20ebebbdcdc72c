import type { CardId } from '@evr/game';
import type { CSSProperties, ReactElement } from 'react';
import { Emblem } from '../../base/art/Emblem.tsx';
import { VictoryPoint } from '../../base/art/Tokens.tsx';
import { getPowerName } from '../../base/cards/names.ts';
import { useT } from '../../base/i18n/useT.ts';
import { useTempo } from '../playback/settings.ts';
import { EFFECTS, DEFAULT_EFFECT } from './effects.ts';

/** An animated banner across the table. It announces `character`, or match point if that is null. */
export function Flash({ character }: { character: CardId | null }): ReactElement {
  const t = useT();
  const { color } = EFFECTS[character ?? ''] ?? DEFAULT_EFFECT;
  const style = { '--glow': color, '--tempo': useTempo() * (character ? 1 : 1.6) } as CSSProperties;
  return (
    <div className="table-flash" style={style} aria-hidden="true">
      {character ? <Emblem id={character} /> : <VictoryPoint />}
      <b>{character ? getPowerName(t, character) : t('matchPoint.title')}</b>
    </div>
  );
}
