import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AxeResults } from 'axe-core';
import type { Browser, BrowserContext, BrowserContextOptions, Page, Request } from 'playwright-core';
import { waitUntil } from '../../packages/server/src/testing/client.ts';
import { findChromium, launchChromium, NO_BROWSER } from '../../tools/services/chromium.ts';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

/** A host name that the browser resolves to loopback but does not treat as a secure context. */
export const PLAIN_HOST = 'cards.test';

/** `describe` for tests that need a browser. Without one they are skipped with a warning, and in CI they fail. */
export function describeInBrowser(name: string, defineTests: () => void) {
  if (findChromium()) return describe(name, defineTests);
  if (process.env.CI) return test(name, () => Promise.reject(new Error(`Cannot run in CI: ${NO_BROWSER}`)));
  process.stderr.write(`SKIPPED the browser tests "${name}": ${NO_BROWSER}\n`);
  describe.skip(name, defineTests);
}

export const launchBrowser = (extraArgs: string[] = [], requirements = {}) =>
  launchChromium([`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, ...extraArgs], requirements);

/** `LAG=1` adds random latency to assets, API responses and animation frames, to expose races in tests. */
async function addLag(context: BrowserContext) {
  await context.route(/\/(assets|api)\//, async (route) => {
    await sleep(Math.random() * 250);
    await route.fallback();
  });
  await context.addInitScript(() => {
    const nativeRequestFrame = requestAnimationFrame;
    window.requestAnimationFrame = (draw) =>
      nativeRequestFrame((now) => setTimeout(draw, Math.random() * 150, now));
  });
}

const loadingFiles = new Set<Request>();

function trackFiles(context: BrowserContext) {
  const untrackRequest = (request: Request) => loadingFiles.delete(request);
  context.on('request', (request) => {
    if (/^(script|stylesheet|font)$/.test(request.resourceType()) && !request.serviceWorker())
      loadingFiles.add(request);
  });
  context.on('requestfinished', untrackRequest).on('requestfailed', untrackRequest);
  // Requests pending at a navigation may never emit `requestfinished` or `requestfailed`.
  context.on('page', (page) =>
    page.on('framenavigated', (frame) =>
      loadingFiles.forEach((each) => each.frame() === frame && untrackRequest(each)),
    ),
  );
}

/** Runs in the page. True if the DOM is unchanged after four frames and the table's lazy log has rendered. */
async function isDomStable() {
  const before = document.body.innerHTML;
  await document.fonts.ready;
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  const unfinished = document.querySelector('.table-aside:not(:has(.table-log))');
  return !unfinished && document.body.innerHTML === before;
}

/**
 * Waits until no script, style or font is loading and the DOM is stable. Call it before measuring layout or comparing
 * HTML.
 */
export function waitForIdle(page: Page) {
  const isLoading = () => [...loadingFiles].some((request) => request.frame().page() === page);
  return waitUntil(
    async () => !isLoading() && (await page.evaluate(isDomStable)) && !isLoading(),
    'an idle page',
  );
}

/** Runs in the page. Hides the shapes of decorative SVGs, which keep their boxes. They are two thirds of a table's DOM. */
function hideArtwork() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('svg[aria-hidden=true] > * { display: none }');
  document.adoptedStyleSheets = [sheet];
}

/**
 * Creates an isolated browser context. `errors` collects the console errors of all its pages. Decorative artwork is
 * rendered only with `artwork: true`, because its layout and painting take about a third of a test's CPU time.
 */
export async function createVisitor(
  browser: Browser,
  { artwork = false, ...options }: BrowserContextOptions & { artwork?: boolean } = {},
) {
  const context = await browser.newContext({
    ...DESKTOP,
    locale: 'en-GB',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    ...options,
    // A real browser grants it unasked. Without it, a match shows a notice after the first click.
    permissions: ['screen-wake-lock', ...(options.permissions ?? [])],
  });
  context.setDefaultTimeout(30_000);
  trackFiles(context);
  if (!artwork) await context.addInitScript(hideArtwork);
  if (process.env.LAG) await addLag(context);
  const errors: string[] = [];
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('weberror', (failure) => errors.push(String(failure.error())));
  return { context, page: await context.newPage(), errors };
}

export type Visitor = Awaited<ReturnType<typeof createVisitor>>;

async function runAxe(page: Page) {
  if (!(await page.evaluate('"axe" in window'))) {
    await page.evaluate(readFileSync(path.resolve('node_modules/axe-core/axe.min.js'), 'utf8'));
  }
  const violations = await page.evaluate<AxeResults['violations']>(
    `axe.run({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } }).then((r) => r.violations)`,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target.join(' ')}: ${node.failureSummary}`),
  );
}

/** Returns axe's WCAG 2.2 AA and best-practice violations, one line per element. */
export async function getAxeViolations(page: Page) {
  const violations = await runAxe(page);
  // A partly loaded page may lack its heading or styles, so violations are checked again when it is idle.
  return violations.length === 0 ? violations : waitForIdle(page).then(() => runAxe(page));
}
