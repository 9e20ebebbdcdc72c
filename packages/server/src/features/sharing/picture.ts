/** Renders a result's preview image as SVG. */
import type { Side } from '@evr/game';
import escapeHtml from 'escape-html';

export const PICTURE_SIZE = { width: 1200, height: 630 };

export interface PictureRow {
  name: string;
  /** Shown instead of a name that the fonts have no glyphs for. */
  fallbackName: string;
  score: string;
  /** A side sets the row's colour. A number is a rank. */
  mark: Side | number | null;
  won: boolean;
}

export interface Picture {
  heading: string;
  /** Two or three, with the winner first. */
  rows: PictureRow[];
  footer: string;
}

const GOLD = '#ffd166';
const TEXT = '#eef2fa';
const MUTED = '#a6b1c9';
const SIDE_COLOURS = { empire: '#8fd0ff', rebels: '#ffa057' };
const DISPLAY = 'Oxanium';
const BODY = 'Noto Sans';

/** Matches the characters that the body font has no glyph for. */
const UNSUPPORTED_CHARACTERS = /[^\u0900-\u097f\u0020-\u007e\u00a0-\u052f\u1e00-\u1fff\u2010-\u2027]/gu;

/** Removes unsupported symbols such as emoji. Returns `fallback` if a letter is unsupported or nothing remains. */
function toRenderableText(text: string, fallback: string): string {
  if (text.match(UNSUPPORTED_CHARACTERS)?.some((character) => /\p{L}/u.test(character))) return fallback;
  return text.replace(UNSUPPORTED_CHARACTERS, '').trim() || fallback;
}

/** An upper estimate of the text's width, in ems. */
const estimateWidth = (characters: readonly string[]): number =>
  characters.reduce(
    (sum, each) => sum + (/[MWmw@%ЖШЩЮМжшщюÆŒæœ]/.test(each) ? 1.02 : /\p{Lu}/u.test(each) ? 0.76 : 0.61),
    0,
  );

/** Renders one line, reducing the font size to fit `maxWidth` and truncating it at the minimum size. */
function renderFittedText(
  text: string,
  x: number,
  centerY: number,
  maxWidth: number,
  maxFontSize: number,
  fill: string,
): string {
  const characters = [...text];
  const size = Math.max(30, Math.min(maxFontSize, Math.floor(maxWidth / estimateWidth(characters))));
  while (estimateWidth(characters) * size > maxWidth) characters.splice(-2, 2, '…');
  return `<text x="${x}" y="${centerY + size * 0.36}" font-family="${BODY}" font-size="${size}" fill="${fill}">${escapeHtml(characters.join(''))}</text>`;
}

const STARS = Array.from({ length: 70 }, (_, n) => {
  const [x, y] = [
    (n * n * 7919 + n * 263) % PICTURE_SIZE.width,
    (n * n * 3571 + n * 97) % PICTURE_SIZE.height,
  ];
  return `<circle cx="${x}" cy="${y}" r="${1 + (n % 3) / 2}" fill="${TEXT}" opacity="0.${2 + (n % 4)}"/>`;
}).join('');

const STAR = 'M0-24L7-8L24-7L11 5L15 22L0 13L-15 22L-11 5L-24-7L-7-8Z';

function renderRow(
  { name, fallbackName: fallback, score, mark, won }: PictureRow,
  top: number,
  height: number,
): string {
  const centerY = top + height / 2;
  const colour = typeof mark === 'string' ? SIDE_COLOURS[mark] : won ? GOLD : MUTED;
  const emblem =
    typeof mark === 'number'
      ? `<text y="16" text-anchor="middle" font-family="${DISPLAY}" font-size="46">${mark}</text>`
      : won && `<path d="${STAR}"/>`;
  const scoreSize = height * 0.68;
  return `<rect x="70" y="${top}" width="1060" height="${height}" rx="18" fill="${won ? '#1a2238' : '#101627'}" stroke="${won ? GOLD : '#323e5c'}" stroke-width="3"/>
    <g transform="translate(145 ${centerY})" fill="#070a14"><path d="M0-42L37-21V21L0 42L-37 21V-21Z" fill="${colour}"/>${emblem || ''}</g>
    ${renderFittedText(toRenderableText(name, fallback), 215, centerY, 690, height * 0.48, won ? TEXT : MUTED)}
    <text x="1090" y="${centerY + scoreSize * 0.35}" text-anchor="end" font-family="${DISPLAY}" font-size="${scoreSize}" fill="${won ? GOLD : MUTED}">${escapeHtml(score)}</text>`;
}

export function renderSvg({ heading, rows, footer }: Picture): string {
  const { width, height } = PICTURE_SIZE;
  const rowPitch = 380 / rows.length;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-weight="700">
    <linearGradient id="sky" x2="1" y2="1"><stop stop-color="#14304f"/><stop offset="0.5" stop-color="#070a14"/><stop offset="1" stop-color="#54230f"/></linearGradient>
    <rect width="${width}" height="${height}" fill="url(#sky)"/>${STARS}
    ${renderFittedText(toRenderableText(heading, ''), 70, 80, 1060, 52, TEXT)}
    ${rows.map((row, index) => renderRow(row, 145 + index * rowPitch, rowPitch - 20)).join('')}
    <text x="70" y="580" font-family="${DISPLAY}" font-size="38" fill="${SIDE_COLOURS.empire}">EMPIRE <tspan fill="${GOLD}">vs.</tspan> <tspan fill="${SIDE_COLOURS.rebels}">REBELLION</tspan></text>
    <text x="1130" y="578" text-anchor="end" font-family="${BODY}" font-size="32" fill="${MUTED}">${escapeHtml(footer)}</text>
  </svg>`;
}
