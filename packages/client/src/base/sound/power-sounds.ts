/** The sound effect of each power, by kind or character id. */
import { createBrass, createChime, delaySound, repeatSound, createSweep, type Sound } from './voices.ts';

const createThud = (start: number, gain = 0.5): Sound => [createSweep('sine', 110, 38, 0.4, gain, start)];
const createBlasterShot = (start: number): Sound => [createSweep('sawtooth', 2200, 180, 0.16, 0.1, start)];
/** Two sawtooth tones detuned by 4%, which produces beating. */
const createHum = (from: number, to: number, length: number, start = 0): Sound => [
  createSweep('sawtooth', from, to, length, 0.1, start),
  createSweep('sawtooth', from * 1.04, to * 1.04, length, 0.1, start),
];

export const POWER_SOUNDS: Readonly<Record<string, Sound>> = {
  military: [...createBlasterShot(0), ...createBlasterShot(0.12)],
  diplomacy: createChime([-2, 3], 0.1, 0.35, 0.14),
  recon: repeatSound(2, 0.22, createSweep('sine', 1480, 1440, 0.3, 0.13)),
  force: [createSweep('sine', 90, 260, 0.45, 0.35), createSweep('noise', 200, 900, 0.4, 0.2)],

  // Two noise sweeps (breathing) over a low drone.
  vader: [
    createSweep('noise', 700, 1300, 0.6, 0.8),
    createSweep('noise', 800, 280, 0.9, 0.8, 0.5),
    ...createBrass([-33, -26], 0, 1.3, 0.1),
  ],
  palpatine: [
    ...repeatSound(7, 0.085, createSweep('noise', 6500, 2400, 0.07, 0.6)),
    ...createHum(58, 116, 0.9),
  ],
  boba: [
    createSweep('noise', 300, 2600, 0.6, 0.6),
    createSweep('sine', 1900, 500, 0.5, 0.07),
    ...createThud(0.5),
  ],
  veers: [
    ...createThud(0),
    ...createThud(0.3),
    ...repeatSound(2, 0.13, createSweep('square', 700, 70, 0.25, 0.08, 0.55)),
  ],
  tarkin: [
    createSweep('sawtooth', 90, 1100, 0.8, 0.1),
    createSweep('noise', 1800, 90, 0.9, 0.7, 0.55),
    ...createThud(0.55),
  ],
  piett: [
    ...repeatSound(2, 0.36, createSweep('square', 330, 620, 0.34, 0.06)),
    createSweep('sine', 75, 150, 0.8, 0.3),
  ],
  ig88: [
    ...repeatSound(4, 0.11, createSweep('square', 1180, 1180, 0.05, 0.06)),
    createSweep('square', 1770, 1770, 0.4, 0.06, 0.48),
  ],
  // Four descending tones (laughter).
  jabba: [0, 1, 2, 3].flatMap((laugh) => createHum(104 - laugh * 8, 62 - laugh * 4, 0.24, laugh * 0.21)),

  luke: [
    createSweep('noise', 3200, 700, 0.2, 0.5),
    ...createHum(70, 190, 0.35),
    ...createHum(220, 90, 0.5, 0.3),
  ],
  obiwan: [...createChime([-7, 0, 5, 12], 0.16, 1.2, 0.09), createSweep('noise', 3000, 6000, 1, 0.06)],
  yoda: [...createChime([10, 12, 17, 14, 19], 0.09, 0.5, 0.08), createSweep('sine', 196, 196, 1, 0.2)],
  // A rising tone followed by a tremolo (a roar).
  chewbacca: [
    ...createHum(130, 310, 0.4),
    ...repeatSound(8, 0.06, createSweep('sawtooth', 290, 210, 0.09, 0.13, 0.25)),
  ],
  han: [
    createSweep('sawtooth', 60, 1500, 0.6, 0.09),
    createSweep('noise', 300, 7000, 0.65, 0.4),
    ...createThud(0.5, 0.3),
  ],
  // Eight noise bursts (shuffled cards), then a chime.
  lando: [
    ...repeatSound(8, 0.04, createSweep('noise', 3800, 2400, 0.03, 0.5)),
    ...delaySound(0.36, createChime([1, 5, 8, 11], 0.04, 0.5, 0.08)),
  ],
  leia: [
    ...repeatSound(3, 0.07, createSweep('sine', 1760, 1760, 0.04, 0.08)),
    ...delaySound(0.25, createBrass([-7, 0], 0.18, 0.6, 0.07)),
  ],
  droids: [1900, 2900, 1300, 2400, 900].map((pitch, index) =>
    createSweep('sine', pitch, pitch * (index % 2 ? 0.6 : 1.6), 0.13, 0.13, index * 0.12),
  ),
};
