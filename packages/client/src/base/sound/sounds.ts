import { createChime, createSweep, type Sound } from './voices.ts';

export const SOUNDS = {
  play: [createSweep('noise', 1200, 3600, 0.1, 0.35), createSweep('sine', 190, 70, 0.12, 0.45, 0.06)],
  use: [createSweep('sawtooth', 900, 160, 0.2, 0.09), createSweep('sine', 450, 110, 0.24, 0.25)],
  discard: [createSweep('noise', 2600, 350, 0.24, 0.4), createSweep('sine', 120, 50, 0.18, 0.25, 0.05)],
  ready: [createSweep('triangle', 330, 880, 0.16, 0.2), createSweep('sine', 1320, 1320, 0.2, 0.1, 0.11)],
  pass: [createSweep('sine', 240, 170, 0.08, 0.35), createSweep('sine', 200, 140, 0.1, 0.3, 0.1)],
  turn: createChime([3, 10], 0.09, 0.3, 0.14),
  reveal: [createSweep('noise', 400, 4200, 0.3, 0.2), ...createChime([-14, -7, -2], 0.05, 0.6, 0.13)],
  win: createChime([-7, -2, 2, 5, 10], 0.085, 0.7, 0.14),
  lose: createChime([-4, -7, -12, -16], 0.15, 0.7, 0.15),
  over: [createSweep('sawtooth', 150, 95, 0.35, 0.1), createSweep('sawtooth', 159, 100, 0.35, 0.1)],
  chat: createChime([15, 19], 0.06, 0.12, 0.08),
  tick: [createSweep('sine', 1250, 1000, 0.04, 0.18)],
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;
