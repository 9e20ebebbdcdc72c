/** Builders of SVG path data. */

const roundCoordinate = (value: number): number => Math.round(value * 100) / 100;

/** Reflects a path in the line x = 0. It must use only the absolute commands M, L, Q, C and Z. */
export function mirrorPath(path: string): string {
  let index = 0;
  return path.replace(/-?\d*\.?\d+/g, (number) => ` ${index++ % 2 === 0 ? -Number(number) : number}`);
}

export const createSymmetricPath = (half: string): string => half + mirrorPath(half);

export const createOval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${roundCoordinate(x - rx)} ${roundCoordinate(y)}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

export const createRect = (x: number, y: number, width: number, height: number): string =>
  `M${roundCoordinate(x)} ${roundCoordinate(y)}h${width}v${height}h${-width}Z`;

/** Path of a polygon centred on the origin, with its first vertex at the top. Vertices cycle through `radii`. */
export function createStar(corners: number, ...radii: number[]): string {
  const points = Array.from({ length: corners }, (_, index) => {
    const angle = (index / corners) * 2 * Math.PI;
    const radius = radii[index % radii.length] ?? 0;
    return `${roundCoordinate(Math.sin(angle) * radius)} ${roundCoordinate(-Math.cos(angle) * radius)}`;
  });
  return `M${points.join('L')}Z`;
}

/** A deterministic pseudo-random number in [0, 1), so that an illustration renders identically every time. */
export function getPseudoRandom(seed: number, index: number): number {
  const wave = Math.sin(seed * 127.1 + index * 311.7) * 43758.5453;
  return Math.floor((wave - Math.floor(wave)) * 1000) / 1000;
}

/** Path of `count` points at pseudo-random positions in a `width` x `height` area. Stroke it with round line caps. */
export const createDots = (seed: number, count: number, width: number, height: number): string =>
  Array.from(
    { length: count },
    (_, index) =>
      `M${roundCoordinate(getPseudoRandom(seed, index) * width)} ${roundCoordinate(getPseudoRandom(seed + 0.5, index) * height)}h.01`,
  ).join('');
