import { useId, type ReactElement } from 'react';

interface GradientPathProps {
  d: string;
  /** Evenly spaced gradient stops, from the top, or from the top left corner if `slanted`. */
  colors: readonly string[];
  slanted?: boolean;
  opacity?: number;
}

/** A path filled with its own linear gradient. */
export function GradientPath({ d, colors, slanted = false, opacity }: GradientPathProps): ReactElement {
  const id = useId();
  return (
    <>
      <linearGradient id={id} x2={slanted ? 1 : 0} y2="1">
        {colors.map((color, index) => (
          <stop key={index} offset={index / (colors.length - 1)} stopColor={color} />
        ))}
      </linearGradient>
      <path d={d} fill={`url(#${id})`} fillRule="evenodd" opacity={opacity} />
    </>
  );
}

interface GlowProps {
  x: number;
  y: number;
  r: number;
  ry?: number;
  color: string;
  opacity?: number;
}

/** A radial glow. A gradient is much cheaper to paint than a blur filter. */
export function Glow({ x, y, r, ry = r, color, opacity }: GlowProps): ReactElement {
  const id = useId();
  return (
    <>
      <radialGradient id={id}>
        <stop stopColor={color} />
        <stop offset=".3" stopColor={color} stopOpacity=".55" />
        <stop offset=".65" stopColor={color} stopOpacity=".16" />
        <stop offset="1" stopColor={color} stopOpacity="0" />
      </radialGradient>
      <ellipse cx={x} cy={y} rx={r} ry={ry} fill={`url(#${id})`} opacity={opacity} />
    </>
  );
}
