import type { Side } from '@evr/game';
import type { ReactElement } from 'react';
import { createOval, createStar } from '../art/geometry.ts';
import { Glow } from '../art/Gradient.tsx';
import { Figure } from '../art/portraits/Figure.tsx';
import type { Portrait } from '../art/portraits/layers.ts';

const RAYS = createStar(54, 300, 300, 0);

/** A character's portrait in front of the side's background shape. */
export function PortraitPicture({ portrait, side }: { portrait: Portrait; side: Side }): ReactElement {
  return (
    <svg
      className="card__picture"
      viewBox="-48 -54 96 100"
      preserveAspectRatio="xMidYMax meet"
      aria-hidden="true"
    >
      <Glow x={4} y={-6} r={92} color={portrait.light} />
      <g transform="translate(4 0)">
        <path d={RAYS} transform="translate(0 -6)" fill="#fff" opacity=".09" />
        <path
          d={side === 'empire' ? createStar(6, 45) : createOval(0, 0, 41)}
          transform="translate(0 -5)"
          fill={portrait.light}
          fillOpacity=".4"
          stroke="#fff6"
          strokeWidth=".6"
        />
        <Figure portrait={portrait} />
      </g>
    </svg>
  );
}
