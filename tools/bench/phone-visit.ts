/** Measures one first visit to a running match, in Chromium at phone size. */
import { assertDefined } from '@evr/game';
import type { Browser, CDPSession } from 'playwright-core';
import { fetchJson } from './clients.ts';
import { closeSockets, playMoves } from './benchmark-server.ts';
import type { GameServer } from './game-server.ts';
import { createRecording } from './recordings.ts';

/** In milliseconds. */
export interface Visit {
  usable: number;
  tap: number;
  frames: number[];
}

/** Runs in the page. Sets the `usable` performance mark after the first frame with an interactive table. */
function markUsableTable(): void {
  const observer = new MutationObserver(() => {
    if (!document.querySelector('.table[data-question]')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark('usable')));
  });
  observer.observe(document, { childList: true, subtree: true, attributeFilter: ['data-question'] });
}

/** Runs in the page. Returns the time from navigation start to the `usable` mark. */
const measureTimeToUsable = (): Promise<number> =>
  new Promise((resolve) =>
    new PerformanceObserver((marks) => {
      for (const { startTime } of marks.getEntriesByName('usable')) resolve(startTime);
    }).observe({ type: 'mark', buffered: true }),
  );

/** Runs in the page. Returns the centre of the player's first card. */
function getCardCenter(): { x: number; y: number } {
  const box = document.querySelector('[data-hint="my-cards"] [data-card]')?.getBoundingClientRect();
  if (!box) throw new Error('The player has no card in play.');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Runs in the page. Returns the time from the click event to the next painted frame. */
const measureTapLatency = (): Promise<number> =>
  new Promise((resolve) => {
    const resolveAfterFrame = ({ timeStamp }: Event): unknown =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    addEventListener('click', resolveAfterFrame, { once: true, capture: true });
  });

/** Runs in the page. Returns each frame's duration until the round's verdict is painted. */
function measureFramesUntilVerdict(): Promise<number[]> {
  return new Promise((resolve) => {
    const lengths: number[] = [];
    let last = performance.now();
    let framesOfVerdict = 0;
    const handleFrame = (now: number): void => {
      lengths.push(now - last);
      last = now;
      if (document.querySelector('[data-hint="continue"]')) framesOfVerdict++;
      if (framesOfVerdict > 2) resolve(lengths.slice(1));
      else requestAnimationFrame(handleFrame);
    };
    requestAnimationFrame(handleFrame);
  });
}

const TIMEOUT_EXPRESSION = `new Promise((_, reject) => setTimeout(reject, 120000, new Error('Page probe timed out after 120000 ms.')))`;

/** Playwright's `evaluate` counts as a user gesture, which would invalidate the first-tap measurement. */
async function evaluateWithoutGesture<T>(devtools: CDPSession, probe: () => T | Promise<T>): Promise<T> {
  const { result, exceptionDetails } = await devtools.send('Runtime.evaluate', {
    expression: `Promise.race([(${String(probe)})(), ${TIMEOUT_EXPRESSION}])`,
    awaitPromise: true,
    returnByValue: true,
  });
  if (exceptionDetails) throw new Error(result.description);
  return result.value as T;
}

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Duration of a touch, and idle time after each step. */
const PRESS_MS = 80;
const IDLE_MS = 1000;

async function tapCard(devtools: CDPSession): Promise<number> {
  const timing = evaluateWithoutGesture(devtools, measureTapLatency);
  const touchPoints = [await evaluateWithoutGesture(devtools, getCardCenter)];
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await sleep(PRESS_MS);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  return timing;
}

/** `number` selects a deterministic match, which is opened just before the pass that ends its first Clash. */
export async function measureVisit(
  browser: Browser,
  site: GameServer,
  number: number,
  slowdown: number,
): Promise<Visit> {
  const table = await site.createMatch(createRecording(number));
  const { moves } = table.recording;
  const lastPass = moves.findIndex(({ events }) => events.some(({ type }) => type === 'dominanceStarted'));
  await playMoves(table, 0, lastPass);
  const token = table.tokens[assertDefined(moves[lastPass], 'a first Dominance').side];
  const session = { token, ...(await fetchJson<object>(`${site.api}/me`, 'GET', token)) };

  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: 'block',
  });
  await context.addInitScript(
    (stored) => localStorage.setItem('evr.session', stored),
    JSON.stringify(session),
  );
  await context.addInitScript(markUsableTable);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.goto(`${site.server.url}/m/${table.id}`, { waitUntil: 'commit' });

  const usable = await evaluateWithoutGesture(devtools, measureTimeToUsable);
  await page.waitForLoadState('networkidle');
  await sleep(IDLE_MS);
  const tap = await tapCard(devtools);
  await sleep(IDLE_MS);
  const [frames] = await Promise.all([
    evaluateWithoutGesture(devtools, measureFramesUntilVerdict),
    table.playMove(lastPass),
  ]);
  await context.close();
  closeSockets(table);
  return { usable, tap, frames };
}
