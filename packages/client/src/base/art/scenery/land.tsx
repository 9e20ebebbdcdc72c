/** Ground, weather and buildings. */
import type { ReactElement } from 'react';
import { createRect, createDots, createOval, getPseudoRandom, createSymmetricPath } from '../geometry.ts';
import { Glow, GradientPath } from '../Gradient.tsx';
import { toTransform, type Placement } from './sky.tsx';

interface TerrainProps {
  /** Baseline of the terrain. Also the seed of its outline. */
  y: number;
  height: number;
  /** Two colours, the upper first. */
  colors: string;
}

const concatSegments = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

const getRandomY = (y: number, height: number, index: number): number =>
  Math.round(y - height * getPseudoRandom(y, index));

export function Peaks({ y, height, colors }: TerrainProps): ReactElement {
  const getPeakY = (index: number): number => getRandomY(y - height * 0.45, height * 0.55, index);
  const ridge = concatSegments(
    7,
    (i) => `L${i * 54 - 4} ${getPeakY(i)}l11 ${height / 5} 6-2L${i * 54 + 26} ${y}l14 ${-height / 4}`,
  );
  const shade = concatSegments(
    7,
    (i) => `M${i * 54 - 4} ${getPeakY(i)}l11 ${height / 5} 6-2L${i * 54 + 26} ${y}l-16 12-12-16 3-8Z`,
  );
  return (
    <>
      <GradientPath d={`M-30 180V${y}${ridge}V180Z`} colors={colors.split(' ')} />
      <path d={shade} fill="#14204a" opacity=".2" />
    </>
  );
}

export function Dunes({ y, height, colors }: TerrainProps): ReactElement {
  const crest = concatSegments(
    4,
    (i) => `S${i * 110 + 10} ${getRandomY(y, height * 2, i)} ${i * 110 + 60} ${getRandomY(y, height, i + 9)}`,
  );
  return <GradientPath d={`M-50 180V${y}${crest}V180Z`} colors={colors.split(' ')} />;
}

/** A cloud layer, also used as a jungle canopy. */
export function Clouds({ y, height, colors }: TerrainProps): ReactElement {
  const edge = concatSegments(17, (i) => {
    const radius = 12 + Math.round(getPseudoRandom(y + 1, i) * 9);
    return `A${radius} ${radius * 0.7} 0 0 1 ${i * 21 + Math.round(getPseudoRandom(y + 2, i) * 8)} ${getRandomY(y, height, i)}`;
  });
  return <GradientPath d={`M-20 180V${y}${edge}V180Z`} colors={colors.split(' ')} />;
}

export function Firs({ y, height, colors }: TerrainProps): ReactElement {
  const [tips = '', floor = ''] = colors.split(' ');
  const fir = 'M0-20 2-14H1L4-8H2L6-2H3L7 4H-7L-3-2H-6L-2-8H-4L-1-14H-2Z';
  const step = height / 3.2;
  return (
    <g fill={tips}>
      {Array.from({ length: Math.ceil(330 / step) }, (_, i) => (
        <path
          key={i}
          d={fir}
          transform={toTransform({
            x: (i + getPseudoRandom(height, i) * 0.7) * step,
            y: y - 2,
            scale: (height / 20) * (0.5 + getPseudoRandom(y, i) * 0.6),
          })}
        />
      ))}
      <GradientPath d={createRect(0, y - 2, 320, 182 - y)} colors={[tips, floor]} />
    </g>
  );
}

export function Towers({ y, height, colors }: TerrainProps): ReactElement {
  const skyline = concatSegments(
    22,
    (i) => `V${getRandomY(y, height, i)}h3v-4h2v${i % 3 ? 0 : -12}h1v${i % 3 ? 0 : 12}h3v4h2V${y}h4`,
  );
  const windows = concatSegments(
    130,
    (i) =>
      `M${(i % 22) * 15 - 2.5} ${getRandomY(y, height, i % 22) + 3 + Math.floor(getPseudoRandom(height, i) * 14) * 2}h${2 + (i % 3) * 3}`,
  );
  return (
    <>
      <GradientPath d={`M-4 180${skyline}V180Z`} colors={colors.split(' ')} />
      <path d={windows} stroke="#ffe2a0" strokeWidth=".5" strokeDasharray=".8 .8" opacity=".75" />
    </>
  );
}

/** Tree trunks that extend beyond the top of the viewBox. */
export function Trunks({
  at,
  width,
  color,
}: {
  at: readonly number[];
  width: number;
  color: string;
}): ReactElement {
  const createTrunkPath = (x: number): string =>
    `M${x} 0h${width}l1 ${30 + (x % 40)} ${width * 1.2}-12 1 2-${width * 1.2} 16 2 ${114 - (x % 40)}q2 20 12 30H${x - 16}q10-10 12-30Z`;
  return <path d={at.map(createTrunkPath).join('')} fill={color} />;
}

export function Snowfall(): ReactElement {
  return (
    <path
      d={createDots(9, 90, 320, 180).replaceAll('h.01', 'l-1.6 .8')}
      stroke="#fff"
      strokeWidth=".8"
      strokeLinecap="round"
      opacity=".7"
    />
  );
}

export function FloatingCity({
  light,
  dark,
  ...at
}: Placement & { light: string; dark: string }): ReactElement {
  const spires = concatSegments(17, (i) => {
    const height = Math.round((4 + getPseudoRandom(4, i) * 16) * (1.2 - Math.abs(i - 8) / 9));
    return createRect(i * 5 - 42, -8 - height, 3.4, height + 4);
  });
  return (
    <g transform={toTransform(at)}>
      <GradientPath d={spires} colors={[light, dark]} />
      <GradientPath
        d="M-70 1Q-16 20-5 26L-2 66l-3 5 5 12 5-12-3-5 3-40Q16 20 70 1Z"
        colors={[dark, dark, light]}
      />
      <GradientPath d="M-72 1Q-44-9 0-9T72 1Q0 9-72 1Z" colors={[light, light, dark]} />
      <path
        d="M-62 4Q0 12 62 4M-36 12Q0 18 36 12"
        fill="none"
        stroke="#fff3c9"
        strokeWidth=".9"
        strokeDasharray="1.5 2"
      />
    </g>
  );
}

/** A stepped pyramid. The origin is at the base. */
export function Temple({ light, dark, ...at }: Placement & { light: string; dark: string }): ReactElement {
  const half = 'M0-78L11-78L13-66L20-66L23-52L31-52L35-36L44-36L49-18L58-18L64 4L0 4Z';
  return (
    <g transform={toTransform(at)}>
      <GradientPath d={createSymmetricPath(half)} colors={[light, dark]} />
      <path d={half} fill={dark} opacity=".55" />
      <path
        d="M-13-65H13M-23-51H23M-35-35H35M-49-17H49M-5-66-12-17M5-66 12-17"
        stroke={dark}
        strokeWidth="1.6"
      />
      <Glow x={0} y={-6} r={36} ry={16} color="#ffc76a" />
      <path
        d="M-18-2l2-8h32l2 8ZM-3-75h6v7h-6ZM-26-46h3v5h-3ZM23-46h3v5h-3ZM-36-29h3v5h-3ZM33-29h3v5h-3Z"
        fill="#ffe2a0"
      />
    </g>
  );
}

/** A shield projector. The origin is at the base. */
export function Dish({ color, ...at }: Placement & { color: string }): ReactElement {
  return (
    <g transform={toTransform(at)} fill={color}>
      <path d="M-26 0-20-14H-10L-6-40H6L10-14H20L26 0Z" />
      <g transform="translate(0 -46) rotate(18)">
        <path d="M-42-12Q0 30 42-12Z" />
        <path d={createOval(0, -12, 42, 7)} fill="#9fb2c8" />
        <path d="M-28-12 0-38 28-12M0-10V-44" fill="none" stroke={color} strokeWidth="1.5" />
      </g>
    </g>
  );
}

/** A ball turret. The origin is at the base. */
export function Cannon(at: Placement): ReactElement {
  return (
    <g transform={toTransform(at)}>
      <path d="M10-30 32-52l5 5L18-22Z" fill="#39455b" />
      <GradientPath d={createOval(0, -10, 27)} colors={['#ffffff', '#8fa2c4', '#27345a']} slanted />
      <path d="M-26-4Q-4-8 12-34M-18 8Q8 2 22-25" fill="none" stroke="#39455b" strokeWidth="1.2" />
    </g>
  );
}
