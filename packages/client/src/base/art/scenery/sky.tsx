/** Skies and celestial objects. Scenes use a 320 x 180 viewBox. */
import { useId, type ReactElement } from 'react';
import { createRect, createDots, createOval, getPseudoRandom, createStar } from '../geometry.ts';
import { Glow, GradientPath } from '../Gradient.tsx';

export interface Placement {
  x: number;
  y: number;
  scale?: number;
  /** Degrees clockwise. */
  turn?: number;
  flip?: boolean;
}

export const toTransform = ({ x, y, scale = 1, turn = 0, flip = false }: Placement): string =>
  `translate(${x} ${y}) rotate(${turn}) scale(${flip ? -scale : scale} ${scale})`;

/** `colors` are separated by spaces, from the top down. */
export function Sky({ colors, stars = 0 }: { colors: string; stars?: number }): ReactElement {
  return (
    <>
      <GradientPath d={createRect(0, 0, 320, 180)} colors={colors.split(' ')} />
      {stars > 0 && (
        <g stroke="#fff" strokeLinecap="round">
          <path
            d={createDots(stars, stars, 320, 170)}
            strokeWidth=".9"
            opacity=".6"
            vectorEffect="non-scaling-stroke"
          />
          <path
            d={createDots(stars + 1, stars / 6, 320, 140)}
            strokeWidth="1.7"
            vectorEffect="non-scaling-stroke"
          />
        </g>
      )}
    </>
  );
}

interface Circle {
  x: number;
  y: number;
  r: number;
}

export function Sun({ x, y, r, color }: Circle & { color: string }): ReactElement {
  return (
    <>
      <Glow x={x} y={y} r={r * 5} color={color} />
      <circle cx={x} cy={y} r={r} fill="#fff8e6" />
    </>
  );
}

/** Shading of a sphere of radius 50 at the origin. */
function SphereShadow(): ReactElement {
  const id = useId();
  return (
    <>
      <radialGradient id={id} cx=".3" cy=".2" r=".85">
        <stop stopColor="#fff" stopOpacity=".22" />
        <stop offset=".4" stopColor="#04060f" stopOpacity=".05" />
        <stop offset=".9" stopColor="#04060f" stopOpacity=".92" />
      </radialGradient>
      <circle r="50.2" fill={`url(#${id})`} />
    </>
  );
}

export function Planet({ x, y, r, color, bands }: Circle & { color: string; bands: string }): ReactElement {
  const id = useId();
  return (
    <g transform={toTransform({ x, y, scale: r / 50, turn: -14 })}>
      <Glow x={-3} y={-3} r={74} color={color} />
      <circle r="50.7" fill={bands} opacity=".5" />
      <circle r="50" fill={color} />
      <clipPath id={id}>
        <circle r="50" />
      </clipPath>
      <g clipPath={`url(#${id})`} fill={bands} opacity=".4">
        {Array.from({ length: 16 }, (_, index) => (
          <path
            key={index}
            d={`M${getPseudoRandom(r, index) * 60 - 75} ${index * 5 - 48}q22-4 44 0t46 0q-22 ${4 + getPseudoRandom(x, index) * 6}-46 2t-44-2Z`}
          />
        ))}
      </g>
      <SphereShadow />
    </g>
  );
}

/** The battle station. Its dish is at (-0.38 r, -0.4 r) from its centre. */
export function Station({ x, y, r, opacity }: Circle & { opacity?: number }): ReactElement {
  return (
    <g transform={toTransform({ x, y, scale: r / 50 })} opacity={opacity}>
      <circle r="50" fill="#8796ad" stroke="#c9dcf5" strokeWidth=".5" />
      <g fill="none" stroke="#4d5a72">
        <path
          d="M-29-40Q0-36 29-40M-41-27Q0-21 41-27M-47-13Q0-6 47-13M-47 15Q0 23 47 15M-40 28Q0 35 40 28M-28 40Q0 45 28 40"
          strokeWidth="6"
          strokeDasharray="7 1 3 .6 11 2 1 1"
          opacity=".4"
        />
        <path d="M-50 0Q0 9 50 0" stroke="#222a3c" strokeWidth="1.6" />
      </g>
      <path d={createOval(-19, -20, 13)} fill="#55627a" stroke="#c3d0e4" strokeWidth=".9" />
      <path d={createOval(-17.5, -18.5, 9)} fill="#77859d" />
      <path d={createOval(-19, -20, 2.6)} fill="#222a3c" />
      <SphereShadow />
      <path
        d={createDots(3, 26, 44, 44)}
        transform="translate(-8 -10)"
        stroke="#ffe9b8"
        strokeWidth="1"
        vectorEffect="non-scaling-stroke"
        strokeLinecap="round"
      />
    </g>
  );
}

export function Blast({ x, y, r, color = '#ff8a2e' }: Circle & { color?: string }): ReactElement {
  return (
    <g transform={toTransform({ x, y, scale: r / 20, turn: x })}>
      <Glow x={0} y={0} r={55} color={color} />
      <path d={createStar(26, 25, 8, 15, 7, 31, 9, 18, 7)} fill="#ffd98a" opacity=".85" />
      <Glow x={0} y={0} r={22} color="#fff" />
      <circle r="4.5" fill="#fff" />
    </g>
  );
}

/** A laser, blade or lightning bolt: a white stroke over wider translucent strokes in `color`. */
export function Beam({ d, color, width = 1 }: { d: string; color: string; width?: number }): ReactElement {
  return (
    <g fill="none" stroke={color} strokeLinecap="round" strokeLinejoin="round">
      <path d={d} strokeWidth={width * 7} opacity=".13" />
      <path d={d} strokeWidth={width * 3.6} opacity=".3" />
      <path d={d} strokeWidth={width * 1.8} />
      <path d={d} strokeWidth={width * 0.8} stroke="#fff" />
    </g>
  );
}

/** Light rays that radiate from (`x`, `y`). */
export function Rays({ x, y, color }: { x: number; y: number; color: string }): ReactElement {
  return (
    <path d={createStar(54, 300, 300, 0)} transform={toTransform({ x, y })} fill={color} opacity=".09" />
  );
}
