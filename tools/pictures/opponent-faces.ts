/** The faces of the campaign's opponents who have no card. */
import { createRect, createOval } from '../../packages/client/src/base/art/geometry.ts';
import {
  fillMirroredSilhouette,
  drawFace,
  fillPath,
  strokePath,
  strokeMirrored,
  fillSilhouette,
  drawNeck,
  fillMirrored,
  drawShoulders,
  fillOvalPair,
  type Portrait,
} from '../../packages/client/src/base/art/portraits/layers.ts';

const HELMET = 'M0-42Q21-42 22-18L23-4Q29 2 27 11Q22 20 9 21L0 22Z';

const trooper: Portrait = {
  light: '#6f9fd8',
  layers: [
    drawShoulders('#171a22'),
    fillMirroredSilhouette('#e9edf3', 'M0 29L13 27L19 24L27 27L29 52L0 52Z'),
    fillMirroredSilhouette('#dbe1ea', 'M31 29Q46 32 49 52L32 52Z'),
    strokeMirrored('#9aa5b6', 0.9, 'M0 36L0 52M4 44Q16 47 25 41'),
    fillMirroredSilhouette('#f3f6fa', HELMET),
    fillMirrored('#14161d', 'M0-20L22-19L22.3-15.5L0-16.5Z'),
    fillMirrored('#14161d', 'M2.5-13.5L17.5-13Q18-5 12-4.5Q6-7 2.5-13.5Z'),
    fillMirrored('#3b4250', 'M0-3L4-2L13 6.5L10.5 7L3 2L0 1.6Z'),
    strokeMirrored('#9aa5b6', 0.9, 'M22.5-4Q17 2 14 11M0 8L6 9'),
    strokeMirrored('#4f86d8', 1, 'M19 5L21 9M21.5 2.5L23.8 6.5'),
    fillMirrored('#14161d', 'M0 11L3.5 11L5.5 20L0 20.5Z'),
    fillOvalPair('#14161d', 11.5, 16, 3),
    fillOvalPair('#9aa5b6', 11.5, 16, 1.3),
  ],
};

const pilot: Portrait = {
  light: '#58c98a',
  layers: [
    drawShoulders('#14161d'),
    fillMirrored('#2b3040', 'M0 28L18 25L27 29L27 52L0 52Z'),
    fillPath('#454d62', createRect(-12, 38, 24, 14)),
    fillMirroredSilhouette('#1b1f2b', HELMET),
    fillMirrored('#3b4359', 'M0-43L4-42.5L4-21L0-21Z'),
    fillPath('#8794b3', 'M-8-39Q-18-35-19.5-24Q-15-33-7-35Z'),
    fillOvalPair('#e4e9f0', 12.5, -27, 3.4),
    fillOvalPair('#1b1f2b', 12.5, -27, 1.6),
    strokeMirrored('#69738c', 1.2, 'M0-18L22-17M22.5-4Q17 2 14 11'),
    fillMirrored('#040508', 'M2.5-14L18-13.5Q18-5 12-4.5Q6-7 2.5-14Z'),
    fillMirrored('#aab4c6', 'M0-2L8 7L0 5Z'),
    strokeMirrored('#69738c', 5, 'M10 16Q23 30 11 41'),
    strokeMirrored('#14161d', 3, 'M10 16Q23 30 11 41'),
  ],
  shining: [
    fillPath('#ff4040', createRect(-7, 43, 4, 3)),
    fillPath('#58c8ff', createRect(2, 43, 5, 3)),
    strokeMirrored('#58c98a', 0.8, 'M8-11.5L15-11'),
  ],
};

const greedo: Portrait = {
  light: '#e8a04a',
  layers: [
    drawShoulders('#3f8f86'),
    ...drawNeck('#4f9a62'),
    fillMirrored('#c9803a', 'M13 22Q22 27 33 30L34 52L10 52Z'),
    fillMirroredSilhouette('#4f9a62', 'M17-14L30-22L27-8L18 0Z'),
    fillMirroredSilhouette('#4f9a62', 'M8-32L12-44L7-48L19-46L15-43L13-30Z'),
    fillMirroredSilhouette('#62b074', 'M0-37Q20-37 21-14Q20 0 9 9L5.5 19L0 20Z'),
    strokePath('#3a7449', 2.2, 'M0-40V-22'),
    strokeMirrored('#3a7449', 1.3, 'M6-30L6-30M11-27L11-27M16-24L16-24M5-24L5-24M3-4L4 12'),
    fillOvalPair('#151027', 10.5, -11, 7, 7.5),
    fillOvalPair('#3d3470', 10.5, -9, 4.5, 3.5),
    fillPath('#2c5638', createOval(0, 15.5, 3.4, 2)),
  ],
  shining: [fillPath('#fff', createOval(-13, -14.5, 1.4) + createOval(8, -14.5, 1.4))],
};

const probe: Portrait = {
  light: '#9fd4f0',
  layers: [
    strokeMirrored('#39404f', 3, 'M7 12L11 30L6 42L9 52M17 10L30 24L27 40L34 48'),
    strokePath('#39404f', 3, 'M0 12V52'),
    fillOvalPair('#69738c', 30, 24, 2.4),
    fillOvalPair('#69738c', 11, 30, 2.2),
    strokePath('#69738c', 1.1, 'M-7-32V-49M8-32V-44'),
    fillMirroredSilhouette('#232835', 'M0-4L19-4L23 7L16 15L0 17Z'),
    fillMirroredSilhouette('#2f3547', 'M0-35Q20-35 29-22L36-15L30-8Q16-2 0-2Z'),
    fillPath('#8794b3', 'M-7-32Q-19-30-24-23Q-16-28-6-29Z'),
    strokeMirrored('#69738c', 0.9, 'M10-10L33-13M0 7L21 7'),
    fillPath('#07080d', createOval(0, -18, 7.5)),
    fillOvalPair('#07080d', 18, -19, 4.4),
  ],
  shining: [
    fillPath('#ff4040', createOval(0, -18, 3)),
    fillOvalPair('#c6e6ff', 17, -20.5, 1),
    fillPath('#fff', createOval(-2, -20, 1)),
  ],
};

const wicket: Portrait = {
  light: '#7fbf5a',
  layers: [
    strokePath('#7a5630', 2.4, 'M37 52L41-24'),
    fillSilhouette('#aab0b8', 'M41.8-42L46-27L41-21L36.5-27Z'),
    fillMirroredSilhouette('#54402f', 'M0 10L22 12Q38 26 41 52L0 52Z'),
    fillMirroredSilhouette('#54402f', 'M13-28Q14-42 25-39Q34-33 25-20Z'),
    fillOvalPair('#2b1d13', 22, -31, 3.6),
    fillMirroredSilhouette('#b9622e', 'M0-35Q22-35 27-12Q31 8 26 20L30 29L14 33L0 46Z'),
    strokeMirrored('#7d3c18', 0.9, 'M0-35L0-25M13 26L22 19M9-30L12-27'),
    fillPath('#6b523c', createOval(0, -2, 21, 21)),
    fillMirrored('#b8a07e', 'M0-12Q7-17 14-10Q19 2 13 12Q6 19 0 18Z'),
    fillOvalPair('#3b2a1b', 8.5, -6, 4.6),
    fillOvalPair('#0d0906', 8.5, -6, 3.1),
    fillMirrored('#1b110b', 'M0-0.5L4 0Q3.5 4.5 0 5ZM0 9L6 8Q4 13.5 0 13.5Z'),
    fillPath('#fff3dc', createRect(-2.5, 9, 5, 1.8)),
  ],
  shining: [fillPath('#fff', createOval(-9.5, -7.2, 0.9) + createOval(7.5, -7.2, 0.9))],
};

const derlin: Portrait = {
  light: '#a9d8f5',
  layers: [
    drawShoulders('#cfc8b4'),
    fillMirrored('#8f7f62', 'M10 22L32 29L33 52L8 52Z'),
    strokeMirrored('#6b5e46', 0.9, 'M10 36L32 36M9 43L32 43'),
    fillMirroredSilhouette('#d9d3c1', 'M0-30L21-24L23 8L16 14L0 10Z'),
    fillMirroredSilhouette('#f1eee4', 'M0 12L15 11L18 23Q9 33 0 33Z'),
    ...drawFace({ skin: '#eab896', brows: '#6b4526', eyes: '#41566a', chin: 8, stern: true }).slice(1),
    fillMirrored('#6b4526', 'M0 4.6Q6 3.6 8.5 9Q4 7 0 7.2Z'),
    fillMirroredSilhouette('#e6e1d1', 'M0-41L16-38Q22-30 21-17L0-19Z'),
    fillMirrored('#a39c86', 'M0-21Q12-21 19-15.5Q10-14 0-16Z'),
    fillMirrored('#3c3a34', 'M0-31L21-31L21.5-26L0-26Z'),
    fillMirrored('#58a86f', 'M2-33L14-33L15-25L3-24Z'),
    fillPath('#d8352e', createRect(16, 38.5, 8, 3)),
  ],
};

const wedge: Portrait = {
  light: '#f2c14e',
  layers: [
    drawShoulders('#e8722a'),
    ...drawNeck('#e9b48e'),
    fillMirrored('#ece8dd', 'M0 30L13 22L24 27L25 52L0 52Z'),
    strokeMirrored('#b3ad9d', 0.9, 'M13 33L24 33M13 38L24 38M13 43L24 43'),
    fillPath('#6f7683', createRect(-10, 39, 20, 13)),
    fillMirroredSilhouette('#c9c5b8', 'M0-30L23-22L25 8L16 14L0 5Z'),
    ...drawFace({ skin: '#e9b48e', brows: '#2c2018', eyes: '#3a2a1c' }).slice(1),
    strokePath('#3c3a34', 2.2, 'M-16 4Q-12 17 0 18Q12 17 16 4'),
    fillMirroredSilhouette('#f1eee4', 'M0-43Q24-42 25-16L26 6L18 9L16-15L0-17Z'),
    fillMirrored('#4f7a4a', 'M0-45L4.5-44L4.5-18L0-18Z'),
    fillOvalPair('#d8352e', 13.5, -27, 3.8),
    fillMirrored('#f5a623aa', 'M0-17L17-15L16-4Q9 0 3-4L0-7Z'),
  ],
  shining: [fillPath('#ff4040', createRect(-6, 43, 4, 3)), strokePath('#fff9', 0.9, 'M-13-7l4-6')],
};

const ackbar: Portrait = {
  light: '#5ec8d8',
  layers: [
    drawShoulders('#eeeae0'),
    fillMirrored('#c9b58a', 'M0 27L13 22L17 27L9 52L0 52Z'),
    fillPath('#d8352e', createRect(21, 37, 9, 3.4)),
    fillMirroredSilhouette('#a8502c', 'M0 5L12 5L13 23L0 30Z'),
    fillMirroredSilhouette('#c9683a', 'M0-46Q15-46 19-26L21-14Q29-13 28-4Q27 4 19 5Q17 17 0 20Z'),
    fillPath(
      '#8f3f22',
      createOval(-6, -34, 3, 2) +
        createOval(7, -29, 2.4, 3) +
        createOval(1, -40, 2) +
        createOval(-11, -24, 1.8),
    ),
    fillMirrored('#e39a68', 'M0-6Q9-5 14 6Q12 16 0 18Z'),
    fillOvalPair('#f5b93a', 21, -5.5, 5.4, 6),
    fillOvalPair('#0d0906', 21.5, -5.5, 3.2, 3.8),
    strokeMirrored('#6e2c16', 1.2, 'M15-10Q20-15 27-9M0 6Q8 6 12 12M2.5-1L4 0'),
    strokeMirrored('#a8502c', 1.4, 'M3 15L3.5 23M8 15L9 21'),
  ],
  shining: [fillPath('#fff', createOval(-22.5, -7, 0.9) + createOval(20.5, -7, 0.9))],
};

export const OPPONENT_FACES: Readonly<Record<string, Portrait>> = {
  trooper,
  pilot,
  greedo,
  probe,
  wicket,
  derlin,
  wedge,
  ackbar,
};
