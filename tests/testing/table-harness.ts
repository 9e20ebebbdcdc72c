/** Opens the table's test page. It is bundled in memory and injected into the page, so it needs no server. */
import { compileLanguage } from '@evr/i18n/node';
import { build } from 'esbuild';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import type { Move, Side } from '@evr/game';
import type { Scene, Harness } from '../../packages/client/src/table/testing/harness.tsx';
import { createVisitor } from './browser.ts';

declare const harness: Harness;

let bundle: Promise<string[]> | undefined;

async function bundleHarness() {
  const { outputFiles } = await build({
    entryPoints: ['packages/client/src/table/testing/harness.tsx'],
    outdir: 'harness',
    bundle: true,
    write: false,
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"production"' },
    loader: { '.woff2': 'dataurl', '.woff': 'dataurl' },
  });
  return ['.js', '.css'].map((end) => outputFiles.find((file) => file.path.endsWith(end))?.text ?? '');
}

export async function openTableHarness(
  browser: Browser,
  language = 'en',
  options: BrowserContextOptions = {},
) {
  const [script, styles] = await (bundle ??= bundleHarness());
  const visitor = await createVisitor(browser, options);
  const { page } = visitor;
  const head = '<meta name="viewport" content="width=device-width, initial-scale=1"><title>Table</title>';
  await page.setContent(`<!doctype html><html lang="${language}"><head>${head}</head><body></body></html>`);
  await page.addStyleTag({ content: styles });
  await page.addScriptTag({ content: script });
  await page.evaluate(([code, messages]) => harness.setLanguage(code, messages), [
    language,
    compileLanguage(language),
  ] as const);
  return {
    ...visitor,
    async showScene(scene: Scene) {
      await page.evaluate((next) => harness.showScene(next), scene);
      await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
    },
    applyMove: (side: Side, move: Move) =>
      page.evaluate((args) => harness.applyMove(...args), [side, move] as [Side, Move]),
    setPreference: (key: string, value: unknown) =>
      page.evaluate((args) => harness.writePreference(...args), [key, value] as const),
    getSentMoves: () => page.evaluate(() => harness.getSentMoves()),
    getByHint: (name: string) => page.locator(`[data-hint="${name}"]`),
    getCard: (id: string) => page.locator(`[data-card="${id}"]`),
  };
}

export type TableHarness = Awaited<ReturnType<typeof openTableHarness>>;
