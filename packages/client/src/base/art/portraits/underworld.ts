import { createRect, createOval } from '../geometry.ts';
import {
  fillMirroredSilhouette,
  fillPath,
  strokePath,
  strokeMirrored,
  fillSilhouette,
  fillMirrored,
  fillOvalPair,
  type Portrait,
} from './layers.ts';

const boba: Portrait = {
  light: '#e0b060',
  layers: [
    fillMirroredSilhouette('#7c8790', 'M0 14L13 16L36 27Q46 32 48 52L0 52Z'),
    fillMirrored('#4b6b4c', 'M0 26L14 23L25 27L22 33L0 35ZM3 38L25 35L28 52L3 52Z'),
    fillMirrored('#dda22c', 'M29 26Q45 27 49 45L33 42Z'),
    fillPath('#c8382c', createRect(12, 40, 9, 2)),
    fillMirrored('#2a2e34', 'M0 12L13 12L13 21L0 25Z'),
    fillSilhouette('#8d949b', 'M21-42H23.2V-8H21Z'),
    fillSilhouette('#2a2e34', createRect(13, -46, 11, 4.5)),
    fillMirroredSilhouette('#b99a4a', 'M19-16L24-14L24 6L19 9Z'),
    fillMirroredSilhouette('#5c7f5a', 'M0-39Q21-38 21-14L21 15L7 20L0 20Z'),
    fillPath('#c6dcb066', 'M-5-36Q-16-33-18-21Q-12-30-5-31Z'),
    fillMirrored('#96302a', 'M0-19L21-18L21-5L10-2L7 4L7 20L0 20Z'),
    fillMirrored('#07090c', 'M0-15L18-14.5L18-9L6-6Q3-5 3-1L3 20L0 20Z'),
    fillMirrored('#2c4434', 'M20-3L11 0L9 5L9 17L13 9Z'),
    strokePath('#8fa6b8', 0.8, 'M-16-12.5H-6'),
    fillPath('#c9ccc6', 'M6-31l5-1 2 4-4 2ZM-19 7l3 1-1 5-2-1ZM-13-19l5 .5-2 2ZM-18 42l5-2-1 4ZM4 12h2v4H4Z'),
    strokePath('#e2b53a', 1, 'M12-24v3M14.5-24v3M17-24v3'),
  ],
};

const ig88: Portrait = {
  light: '#e8703c',
  layers: [
    fillMirroredSilhouette('#444a54', 'M0 26L30 28L32 24L41 26L44 52L34 52L32 37L21 39L20 52L0 52Z'),
    fillMirrored('#727a86', 'M0 23L15 24L19 30L17 52L0 52Z'),
    strokeMirrored('#1a1c22', 1.5, 'M7 15Q22 14 24 29M35 33L41 33M36 39L42 39'),
    fillPath('#35241a', 'M-19 27-10 24 19 47V52H11Z'),
    strokePath('#c9a45a', 2, 'M-13 31l3-4M-7 36l3-4M-1 41l3-4M5 46l3-4'),
    fillMirroredSilhouette('#30343c', 'M0 10L6 10L6 25L0 25Z'),
    fillMirroredSilhouette(
      '#939ba6',
      'M0-48L3-47L7-33L9.5-31L10-21L13-19L13-8L11-6L11 2L14 4L14 12L8 16L0 16Z',
    ),
    fillPath('#fff5', 'M-2-46-6-31V14H-3.5V-31Z'),
    fillMirrored('#1a1c22', 'M0-18L13-18L13-9L0-9ZM0 5L14 5L14 7L0 7ZM0-32L8.5-32L9.5-30.5L0-30.5Z'),
    strokeMirrored('#30343c', 1.6, 'M2.5-28L2.5-23M7-28L7-23M0-4L0 1M5-4L5 1M9-4L9 1M3 10L3 13M9 10L9 12'),
    fillPath('#8a4a2688', 'M5-7H11V3L8-1ZM-12 40l5 3-2 8h-4Z'),
  ],
  shining: [
    fillPath('#ff303033', createOval(0, -13.5, 18, 7)),
    fillPath(
      '#ff3a2a',
      createOval(0, -13.5, 3.4) + createOval(-8.5, -13.5, 2.2) + createOval(8.5, -13.5, 2.2),
    ),
    fillPath('#ffe2c4', createOval(0, -13.5, 1.3)),
  ],
};

const jabba: Portrait = {
  light: '#d9903c',
  layers: [
    fillMirroredSilhouette('#77783a', 'M0-34Q17-35 26-21Q36-10 38 6Q50 22 52 52L0 52Z'),
    fillMirrored('#c9a45c', 'M0-8Q22-8 28 6Q37 24 35 52L0 52Z'),
    strokeMirrored('#8c6a34', 1.2, 'M0 19Q18 19 29 9M0 27Q21 27 32 18M0 37Q14 37 22 34M0 46Q18 46 32 40'),
    strokeMirrored('#4c4f24', 1.1, 'M0-27Q7-30 13-28M2-17L3-23M27-12Q33-4 33 6M38 13Q44 22 45 32'),
    fillMirrored('#8f8f48', 'M4-14Q11-28 25-14Q16-5 4-14Z'),
    fillMirrored('#f08a1c', 'M7-14Q14-21 22-13.5Q14-7.5 7-14Z'),
    fillOvalPair('#1a0e04', 14.3, -14, 1.1, 3.4),
    fillMirrored('#5c5f2c', 'M6-14Q13-24 23.5-13.5Q14-18 6-14Z'),
    fillMirrored('#33280f', 'M2-7Q5-9 7-3.5Q3-3 2-7Z'),
    fillMirrored('#3a160e', 'M0 2Q16 1 28 9Q14 8 0 11Z'),
    strokeMirrored('#e2c482', 1.3, 'M0 13Q13 10.5 24 11'),
    fillPath('#c4625a', 'M-6 7Q0 4 6 7Q6 15 0 15T-6 7Z'),
    fillMirrored('#8f8f48', 'M45 28Q47 42 31 44L22 47L24 43L18 42L24 39L21 35L30 36Q37 35 38 27Z'),
    fillOvalPair('#4c4f24', 21, -23, 1.2),
  ],
};

export const UNDERWORLD_PORTRAITS = { boba, ig88, jabba };
