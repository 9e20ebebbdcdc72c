import type { ReactElement } from 'react';
import { GENERIC_GLYPH, GLYPHS } from './glyphs.ts';
import { Mark, type MarkProps } from './Mark.tsx';
import { Figure } from './portraits/Figure.tsx';
import { PORTRAITS } from './portraits/portraits.ts';

/** Renders the glyph of a card kind or strategy in `currentColor`, or the portrait of a character. */
export function Emblem({ id, className }: MarkProps & { id: string }): ReactElement {
  const portrait = PORTRAITS[id];
  if (portrait) {
    return (
      <Mark className={className}>
        <Figure portrait={portrait} />
      </Mark>
    );
  }
  const [solid, faint] = GLYPHS[id] ?? GENERIC_GLYPH;
  return (
    <Mark className={className}>
      <g fill="currentColor" fillRule="evenodd">
        <path d={faint} opacity=".45" />
        <path d={solid} />
      </g>
    </Mark>
  );
}
