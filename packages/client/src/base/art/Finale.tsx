/** End-of-match illustrations: a victory and a defeat backdrop for each side, with its characters in front. */
import type { BySide, Side } from '@evr/game';
import { memo, type ReactElement } from 'react';
import { createOval } from './geometry.ts';
import { Glow } from './Gradient.tsx';
import { Figure } from './portraits/Figure.tsx';
import { PORTRAITS } from './portraits/portraits.ts';
import { Destroyer, Interceptor, Starfighter, Walker } from './scenery/craft.tsx';
import { Clouds, Dunes, Towers } from './scenery/land.tsx';
import { Beam, Blast, Rays, Sky, Station, Sun } from './scenery/sky.tsx';

export type FinaleOutcome = 'victory' | 'defeat';

const BACKDROPS: BySide<Record<FinaleOutcome, () => ReactElement>> = {
  rebels: {
    victory: () => (
      <>
        <Sky colors="#1c2a6a #e0662e #ffd98a" stars={60} />
        <Rays x={160} y={96} color="#fff" />
        <Sun x={160} y={96} r={30} color="#ffe2a0" />
        <Blast x={34} y={46} r={16} color="#7fd4ff" />
        <Blast x={288} y={58} r={13} color="#ff5a8a" />
        <Starfighter x={92} y={34} scale={0.36} turn={-50} />
        <Starfighter x={232} y={32} scale={0.36} turn={-130} />
        <Clouds y={130} height={16} colors="#c9622c #3a170a" />
      </>
    ),
    defeat: () => (
      <>
        <Sky colors="#05070f #1c1a2c #6a1a22" />
        <Station x={160} y={48} r={44} opacity={0.8} />
        <Glow x={160} y={132} r={170} ry={50} color="#e03a22" />
        <Walker x={38} y={128} scale={0.95} haze="#0a0b14" />
        <Walker x={284} y={128} scale={0.8} haze="#0a0b14" flip />
        <Dunes y={128} height={6} colors="#1c1420 #05070f" />
      </>
    ),
  },
  empire: {
    victory: () => (
      <>
        <Sky colors="#0a1a44 #2f78c8 #dff2ff" stars={80} />
        <Rays x={160} y={96} color="#fff" />
        <Glow x={160} y={80} r={130} color="#fff" />
        <Station x={160} y={44} r={34} />
        <Destroyer x={58} y={48} scale={0.8} turn={10} />
        <Destroyer x={262} y={48} scale={0.8} turn={-10} flip />
        <Interceptor x={18} y={88} scale={0.22} />
        <Interceptor x={302} y={88} scale={0.22} />
        <Towers y={150} height={46} colors="#3d6aa0 #0b1426" />
      </>
    ),
    defeat: () => (
      <>
        <Sky colors="#05070f #1a1020 #4a141a" stars={90} />
        <Station x={160} y={50} r={42} opacity={0.7} />
        <path
          d={createOval(160, 50, 120, 12)}
          transform="rotate(-8 160 50)"
          fill="none"
          stroke="#ff7a3a"
          opacity=".7"
        />
        <Beam
          d="M172 44 150 30l-8-14M172 44l-24 14-18 16M172 44l14 22-2 16M172 44l16-22"
          color="#ff5a1e"
          width={0.8}
        />
        <Blast x={172} y={44} r={14} />
        <Destroyer x={40} y={70} scale={0.8} turn={52} />
        <Blast x={26} y={46} r={9} />
        <Starfighter x={284} y={60} scale={0.26} turn={-20} />
      </>
    ),
  },
};

/** In paint order: the two outer characters, then the two central ones. */
const CHARACTER_POSITIONS = [
  { index: 2, x: 58, scale: 0.92 },
  { index: 3, x: 262, scale: 0.92 },
  { index: 0, x: 122, scale: 1.08 },
  { index: 1, x: 198, scale: 1.08 },
];
const GROUND_Y = 170;

interface FinaleProps {
  side: Side;
  fate: FinaleOutcome;
  /** Up to four characters. */
  cast: readonly string[];
}

/**
 * Renders two overlapping SVGs of equal size: the backdrop and the characters. On defeat the characters are lowered
 * and rotated.
 */
export const Finale = memo(function Finale({ side, fate, cast }: FinaleProps): ReactElement {
  const Backdrop = BACKDROPS[side][fate];
  const isDefeat = fate === 'defeat';
  const svgProps = { viewBox: '0 0 320 180', preserveAspectRatio: 'xMidYMid slice', 'aria-hidden': true };
  return (
    <>
      <svg className="art-scene" {...svgProps}>
        <Backdrop />
      </svg>
      <svg className="art-scene art-cast" {...svgProps}>
        {CHARACTER_POSITIONS.map(({ index, x, scale }) => {
          const portrait = PORTRAITS[cast[index] ?? ''];
          const pose = isDefeat ? `rotate(${(x - 160) / 14}) scale(${scale * 0.88})` : `scale(${scale})`;
          return (
            portrait && (
              <g
                key={index}
                data-character={cast[index]}
                transform={`translate(${x} ${GROUND_Y + (isDefeat ? 8 : 0)}) ${pose} translate(0 -52)`}
              >
                <Figure portrait={isDefeat ? { ...portrait, shining: [] } : portrait} />
              </g>
            )
          );
        })}
      </svg>
    </>
  );
});
