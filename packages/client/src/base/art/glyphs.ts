/** Monochrome glyphs of the card kinds and strategies: an opaque path over a translucent one. */
import { createOval, createStar, createSymmetricPath } from './geometry.ts';

export type Glyph = readonly [solid: string, faint: string];

const createRing = (outer: number, inner: number): string =>
  createOval(0, 0, outer) + createOval(0, 0, inner);

export const GENERIC_GLYPH: Glyph = [createStar(8, 46, 14), createRing(36, 30)];

export const GLYPHS: Readonly<Record<string, Glyph>> = {
  military: [
    createSymmetricPath('M0-49L8-49L0-17ZM0 49L8 49L0 17ZM49-8L49 8L17 0Z') + createOval(0, 0, 9),
    createRing(38, 27),
  ],
  diplomacy: [
    createSymmetricPath(
      'M0-46L4-40L4-33L43-30L43-23L4-25L4 34L22 39L22 46L0 46ZM14 10L50 10Q47 25 32 25Q17 25 14 10Z',
    ),
    createSymmetricPath('M32-26L48 10L16 10Z'),
  ],
  recon: [
    'M-49 0Q0-54 49 0Q0 54-49 0Z' + createOval(0, 0, 20) + createOval(0, 0, 11),
    createSymmetricPath('M22-44L44-44L44-24L37-24L37-37L22-37ZM22 44L44 44L44 24L37 24L37 37L22 37Z'),
  ],
  force: [
    'M0-49Q5-5 34 0Q5 5 0 49Q-5 5-34 0Q-5-5 0-49Z',
    createSymmetricPath('M15-42C59-26 59 26 15 42C44 22 44-22 15-42Z'),
  ],
  assault: [
    createSymmetricPath('M0-48L40-6L40 14L0-16ZM0-6L40 24L40 42L0 16Z'),
    createSymmetricPath('M0 25L20 37L20 48L0 40Z'),
  ],
  deception: [
    'M0-36Q-20-36-38-44C-46 4-26 38 0 48L0 30Q-14 28-20 14Q-10 20 0 20ZM-29-12Q-17-23-7-8Q-20-2-29-12ZM29-12Q17-23 7-8Q20-2 29-12ZM0 15Q14 16 20 29Q10 24 0 25Z',
    'M0-36Q20-36 38-44C46 4 26 38 0 48Z',
  ],
  bureaucracy: [
    createSymmetricPath(
      'M0-46L46-22L46-15L0-15ZM0 37L46 37L46 46L0 46ZM6-9L17-9L17 31L6 31ZM28-9L39-9L39 31L28 31Z',
    ) + createOval(0, -28, 6),
    'M-34-15H34V37H-34Z',
  ],
  infiltration: [
    createSymmetricPath('M0-48C24-38 36-10 36 14L46 34L0 48L0 34L22 12Q20-14 0-22ZM5 4L17-1L15 8L6 10Z'),
    createSymmetricPath('M0-22Q20-14 22 12L0 34Z'),
  ],
  support: [
    createOval(0, -24, 16) + 'M-26 42V22Q-26-3 0-3T26 22V42ZM0 8-14 22V30L0 18 14 30V22Z',
    createOval(-32, -12, 11) +
      createOval(32, -12, 11) +
      createSymmetricPath('M29 3Q49 2 49 22L49 36L31 36L31 20Q31 10 26 4Z'),
  ],
};
