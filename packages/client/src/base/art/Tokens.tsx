import type { Side } from '@evr/game';
import type { ReactElement } from 'react';
import { createOval, createStar } from './geometry.ts';
import { GradientPath } from './Gradient.tsx';
import { Mark, type MarkProps } from './Mark.tsx';
import { SIDE_SHAPES } from './SideMark.tsx';

/** A cut violet crystal. */
export function InfluenceToken({ className }: MarkProps): ReactElement {
  return (
    <Mark className={className}>
      <path d="M0-49 40-22V22L0 49-40 22V-22Z" fill="#7c55dd" />
      <path d="M0-49V-26L-21-12-40-22Z" fill="#efe6ff" />
      <path d="M0-49 40-22 21-12 0-26ZM-40-22-21-12V12L-40 22Z" fill="#bb9cff" />
      <path d="M40 22 0 49V26L21 12Z" fill="#4b2ca0" />
      <GradientPath d="M0-26 21-12V12L0 26-21 12V-12Z" colors={['#e2d3ff', '#9a72f5']} slanted />
    </Mark>
  );
}

const COINS = {
  empire: {
    rim: createStar(8, 50),
    face: createStar(8, 42),
    metal: ['#f2faff', '#7fb0d8', '#3b5878'],
    ground: '#0d2038',
  },
  rebels: {
    rim: createOval(0, 0, 49),
    face: createOval(0, 0, 41),
    metal: ['#ffe2b8', '#e8863c', '#7d3a18'],
    ground: '#3a170a',
  },
};

/** A coin that shows its holder's mark. */
export function BalanceToken({ side, className }: MarkProps & { side: Side }): ReactElement {
  const { rim, face, metal, ground } = COINS[side];
  return (
    <Mark className={className}>
      <GradientPath d={rim} colors={metal} slanted />
      <path d={face} fill={ground} />
      <path d={SIDE_SHAPES[side]} transform="scale(.62)" fill={metal[0]} />
    </Mark>
  );
}

/** A faceted gold star. */
export function VictoryPoint({ className }: MarkProps): ReactElement {
  return (
    <Mark className={className}>
      <g transform="translate(0 4)">
        <path d={createStar(10, 52, 24)} fill="#ffdf85" />
        {[0, 72, 144, 216, 288].map((angle) => (
          <path key={angle} d="M0 0V-52L14.1-19.4Z" fill="#e09c24" transform={`rotate(${angle})`} />
        ))}
      </g>
    </Mark>
  );
}
