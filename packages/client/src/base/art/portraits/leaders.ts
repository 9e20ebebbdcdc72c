/** The four portraits on the home page, in their own module so that home loads no others. */
import { createRect, createOval } from '../geometry.ts';
import {
  strokeGlow,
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
} from './layers.ts';

const FAIR_SKIN = '#f0bf98';

const vader: Portrait = {
  light: '#f0303a',
  layers: [
    fillMirroredSilhouette('#0c0e15', 'M0 12L24 16Q46 24 52 52L0 52Z'),
    fillMirrored('#2b3040', 'M0 20L18 19L35 27L30 37L12 40L0 44Z'),
    strokeMirrored('#69738c', 1.7, 'M7 28L8 40M16 26L20 37M25 25L29 33'),
    fillPath('#2b3040', createRect(-9, 45, 18, 7)),
    fillMirroredSilhouette('#151822', 'M0-44Q20-44 22-20L35 15Q27 21 15 19L0 22Z'),
    fillMirrored('#040508', 'M0-13Q9-22 18-13L29 14L14 17L0 24Z'),
    fillPath('#8794b3', 'M-5-41Q-18-38-19.5-21Q-14-33-5-35Z'),
    fillMirrored('#3b4359', 'M0-44.5L2.4-44L2-16L0-14Z'),
    strokeMirrored('#7d89a6', 1.2, 'M1-14Q9-23 18-14L31 15'),
    fillMirrored('#2f3547', 'M0-13Q9-19 16-11L18 2L12 16L0 21Z'),
    fillMirrored('#06070b', 'M2.5-9Q9-17 15-8.5Q14-3 8-3Q4-4 2.5-9Z'),
    strokeMirrored('#b0505a', 0.8, 'M6-10Q9-12.5 12-10'),
    fillMirrored('#59637d', 'M4-1.5L17-2.5L17.5 1L8 5Z'),
    fillMirrored('#79849f', 'M0-6L2.5-5L4 1L12.5 16L0 17.5Z'),
    fillMirrored('#040508', 'M0 4L2.5 4L9 15L0 15.5ZM0-2L2-1.5L2.4 1.5L0 2Z'),
    strokeMirrored('#79849f', 0.8, 'M0 5L0 15M2.7 7L2.7 15M5.4 11L5.4 15M0-11L2-11M0-8.5L2-8.5'),
    fillOvalPair('#dde4f2', 12, 16, 1.4),
  ],
  shining: [
    fillPath('#ff4040', createRect(-6, 47, 4, 2.5)),
    fillPath('#58c8ff', createRect(1, 47, 5, 2.5)),
    ...strokeGlow('#ff2a2a', 'M33 54 44-40'),
  ],
};

const palpatine: Portrait = {
  light: '#9a6bf0',
  layers: [
    fillMirroredSilhouette('#171522', 'M0-45Q15-44 24-25Q33-2 31 19Q46 28 51 52L0 52Z'),
    strokeMirrored('#3d3859', 1.2, 'M4-41Q22-26 26 12L8 34M31 23L16 42M37 31Q41 42 40 51'),
    fillMirrored('#030206', 'M0-27Q13-25 19-10Q24 6 20 14L0 35Z'),
    fillMirrored('#cfc6bd', 'M0-20Q12-20 15-8Q17 6 9 17Q5 22 0 22Z'),
    fillMirrored('#4d3547', 'M2-8Q8-12 14.5-7Q13 1 8 0Q3-1 2-8Z'),
    strokeMirrored(
      '#7d6c72',
      0.8,
      'M1.2-16L2-4L3.6 5L0 7.5M4.5 5Q9 9 8 16M6 2Q11 4 14.5 0M11 6L11 13M0 17.5L3.5 18',
    ),
    fillMirrored('#2a1420', 'M0 12Q4 12 7 10Q5 15 0 14.6Z'),
    fillMirrored('#030206aa', 'M0-24L17-18L16-5Q9-15 0-11Z'),
    fillMirrored('#171522', 'M0-30Q16-28 20-5Q11-19 0-18Z'),
    strokeMirrored('#4d4770', 1, 'M0-18Q11-19 20-5'),
    fillPath('#8a86a0', createOval(0, 36, 3, 2.4)),
  ],
  shining: [
    fillMirrored('#ffcf3a', 'M4.5-5Q8-7.5 12-6Q9-2.5 4.5-5Z'),
    fillOvalPair('#a01010', 8, -5.2, 1),
    ...strokeGlow(
      '#8f8cff',
      'M-34 53-30 42-37 35-31 27-41 17-38 9M-37 35-46 33M34 53 29 43 38 34 33 24 42 13 38 2 45-10M38 34 47 31M29 43 21 40',
      0.8,
    ),
  ],
};

const luke: Portrait = {
  light: '#5fce8a',
  layers: [
    drawShoulders('#20222b'),
    ...drawNeck(FAIR_SKIN),
    fillMirrored('#30333f', 'M0 23L11 18L14 25L12 44L0 46Z'),
    fillPath('#aeb2ba', 'M-2 30-19 28-9 45Z'),
    strokePath('#4a4e5e', 0.9, 'M-2 30-9 45V52M27 31Q25 42 28 52M-27 31Q-25 42-28 52'),
    fillMirroredSilhouette('#93652b', 'M0-41Q21-41 22-20Q25-4 20 7L18 4L14 9L0 0Z'),
    ...drawFace({ skin: FAIR_SKIN, brows: '#84592a', eyes: '#2f6ea8' }).slice(1),
    fillPath(
      '#d3a04e',
      'M-17 1Q-25-20-16-33Q-6-43 8-39Q24-34 21-12L17 1Q17-12 12-23Q7-16-3-15L0-20Q-7-14-14-15Z',
    ),
    strokePath('#f4d489', 1, 'M9-31Q2-23-8-21M6-35Q-7-33-16-22M13-30Q19-22 19-12'),
    strokePath('#c3cad6', 4.4, 'M26.5 42 24.5 54'),
    strokePath('#14161c', 1, 'M24 45l4 .7M23.5 48l4 .7'),
  ],
  shining: strokeGlow('#4dff7a', 'M27 39 41-42'),
};

const leia: Portrait = {
  light: '#ef7f95',
  layers: [
    fillMirroredSilhouette('#d5d3df', 'M0 12Q20 8 25 24Q40 28 44 52L0 52Z'),
    fillMirrored('#f8f5f2', 'M0 12L10 13L11 24Q20 30 31 30Q38 38 38 52L0 52Z'),
    strokeMirrored('#b9b5c8', 0.9, 'M0 27Q7 27 11 24M12 31Q12 42 8 51M25 34Q27 43 25 51'),
    fillPath('#9d93ad88', 'M-10 13H10L10.5 22Q-3 23-10 13Z'),
    fillSilhouette('#4a2818', createOval(-23, -7, 10, 14) + createOval(23, -7, 10, 14)),
    strokeMirrored('#805034', 1.2, 'M20-17C33-20 34 4 23 4C16 3 18-13 24-12C29-11 28-1 24-2Q22-4 24-7'),
    ...drawFace({ skin: '#f6cdb0', brows: '#4a2818', eyes: '#3d2010', chin: 5 }).slice(1),
    fillMirroredSilhouette('#55301c', 'M0-39Q21-38 20-12L17 0Q17-19 0-28Z'),
    strokeMirrored('#8a5838', 0.9, 'M2-32Q13-28 17-17M3-36Q14-33 18-24'),
    fillMirrored('#bd4a4e', 'M0 7.4L1.6 6.9L5 8.6Q3 11.4 0 11.3Z'),
    strokePath('#7c2a30', 0.6, 'M-4.5 8.7H4.5'),
    strokeMirrored('#241410', 1.2, 'M8-9.4L13-8.8'),
    fillOvalPair('#f08a8030', 10.5, 1, 3.5, 2.5),
  ],
};

export const LEADER_PORTRAITS = { vader, palpatine, luke, leia };
