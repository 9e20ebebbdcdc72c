/** Sound effects for Dominance, match point and the end of a match. */
import { createBrass, createChime, delaySound, repeatSound, createSweep, type Sound } from './voices.ts';

const drum = createSweep('sine', 130, 48, 0.3, 0.55);

export const FANFARES = {
  dominance: [...repeatSound(3, 0.16, drum), createSweep('noise', 200, 1600, 0.9, 0.2)],
  assault: [drum, createSweep('noise', 2400, 200, 0.3, 0.5), ...createBrass([-14, -9], 0.1, 0.3, 0.08)],
  // A descending sweep, a drum hit and a dissonant chord.
  deception: [
    createSweep('sawtooth', 880, 110, 0.4, 0.1),
    ...delaySound(0.32, [drum, ...createBrass([-18, -12, -7, -1], 0, 1.4, 0.06)]),
  ],
  matchPoint: [
    ...repeatSound(2, 0.5, drum, ...delaySound(0.17, [drum])),
    ...createBrass([-19, -12], 0, 1.2, 0.06),
  ],
  victory: [
    ...createBrass([-9, -5, -2, 0], 0.14, 0.25, 0.08),
    ...delaySound(0.6, [
      drum,
      ...createBrass([-9, -2, 3, 7], 0, 1.8, 0.06),
      ...createChime([15, 19, 22], 0.1, 1, 0.05),
    ]),
  ],
  defeat: [
    ...createBrass([-12, -14, -16], 0.36, 0.6, 0.07),
    ...delaySound(1.1, [drum, ...createBrass([-29, -22, -17], 0, 2, 0.06)]),
  ],
} satisfies Record<string, Sound>;
