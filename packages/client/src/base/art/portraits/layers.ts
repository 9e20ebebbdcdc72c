/**
 * A portrait is a list of flat layers in a 100 x 100 area centred on the origin. Most paths define the right half and
 * are mirrored.
 */
import { createOval, createSymmetricPath } from '../geometry.ts';

export interface Layer {
  readonly d: string;
  readonly color: string;
  /** Present when the path is stroked instead of filled. */
  readonly width?: number;
  /** Whether the layer is part of the silhouette, to which rim light and shading are applied. */
  readonly mass?: boolean;
  readonly transform?: string;
}

export interface Portrait {
  /** The colour of the light behind the figure. */
  readonly light: string;
  readonly layers: readonly Layer[];
  /** Emissive layers, drawn above the shading. */
  readonly shining?: readonly Layer[];
}

export const fillPath = (color: string, d: string): Layer => ({ color, d });
export const fillMirrored = (color: string, half: string): Layer =>
  fillPath(color, createSymmetricPath(half));
export const fillSilhouette = (color: string, d: string): Layer => ({ color, d, mass: true });
export const fillMirroredSilhouette = (color: string, half: string): Layer =>
  fillSilhouette(color, createSymmetricPath(half));
export const strokePath = (color: string, width: number, d: string): Layer => ({ color, width, d });
export const strokeMirrored = (color: string, width: number, half: string): Layer =>
  strokePath(color, width, createSymmetricPath(half));

export const fillOvalPair = (color: string, x: number, y: number, rx: number, ry = rx): Layer =>
  fillPath(color, createOval(x, y, rx, ry) + createOval(-x, y, rx, ry));

export const transformLayers = (transform: string, layers: readonly Layer[]): Layer[] =>
  layers.map((layer) => ({ ...layer, transform }));

/** A glowing line. `color` must be a six-digit hex colour, because an alpha suffix is appended. */
export const strokeGlow = (color: string, d: string, width = 2.4): Layer[] => [
  strokePath(`${color}22`, width * 5, d),
  strokePath(`${color}44`, width * 3, d),
  strokePath(color, width * 1.7, d),
  strokePath('#fff', width, d),
];

export const drawShoulders = (color: string): Layer =>
  fillMirroredSilhouette(color, 'M0 21L12 20Q18 26 34 30Q45 33 48 52L0 52Z');

interface FacialFeatures {
  readonly skin: string;
  readonly brows: string;
  readonly eyes: string;
  /** Half the width of the chin. */
  readonly chin?: number;
  readonly stern?: boolean;
  readonly mouth?: string;
}

const SHADOW = '#4a1c1c38';

export const drawNeck = (skin: string): Layer[] => [
  fillMirroredSilhouette(skin, 'M0 5L10 5L10.5 21L15 25L0 42Z'),
  fillPath('#3a14145c', 'M-10 8H10L10.5 24Q-3 25-10 13Z'),
];

export function drawFace({ skin, brows, eyes, chin = 7, stern = false, mouth }: FacialFeatures): Layer[] {
  return [
    fillMirroredSilhouette(skin, 'M15-9Q21-13 20-5Q19 2 15 3Z'),
    fillMirroredSilhouette(skin, `M0-34Q17-34 17-15L16 0Q15 8 ${chin} 15.5Q3 18 0 18Z`),
    fillPath(SHADOW, `M17-22 16 0Q15 8 ${chin} 15.5Q3 18 0 18Q9 12 9 5Q14-1 12-6Q14-14 11-28Z`),
    fillMirrored(SHADOW, 'M2-11Q8-13 14.5-10Q12-5 8-5Q3-5.5 2-11Z'),
    fillMirrored('#f4ece4', 'M4.2-7.6Q7.5-10.2 11.8-7.7Q8-6 4.2-7.6Z'),
    fillOvalPair(eyes, 7.8, -8.1, 1.6),
    strokeMirrored('#241410', 0.9, 'M4-7.8Q7.5-10.6 12.3-7.8'),
    fillMirrored(
      brows,
      stern ? 'M2.3-9.8L3-12L11-14.4L14.5-12L10.5-12.6Z' : 'M2.5-10.6L3-12.5L10.5-14.2L14.3-12.4L10.3-12.5Z',
    ),
    fillPath('#4a1c1c55', 'M1.5-9 4 2 0 4.2-3.5 2.3 1 2Z'),
    strokePath('#6a2c26', 1, mouth ?? (stern ? 'M-5 9.2Q0 7.8 5 9.2' : 'M-5 8.5Q0 9.3 5 8.5')),
    fillPath(SHADOW, 'M-3.5 11.2Q0 12 3.5 11.2Q0 14-3.5 11.2Z'),
  ];
}
