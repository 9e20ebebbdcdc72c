/** The visual effect of each power, by kind or character id: a trail to the target, and a mark on it. */
import { createOval, createStar, createSymmetricPath } from '../../base/art/geometry.ts';

/** Keyframes of the mark's animation. */
export const MOVEMENTS = {
  burst: { scale: [0.2, 1.1, 1.4] },
  squeeze: { scale: [2.2, 0.9, 0.7, 0.8, 0.55] },
  slash: { scale: ['0 0', '1.2 1.2', '1.25 1.25', '1.3 1.3'], rotate: ['-25deg', '0deg', '0deg', '0deg'] },
  spin: { scale: [0.4, 1, 1.1], rotate: ['0deg', '240deg'] },
  lock: { scale: [2.4, 1, 1, 1], rotate: ['90deg', '0deg', '0deg', '0deg'] },
  rise: { translate: ['0 25%', '0 -25%'] },
  drop: { translate: ['0 -70%', '0 0', '0 -6%', '0 0', '0 0'] },
  flicker: { scale: [1, 1.25, 0.9, 1.3, 1, 1.2], rotate: ['0deg', '25deg', '-15deg', '40deg', '5deg'] },
} satisfies Record<string, PropertyIndexedKeyframes>;

export interface Effect {
  readonly color: string;
  /** A path from x = 0 at the acting card to x = 100 at the target, within 20 of y = 0. */
  readonly trail?: string;
  /** A path within 50 of the origin. */
  readonly mark: string;
  readonly movement: keyof typeof MOVEMENTS;
  /** Whether the impact shakes the card rows. */
  readonly heavy?: boolean;
  /** Whether the removed card uses the `gripped` exit animation. */
  readonly grips?: boolean;
}

const createRings = (...radii: number[]): string => radii.map((radius) => createOval(0, 0, radius)).join('');
const concatPaths = (offsets: readonly number[], draw: (offset: number) => string): string =>
  offsets.map(draw).join('');
const TRAIL_OFFSETS = [12, 28, 44, 60, 76, 92];

export const DEFAULT_EFFECT: Effect = {
  color: '#ffd166',
  trail: 'M0 0H100',
  mark: createRings(30),
  movement: 'burst',
};

export const EFFECTS: Readonly<Record<string, Effect>> = {
  military: { color: '#ff5a3a', trail: 'M10 0H35M55 0H100', mark: createStar(16, 34, 12), movement: 'burst' },
  diplomacy: { color: '#ffc44a', mark: createRings(30) + createStar(24, 40, 35), movement: 'drop' },
  recon: {
    color: '#3fe0b0',
    trail: 'M0 0 100-16M0 0 100 16',
    mark: 'M-38 0Q0-40 38 0Q0 40-38 0Z' + createRings(11),
    movement: 'burst',
  },
  force: { color: '#a67aff', mark: createRings(18, 30, 42), movement: 'burst' },

  vader: {
    color: '#ff1f2e',
    mark: createSymmetricPath('M14-44Q44-34 46-8L34-16M46 6Q44 34 14 44L22 32M20-26Q36 0 20 26'),
    movement: 'squeeze',
    grips: true,
  },
  palpatine: {
    color: '#8f8cff',
    trail:
      'M0 0 12-9 20 6 33-12 42 4 55-7 63 11 77-5 86 7 100 0M20 6 34 17 47 12M55-7 68-19 82-14 100-18M63 11 80 18 100 14',
    mark: 'M0 0-10-14-4-24-16-44M0 0 18-8 24-22 44-26M0 0 14 12 10 26 28 42M0 0-16 8-24 24-44 22M0 0-22-6-30-16-46-10',
    movement: 'flicker',
  },
  boba: {
    color: '#ff9a2e',
    trail: 'M0 0Q50-38 100 0',
    mark: 'M0 40C-44 34-34-6-20-20Q-18-4-10-2Q-14-30 8-46Q6-22 22-12Q28-16 28-24C46 6 36 36 0 40ZM0 38Q-18 24 2 4Q20 26 0 38',
    movement: 'rise',
    heavy: true,
  },
  veers: {
    color: '#ff3a2a',
    trail: 'M0-9H30M40-9H100M0 9H55M65 9H100',
    mark: createStar(18, 48, 16, 30, 14, 40, 18) + createRings(8),
    movement: 'burst',
    heavy: true,
  },
  tarkin: {
    color: '#4dff7a',
    trail: 'M0-18 18 0 0 18M0-7 18 0 0 7M18 0H100M18-2H100M18 2H100',
    mark: createOval(0, 0, 48, 10) + createRings(10, 20),
    movement: 'burst',
    heavy: true,
  },
  piett: {
    color: '#5ea8ff',
    trail: concatPaths(TRAIL_OFFSETS, (x) => `M${x} ${-x / 5}l-4 ${x / 5} 4 ${x / 5}`),
    mark: concatPaths([-30, -6, 18], (y) => `M-28 ${y + 18}l28-20 28 20`),
    movement: 'rise',
  },
  ig88: {
    color: '#ff4a2a',
    trail: concatPaths(TRAIL_OFFSETS, (x) => `M${x} 0h2`),
    mark:
      createRings(3, 26) +
      'M0-44V-14M0 44V14' +
      createSymmetricPath('M44 0L14 0M26-42L42-42L42-26M26 42L42 42L42 26'),
    movement: 'lock',
  },
  jabba: {
    color: '#b8c23a',
    trail: concatPaths([6, 17, 28, 39, 50, 61, 72, 83, 94], (x) => createOval(x, 0, 7, x % 2 ? 2 : 7)),
    mark: 'M-40-30H40M-40 14H40' + concatPaths([-30, -10, 10, 30], (x) => `M${x}-44V34l-4-5m4 5 4-5`),
    movement: 'drop',
    heavy: true,
  },

  luke: { color: '#4dff7a', mark: 'M-46 40Q-6 6 46-44M-42-40Q10-10 44 42', movement: 'slash' },
  obiwan: {
    color: '#6fc4ff',
    mark: createOval(0, 34, 40, 9) + createSymmetricPath('M0-46Q14-42 14-22Q26-16 28 26M40 20L40-10'),
    movement: 'rise',
  },
  yoda: {
    color: '#9be86a',
    trail: concatPaths(TRAIL_OFFSETS, (x) => createOval(x, (x % 32) - 20, 1, 2)),
    mark:
      createOval(0, -34, 7) +
      createOval(30, 18, 5) +
      createOval(-30, 18, 4) +
      'M14-32Q36-20 35 4M20 30Q0 42-20 30M-35 4Q-36-20-14-32',
    movement: 'spin',
  },
  chewbacca: {
    color: '#e8a04a',
    trail: concatPaths(TRAIL_OFFSETS, (x) => `M${x} ${-x / 5}q8 ${x / 5} 0 ${x / 2.5}`),
    mark: concatPaths([-22, 0, 22], (x) => `M${x + 20}-42Q${x + 10} 6 ${x - 22} 42`),
    movement: 'slash',
    heavy: true,
  },
  han: {
    color: '#9fe0ff',
    trail: 'M0 0H100M20-14H70M40 14H95M5 8H40M60-7H100',
    mark:
      'M0-18V-48M0 22V48' + createSymmetricPath('M12-12L38-38M20 0L48 0M14 14L34 34M24-9L44-17M8 24L16 44'),
    movement: 'burst',
  },
  lando: {
    color: '#ffc44a',
    trail: 'M0 0Q25 30 50 0T100 0',
    mark: 'M0-48 11-32 0-16-11-32ZM0 48 11 32 0 16-11 32Z' + createSymmetricPath('M48 0L32 11L16 0L32-11Z'),
    movement: 'spin',
  },
  leia: {
    color: '#ff8fb0',
    trail: 'M0 0H30l5-16 8 32 7-24 5 8H100',
    mark:
      createOval(0, 0, 5) +
      'M0 5V44' +
      createSymmetricPath('M12-12Q22 0 12 12M22-22Q40 0 22 22M32-32Q58 0 32 32'),
    movement: 'burst',
  },
  droids: {
    color: '#4a8cff',
    trail: 'M0 0H15V-14H35V12H55V-8H75V0H100',
    mark: createStar(32, 42, 42, 31, 31) + createRings(14),
    movement: 'spin',
  },
};
