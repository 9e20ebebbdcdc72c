import type { BySide, Side } from '@evr/game';
import type { ReactElement } from 'react';
import { createSymmetricPath } from './geometry.ts';
import { Mark, type MarkProps } from './Mark.tsx';

/** SVG path data of each side's emblem. */
export const SIDE_SHAPES: BySide<string> = {
  empire: createSymmetricPath('M2-36L21-22L2 49ZM12-47L46-24L46 12L17 40L22 21L35 7L35-19L12-35Z'),
  rebels: createSymmetricPath(
    'M0-50L7-15L0-16ZM30-36L19-7L11-13ZM49-7L26 9L21-2ZM0-9Q19-8 20 16Q10 12 0 12ZM0 18Q26 18 46 35Q24 29 0 29ZM0 35Q16 35 28 45Q14 43 0 43Z',
  ),
};

export function SideMark({ side, className }: MarkProps & { side: Side }): ReactElement {
  return (
    <Mark className={className}>
      <path d={SIDE_SHAPES[side]} fill={`var(--side-mark, var(--color-${side}))`} />
    </Mark>
  );
}
