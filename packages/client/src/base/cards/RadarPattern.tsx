import type { Side } from '@evr/game';
import type { ReactElement } from 'react';
import { createOval, createStar } from '../art/geometry.ts';
import { Glow } from '../art/Gradient.tsx';
import { useArtEnabled } from '../art/art-enabled.ts';

const RADII = [38, 52, 68, 86];
const RINGS = {
  empire: RADII.map((radius) => createStar(6, radius * 1.1)).join(''),
  rebels: RADII.map((radius) => createOval(0, 0, radius)).join(''),
};

/** Concentric background pattern of strategy cards and card backs. */
export function RadarPattern({ side }: { side: Side }): ReactElement | null {
  if (!useArtEnabled()) return null;
  return (
    <svg
      className="card__picture"
      viewBox="-50 -50 100 100"
      preserveAspectRatio="xMidYMid slice"
      fill="none"
      stroke="var(--side)"
      aria-hidden="true"
    >
      <path d={createStar(54, 140, 140, 0)} fill="var(--side)" stroke="none" opacity=".08" />
      <path d={RINGS[side]} strokeWidth=".5" opacity=".45" />
      <path
        d={side === 'empire' ? createStar(6, 37) : createOval(0, 0, 34)}
        fill="#070a14"
        fillOpacity=".45"
        strokeWidth="1.2"
      />
      <path
        d={side === 'empire' ? createStar(6, 46) : createOval(0, 0, 42)}
        strokeWidth="2.5"
        strokeDasharray={side === 'empire' ? '8 30 8 0' : '.8 3.6'}
        opacity=".7"
      />
      <g stroke="none">
        <Glow x={0} y={0} r={42} color="var(--side)" opacity={0.5} />
      </g>
    </svg>
  );
}
