/** Regenerates the images in packages/client/public: `npm run pictures`. CHROME_PATH selects the browser. */
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import UPNG from 'upng-js';
import { launchChromium } from '../services/chromium.ts';
import type * as Opponents from './opponents.tsx';
import type * as Pictures from './pictures.tsx';

const PUBLIC = 'packages/client/public';
const COLORS = 256;
const BUNDLE = path.resolve('dist/pictures/components');

// Node.js cannot load JSX or CSS, so the client's components are bundled first.
await build({
  stdin: {
    contents: "export * from './opponents.tsx'; export * from './pictures.tsx';",
    resolveDir: import.meta.dirname,
  },
  outfile: `${BUNDLE}.js`,
  bundle: true,
  format: 'esm',
  jsx: 'automatic',
  packages: 'external',
});
const { renderIcon, renderOpponentPortraits, renderPreview } = (await import(
  pathToFileURL(`${BUNDLE}.js`).href
)) as typeof Opponents & typeof Pictures;

const createFontFace = (family: string, weight: number): string => {
  const name = family.toLowerCase();
  const file = readFileSync(`node_modules/@fontsource/${name}/files/${name}-latin-${weight}-normal.woff2`);
  return `@font-face { font-family: ${family}; font-weight: ${weight}; src: url(data:font/woff2;base64,${file.toString('base64')}) }`;
};

const styles = [
  createFontFace('Oxanium', 700),
  createFontFace('Barlow', 400),
  readFileSync(`${BUNDLE}.css`, 'utf8'),
  '* { box-sizing: border-box } html { color-scheme: normal !important } body { margin: 0 } body > svg { display: block }',
].join('\n');

function saveFile(name: string, content: string | Uint8Array): void {
  writeFileSync(path.join(PUBLIC, name), content);
  console.log(`${name}: ${content.length} bytes`);
}

function quantizePng(png: Buffer): Uint8Array {
  const image = UPNG.decode(new Uint8Array(png).buffer);
  return new Uint8Array(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, COLORS));
}

saveFile('favicon.svg', renderIcon({ share: 0.88, rounded: true }));
saveFile('favicon-turn.svg', renderIcon({ share: 0.88, rounded: true, dot: true }));
for (const [name, svg] of renderOpponentPortraits()) saveFile(name, svg);

const PNGS = [
  ['icon-192.png', 192, 192, renderIcon({ share: 0.76, rounded: true })],
  ['icon-512.png', 512, 512, renderIcon({ share: 0.76, rounded: true })],
  ['icon-maskable-512.png', 512, 512, renderIcon({ share: 0.62 })],
  ['apple-touch-icon.png', 180, 180, renderIcon({ share: 0.72 })],
  ['preview.png', 1200, 630, renderPreview()],
] as const;

const browser = await launchChromium(['--disable-lcd-text']);
try {
  const page = await browser.newPage();
  for (const [name, width, height, markup] of PNGS) {
    await page.setViewportSize({ width, height });
    await page.setContent(`<!doctype html><style>${styles}</style>${markup}`);
    await page.evaluate('document.fonts.ready');
    saveFile(name, quantizePng(await page.screenshot({ omitBackground: true })));
  }
} finally {
  await browser.close();
}
