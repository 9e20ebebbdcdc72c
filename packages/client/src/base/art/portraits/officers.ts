/** The three Imperial officers. They share a uniform and differ in pose. */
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
  type Layer,
  type Portrait,
} from './layers.ts';

const PALE = '#e6bc9e';
const AGED = '#dfbca4';
const GLOVE = '#191b20';

const createRankBadgeRow = (y: number): string =>
  [13, 17.5, 22, 26.5].map((x) => createRect(x, y, 3.5, 3.2)).join('');

const drawUniform = (cloth: string): Layer[] => [
  fillMirroredSilhouette(cloth, 'M0 21L12 21L38 29Q44 32 48 72L0 72Z'),
  ...drawNeck(PALE).map((layer) => ({ ...layer, mass: false })),
  fillMirrored(cloth, 'M0 22L11.5 17L13 24L18 26L18 52L0 52Z'),
  strokePath('#0007', 0.9, 'M-13 24Q0 33 13 24M0 22V28M-3 28-22 33V66M35 32 33 66M-35 32-33 66'),
  fillPath('#cfd6df', createRect(12, 36, 19, 9.2)),
  fillPath('#d8352e', createRankBadgeRow(37)),
  fillPath('#2c62cc', createRankBadgeRow(41)),
  strokePath('#cfd6df', 1.8, 'M-27 36v7'),
];

const piett: Portrait = {
  light: '#5ea8e8',
  layers: [
    ...transformLayers('translate(-9 0) scale(.88)', [
      ...drawUniform('#66705f'),
      ...drawFace({ skin: PALE, brows: '#4a3524', eyes: '#41566a' }),
      fillMirrored('#4a3524', 'M14-20L18-20L17-4L15.3-5Z'),
      fillMirroredSilhouette('#6f7a67', 'M0-42L17-38Q21-30 19.5-15L0-19Z'),
      fillMirrored('#566050', 'M0-32L11-32L20-27L19.5-15L0-19Z'),
      fillPath('#0004', 'M-17-16H17V-11Q0-14-17-11Z'),
      fillMirrored('#373e34', 'M0-22Q12-22 19-15.5Q10-13 0-15.5Z'),
      fillPath('#e4e9f0', createOval(0, -27, 2.6)),
      fillPath('#566050', createOval(0, -27, 1)),
      strokeMirrored('#9a6850', 0.6, 'M4.5 3Q8 6 8 10M6-4Q10-3 12.5-5'),
    ]),
    fillSilhouette('#66705f', 'M16 23 38 15 47 18Q48 25 42 29L24 41Z'),
    fillSilhouette('#7d8974', 'M19-3 27-10Q41 2 47 17 46 24 38 23Z'),
    strokePath('#0006', 0.9, 'M22 1l8-8M35 19l4 4'),
    fillSilhouette(PALE, 'M4-17Q3-20 7-20L17-18Q23-15 26-9L20-3Q15-5 13-9L8-9Q6-11 9-12Z'),
    strokePath('#9a6850', 0.6, 'M6-17.5 16-15M8-14.5l7 2'),
  ],
};

const veers: Portrait = {
  light: '#bfe2f5',
  layers: [
    fillSilhouette('#59625a', 'M8 24 26 13 29-13 39-12 41 18Q34 32 18 42Z'),
    strokePath('#0006', 0.9, 'M27 13l7 5'),
    fillSilhouette(GLOVE, 'M27-9 29-19Q23-24 25-32Q26-36 30-36L40-35Q44-33 43-27Q43-22 39-18L41-8Z'),
    strokePath('#69738c', 0.7, 'M30-35v6M34-35v6M38-34.5v6M26-27h9l1 3M29-17h9'),
    ...transformLayers('translate(-10 6) rotate(-9) scale(.84)', [
      ...drawUniform('#59625a'),
      fillMirrored('#8d968f', 'M0 33L12 31L17 24L28 27L31 68L0 68Z'),
      strokeMirrored('#454d48', 0.9, 'M17 25L19 34L28 36M0 47L8 47'),
      fillPath('#d8352e', createRankBadgeRow(38)),
      fillPath('#2c62cc', createRankBadgeRow(42)),
      fillMirroredSilhouette('#333a37', 'M0-30L22-22L30 10L14 13L0 0Z'),
      ...drawFace({ skin: PALE, brows: '#5a4630', eyes: '#41566a', stern: true, chin: 8 }).slice(1),
      fillPath('#4a1616', 'M-5 8Q0 5.5 5 8Q4 13.5 0 13.5T-5 8Z'),
      fillPath('#fff', 'M-4 7.8Q0 6.3 4 7.8V9H-4Z'),
      strokePath('#1c201e', 2, 'M-16-2Q-14 14 0 18Q14 14 16-2'),
      fillMirroredSilhouette('#8d968f', 'M0-43Q22-42 23-19L32 9L20 8L16-14L0-16Z'),
      strokeMirrored('#4f5852', 1, 'M0-17L17-15L21 6M23-18L18-15'),
      fillPath('#fff5', 'M-5-41Q-16-38-19-29L-9-33Z'),
      fillMirrored('#252a2a', 'M0-30L15-31L22-26L22-22L15-20L4-20L0-23Z'),
      fillMirrored('#7fc4e0', 'M3-28.5L14-29L15.5-25L13.5-22L5-22Z'),
      strokePath('#fff', 0.8, 'M-12-24l3-3.5M7-24l3-3.5'),
    ]),
  ],
  shining: strokeGlow('#ff3a2a', 'M-2-36 20-50M8-34 24-44', 0.8),
};

const tarkin: Portrait = {
  light: '#6fd0b8',
  layers: [
    ...transformLayers('translate(0 -4)', drawUniform('#4c5a52')),
    ...transformLayers('translate(1 -2) rotate(6) scale(1.08)', [
      fillMirroredSilhouette('#8f9094', 'M0-39Q19-39 19.5-20L18-7L0-7Z'),
      ...drawFace({
        skin: AGED,
        brows: '#77767a',
        eyes: '#4d6f8c',
        stern: true,
        chin: 5,
        mouth: 'M-5 9Q1 9 5.5 7.4',
      }),
      fillMirrored('#b4b5b9', 'M0-38Q18-38 18.5-20L16.5-7L14.5-18Q16-30 9-31Q4-31 0-27Z'),
      strokeMirrored('#e4e5e8', 0.7, 'M1-30L3-37M6-33L10-36M16-16L17-26'),
      fillMirrored('#4a1c2c50', 'M15.5-2Q10 0 8 4L8 13Q14 7 15.5-2Z'),
      strokeMirrored(
        '#96695a',
        0.6,
        'M0-19L9-19.5M0-22.5L8-23M1.5-11L2-16M4 3Q7 6 6.5 11M5.5-4.2Q9-2.5 13-5',
      ),
    ]),
    fillMirroredSilhouette('#66766b', 'M10 42L19 34L47 48L47 56L24 56Z'),
    strokeMirrored('#0007', 0.9, 'M14 45L23 36'),
    fillMirrored(AGED, 'M0 15Q2 13 4 17L14 28Q18 33 18 36L11 42Q5 41 0 38L0 35L7 35Q7 28 0 20Z'),
    strokeMirrored('#96695a', 0.7, 'M0 15L0 20M2 19L11 30M6 34Q9 34 11 37'),
    strokeMirrored(AGED, 2.2, 'M1 25L8 31M1 30L7 34'),
  ],
};

export const OFFICER_PORTRAITS = { piett, tarkin, veers };
