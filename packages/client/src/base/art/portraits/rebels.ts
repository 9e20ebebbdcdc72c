import { createRect, createOval } from '../geometry.ts';
import {
  strokeGlow,
  fillMirroredSilhouette,
  drawFace,
  fillPath,
  strokePath,
  strokeMirrored,
  fillSilhouette,
  transformLayers,
  drawNeck,
  fillMirrored,
  drawShoulders,
  fillOvalPair,
  type Portrait,
} from './layers.ts';

const chewbacca: Portrait = {
  light: '#d9a441',
  layers: [
    fillMirroredSilhouette('#5d371d', 'M0 8L24 12L32 22L30 23L42 30L39 31L48 41L46 42L51 52L0 52Z'),
    strokeMirrored('#8a5a30', 1, 'M26 28Q32 36 32 46M35 33Q41 41 41 50M16 36Q20 44 18 51M6 41L7 50'),
    fillPath('#2b1a10', 'M24 16 37 25 2 52H-20Z'),
    strokePath('#c9ced6', 6, 'M25 23 29 27M16 31 20 35M7 39 11 43M-2 47 2 51'),
    fillMirroredSilhouette(
      '#7d4c26',
      'M0-44Q14-44 20-32L24-24L22-24L27-10L25-11L29 5L26 3L28 19L23 15L22 29L17 23L13 35L9 29L4 39L0 35Z',
    ),
    fillMirrored(
      '#a8743e',
      'M0-37Q9-38 14-29L12-29L19-18L16-18L21-3L18-5L20 11L16 8L14 23L10 18L6 29L3 24L0 29Z',
    ),
    strokeMirrored('#5d371d', 1, 'M2-20Q3-32 8-41M7-20Q10-29 16-33M19-12Q23-2 23 9M17 12L18 21M9 22L9 28'),
    strokeMirrored('#d8ab6c', 0.9, 'M0-22L0-38M4-22Q7-31 11-35M13-2Q17 4 16 12M4 20L4 26'),
    fillMirrored('#3b2212', 'M1-11Q7-19 16-12L18-6L13-8Q7-5 1-11Z'),
    fillOvalPair('#a9d4ee', 8, -11.3, 2.3, 1.7),
    fillOvalPair('#0d0906', 8, -11.3, 1.1),
    fillMirrored('#cfa166', 'M0-9Q6-7 10 1L14 13L10 10L9 18L5 16L0 21Z'),
    fillMirrored('#1b110b', 'M0-5.5Q5-6 5.5-2.5Q3 1.5 0 2ZM0 6Q6 5 8.5 9Q5 14.5 0 14Z'),
    fillMirrored('#fff3dc', 'M0 6.3L6 6.6L4.8 10L3.6 8L0 8ZM3 13.2L4 10.8L5 12.4Z'),
    strokePath('#8b7b72', 0.8, 'M-3-4.2H1'),
  ],
};

const han: Portrait = {
  light: '#f08a3c',
  layers: [
    drawShoulders('#eadfc6'),
    ...drawNeck('#e6ae85'),
    fillMirrored('#fff7e4', 'M10.5 17L16 23L10 35L1 42Z'),
    fillMirrored('#1c2130', 'M15 22Q22 27 35 30Q32 42 36 52L12 52Q17 36 15 22Z'),
    strokeMirrored('#444d66', 0.8, 'M19 39L30 39L30 47L18 47ZM19 42L30 42'),
    fillSilhouette('#3f2615', 'M-17 5Q-25-12-21-27Q-16-43 2-42Q22-41 22-22Q24-8 17 5Z'),
    ...drawFace({ skin: '#e6ae85', brows: '#3f2615', eyes: '#4a3a1c', chin: 8, mouth: 'M-5 9Q1 9.8 6 7.2' }),
    fillPath(
      '#5c3920',
      'M-17-5Q-23-24-14-35Q-4-44 10-39Q23-33 20-17L17-5 15-18Q10-21 7-28Q0-19-11-19L-9-23-15-17Z',
    ),
    strokePath('#8c5d36', 1, 'M5-33Q-4-26-15-25M3-37Q-8-35-16-29M10-33Q16-29 18-21'),
    ...transformLayers('translate(35 22) rotate(8)', [
      fillSilhouette('#2c313d', 'M-3-36H3L2-29V-20H3.5V-4H5V16H-5V-10H-2V-29Z'),
      fillSilhouette('#4d5568', 'M6-12H10.5L9.5-7V6L10.5 10H6Z'),
      strokePath('#aab4c6', 0.9, 'M-2-35H2M-2-18H3M-2-15H3M-2-12H3M-3-5V8'),
      fillSilhouette('#e6ae85', 'M-10 11Q-10 7-5 8L4 10Q8 16 5 24L6 31H-7L-7 24Q-12 18-10 11Z'),
      strokePath('#9c6646', 0.7, 'M-10 13-1 14M-10 17-1 18M-8 21-1 22'),
    ]),
  ],
};

const lando: Portrait = {
  light: '#f59a7a',
  layers: [
    fillMirroredSilhouette('#1d3561', 'M0 14L23 9L27 24Q47 28 53 52L0 52Z'),
    fillMirrored('#e2a93e', 'M0 16L21 12L24 26Q34 36 35 52L0 52Z'),
    fillMirrored('#79a9d9', 'M0 20L13 21L21 28Q26 40 26 52L0 52Z'),
    ...drawNeck('#a0643e'),
    fillMirrored('#1b2b4d', 'M10.5 18L16 24L13 34L8 32L0 45L0 39Z'),
    fillMirroredSilhouette('#17100e', 'M0-42Q12-43 18-36Q25-30 23-19Q24-8 17 0L0 0Z'),
    ...drawFace({ skin: '#a86b43', brows: '#17100e', eyes: '#24140c' }),
    fillMirrored('#17100e', 'M0-38Q20-38 19-18L16.5-5L15-17Q15-27 7-26L0-25Z'),
    strokePath('#4a3a38', 1, 'M-17-29q3-6 7-4q3-5 8-3q4-3 8 0M-19-21q1-4 3-4'),
    fillPath('#fff8ec', 'M-6 7.8H6Q4 11.4 0 11.4T-6 7.8Z'),
    fillMirrored('#17100e', 'M0 4.8Q5 3.6 8.5 8.6Q4 7.4 0 7.4Z'),
  ],
};

const obiwan: Portrait = {
  light: '#6fb2f0',
  layers: [
    fillMirroredSilhouette('#6a4024', 'M0-45Q18-44 26-22Q33 2 28 20Q46 28 51 52L0 52Z'),
    fillMirrored('#24140b', 'M0-37Q15-35 21-16Q26 6 17 24L0 40Z'),
    fillMirrored('#e3d2ac', 'M0 18L13 19L17 26L13 52L0 52Z'),
    strokePath('#a8916a', 1.1, 'M-12 23 7 47M12 23 0 38M-14 30 3 52'),
    strokeMirrored('#94613a', 1.2, 'M0-38Q17-36 23-16Q28 8 18 26L15 52M30 28Q36 38 35 51'),
    ...drawFace({ skin: '#e9b896', brows: '#e6e2da', eyes: '#3d6f9c' }).slice(1),
    fillMirrored('#dedbd6', 'M0-35Q18-35 18.5-13L16.5-3L14.5-20Q9-28 0-25Z'),
    fillMirrored('#e9e6e0', 'M16.5-4Q18 12 9 20Q4 25 0 25L0 11.5L5 11L6 9L0 7.8L0 5Q6 3.5 9 7Q14 5 16.5-4Z'),
    strokeMirrored('#a9a59f', 0.7, 'M3 15L2.5 22M8 12L6.5 19M13 8L11 15'),
    strokeMirrored('#a8735a', 0.6, 'M0-18.5L8-18M0-21.5L7-21M6-3.8Q10-3 13-5.5'),
    fillPath('#24140b66', 'M-18-18Q-16-37 0-37T18-18Q0-36-18-18Z'),
    strokePath('#c3cad6', 4.4, 'M33 43 32 54'),
  ],
  shining: strokeGlow('#4db4ff', 'M33.3 40 40-42'),
};

const GOLD = '#e9b63f';
const BLUE = '#2559b8';

const droids: Portrait = {
  light: '#f2c078',
  layers: [
    ...transformLayers('translate(19 -3) scale(.92)', [
      fillMirroredSilhouette('#d69f2e', 'M0 21L14 21L28 26Q37 29 38 60L0 60Z'),
      strokeMirrored('#7c5212', 1, 'M0 29Q11 29 15 22M26 27Q22 40 27 58'),
      strokePath('#7c5212', 1.4, createOval(0, 48, 8) + createOval(0, 48, 3.5)),
      fillMirroredSilhouette('#5c4218', 'M0 8L7 8L8 24L0 26Z'),
      strokeMirrored(GOLD, 1.5, 'M0 18L7 17.5M0 22L7.5 21.5'),
      fillMirroredSilhouette('#b98420', 'M14-15L21-13L21-6L14-3Z'),
      fillMirroredSilhouette(GOLD, 'M0-37Q17-36 17-15Q17-4 12 4L8 13L0 15Z'),
      strokeMirrored('#8a5c14', 1, 'M0-21Q9-22 15-17M3-36L3-22M14-4Q8 0 7 11M0-12L2.5 1L0 2'),
      fillPath('#fff1b8', 'M-6-33Q-13-30-14-21L-9-24Z'),
      fillOvalPair('#5c3c0c', 7.5, -11, 5.2),
      fillOvalPair('#fff6c4', 7.5, -11, 3.5),
      fillOvalPair('#3a2608', 7.5, -11, 1.1),
      fillPath('#2a1a06', createRect(-3.5, 6, 7, 2.2)),
    ]),
    ...transformLayers('translate(-19 22)', [
      fillMirroredSilhouette('#cfd5e0', 'M20 5L27 5Q30 6 30 12L29 30L20 30Z'),
      fillMirroredSilhouette('#f1f3f7', 'M0 0L21 0L21 30L0 30Z'),
      fillMirroredSilhouette('#c2cad8', 'M0-23Q20-22 21 1L0 1Z'),
      fillPath('#fff9', 'M-8-20Q-16-16-18-8L-14-10Q-13-16-8-20Z'),
      fillMirrored(
        BLUE,
        'M0-1.5L21-1.5L21 1.5L0 1.5ZM0 5L12 5L12 8L0 8ZM0 10L12 10L12 13L0 13ZM0 16L5 16L5 30L0 30ZM13-8L18.5-8L19.5-3.5L13-3.5Z',
      ),
      fillPath(BLUE, 'M-6-19H5L7-8H-8ZM-11-6.5H0v3H-11Z'),
      fillPath('#0a0e1a', createOval(-0.5, -13.5, 3.8)),
      fillPath('#fff', createOval(-1.8, -14.8, 1)),
      fillPath('#f0483c', createOval(4.5, -5, 2)),
      strokeMirrored(
        '#8e98ab',
        0.7,
        'M15 5L19 5L19 27L15 27ZM8 17L12 17L12 27L8 27ZM0 19L3 19M0 22L3 22M0 25L3 25',
      ),
    ]),
  ],
};

const yoda: Portrait = {
  light: '#8fd0a0',
  layers: [
    fillMirroredSilhouette('#c4ad80', 'M0 12L19 11Q27 16 28 25Q39 32 42 52L0 52Z'),
    fillMirrored('#5a3b25', 'M0 14L14 15L9 52L0 52Z'),
    strokeMirrored('#8c764e', 1.1, 'M23 19Q22 30 13 38M29 30Q32 41 30 51'),
    strokeMirrored('#e9efdd', 0.6, 'M17-25Q24-31 27-27M19-21Q26-25 29-21M13-29Q17-35 21-34'),
    fillMirroredSilhouette('#86a85a', 'M18-16Q30-22 49-22Q41-14 37-7Q30 2 19 1Z'),
    fillMirrored('#a8845f', 'M22-12Q32-18 43-19Q35-11 33-7Q28-3 22-3Z'),
    fillMirroredSilhouette('#93b665', 'M0-31Q12-33 19-24Q24-15 22-4Q23 8 13 16Q7 21 0 21Z'),
    fillPath('#26401c38', 'M19-24Q24-15 22-4Q23 8 13 16Q7 21 0 21Q15 12 15 2Q20-10 13-29Z'),
    strokeMirrored(
      '#55763a',
      0.9,
      'M0-19Q6-22 13-19M0-23.5Q6-26 11-24M2-11L2.5-17M3-11Q10-17 18-9M5-1Q11 2 17-2M6 3Q11 6 11 13M0 15.5L4 15',
    ),
    fillMirrored('#f0ecd0', 'M4.5-5.5Q9-11.5 16-5.8Q10-1.5 4.5-5.5Z'),
    fillOvalPair('#5c5a1e', 9.8, -6, 2.7),
    fillOvalPair('#12100a', 9.8, -6, 1.3),
    fillMirrored('#6f9149', 'M4-5.8Q9-14 17-6Q10-9.4 4-5.8ZM0-3Q4-2 4.8 2.5L0 4.5Z'),
    strokeMirrored('#34491f', 1.1, 'M0 10.2Q4 9 8 10.4M2 2.8L3.5 2.4'),
    strokePath('#4d2f18', 3.2, 'M29 53Q31 44 28 36Q27 30 33 31'),
    fillPath('#93b665', 'M20 42Q24 36 33 38Q36 40 33 42Q36 44 32 46Q30 50 21 48Z'),
  ],
};

export const REBEL_PORTRAITS = { chewbacca, han, lando, obiwan, droids, yoda };
