/** Times every page in Chromium at phone size, as the heavy user of the small site and of the big one. */
import { readFileSync } from 'node:fs';
import { createTestAccount } from '../../packages/server/src/testing/accounts.ts';
import { printTable, roundSignificant } from '../../tools/bench/statistics.ts';
import { launchChromium } from '../../tools/services/chromium.ts';
import { createPagePaths } from '../testing/page-paths.ts';
import { startSite } from './site.ts';

const SLOWDOWN = Number(process.env.BENCH_SLOWDOWN ?? 4);
const DEVICE_MATCH_COUNTS = { small: 20, big: 2_000 };
const MAX_TAPS = 3;
/** Controls that change only what is shown. */
const CONTROLS = 'main :is([aria-haspopup], summary, label:has([type=radio]), [data-card]):visible';
/** A page is idle once it has made no request and no change to its DOM for this long. */
const IDLE_MS = 700;

const FIXTURE = new URL('../fixtures/packed-match-v1.json', import.meta.url);

/** Replaces the seed's placeholder records with finished device matches. */
async function storeDeviceMatches({ db }, owner, count) {
  const match = JSON.parse(readFileSync(FIXTURE, 'utf8'));
  await db.deleteFrom('progress').execute();
  const records = Array.from({ length: count }, (_, index) => {
    const [id, at] = [index.toString(16).padStart(12, '0'), Date.now() - (count - index) * 3_600_000];
    return { kind: 'match', id, at, data: JSON.stringify({ ...match, id }) };
  });
  while (records.length > 0) await owner.post('/progress', { after: 1e9, records: records.splice(0, 20) });
}

/** Runs in the page. */
function observePage() {
  const timings = (window.timings = { changedAt: 0, longestTask: 0, slowestTap: 0 });
  const markChanged = () => (timings.changedAt = performance.now());
  const observeLongest = (type, field, isCounted) =>
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries().filter(isCounted))
        timings[field] = Math.max(timings[field], entry.duration);
    }).observe({ type, durationThreshold: 16 });
  observeLongest('longtask', 'longestTask', Boolean);
  observeLongest('event', 'slowestTap', ({ interactionId }) => interactionId);
  new PerformanceObserver(markChanged).observe({ type: 'resource' });
  new MutationObserver((records) => {
    if (records.some(({ target }) => !target.closest?.('time, [role=timer]'))) markChanged();
  }).observe(document, { childList: true, subtree: true });
}

const waitUntilIdle = (page) =>
  page.waitForFunction((ms) => performance.now() - window.timings.changedAt > ms, IDLE_MS, {
    polling: IDLE_MS / 2,
    timeout: 300_000,
  });

async function measurePage(page, url) {
  await page.goto(url);
  await waitUntilIdle(page);
  const { changedAt, longestTask } = await page.evaluate('timings');
  for (let index = 0; index < MAX_TAPS; index++) {
    const control = page.locator(CONTROLS).nth(index);
    if ((await control.count()) === 0) break;
    await control.scrollIntoViewIfNeeded();
    const box = await control.boundingBox();
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await page.waitForTimeout(IDLE_MS / 2);
    await page.keyboard.press('Escape');
  }
  const { slowestTap } = await page.evaluate('timings');
  return { ready: changedAt, task: longestTask, tap: slowestTap };
}

/** `BENCH_FILTER` is a regular expression that selects routes. */
export async function runPagesBenchmark() {
  const filter = new RegExp(process.env.BENCH_FILTER ?? '');
  const browser = await launchChromium();
  const rows = {};
  for (const [sizeName, count] of Object.entries(DEVICE_MATCH_COUNTS)) {
    const site = await startSite(sizeName);
    const owner = await site.signIn();
    await storeDeviceMatches(site, owner, count);
    const paths = await createPagePaths(owner, await createTestAccount(site.node));
    const context = await browser.newContext({
      viewport: { width: 390, height: 844 },
      hasTouch: true,
      isMobile: true,
      serviceWorkers: 'block',
    });
    const session = JSON.stringify({ token: owner.token, user: owner.user });
    await context.addInitScript((stored) => localStorage.setItem('evr.session', stored), session);
    await context.addInitScript(observePage);
    const page = await context.newPage();
    // The first visit downloads the history.
    await measurePage(page, `${site.node.url}/history`);
    await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    for (const [pattern, path] of paths.filter(([each]) => filter.test(each))) {
      const timings = await measurePage(page, site.node.url + path);
      console.error(sizeName, pattern, ...Object.values(timings).map(Math.round));
      for (const [name, ms] of Object.entries(timings))
        (rows[pattern] ??= {})[`${sizeName}: ${name}`] = roundSignificant(ms);
    }
    await context.close();
    await site.stop();
  }
  await browser.close();
  printTable(
    `Until the last change, the longest task and the slowest tap, in ms at 1/${SLOWDOWN} speed`,
    rows,
  );
}
