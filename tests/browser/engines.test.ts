import { once } from 'node:events';
import { createServer } from 'node:http';
import { describeInBrowser, launchBrowser, createVisitor } from '../testing/browser.ts';
import { waitForValue } from '../testing/wait-for-value.ts';
import { MISSING_PROGRAMS, startFirefox, startWebKit } from '../testing/engines.ts';
import { findLayoutErrors } from '../testing/layout-errors.ts';
import { TestClient, playOn, startSite, waitUntil } from '../testing/site.ts';
import { playByClicksUntil } from '../testing/table-driver.ts';

/** Firefox backs off after each failed WebSocket handshake, up to 60 s, so the page must attempt few of them. */
const MAX_HANDSHAKES = 2;
const MIN_CONNECTION_ATTEMPTS = 5;
const PHONES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];
const LIVE_SELECTOR = '.match[data-live=true]';

const hasElement = (page, selector) =>
  page.evaluate((query) => document.querySelector(query) !== null, selector);
const waitForElement = (page, selector) => waitUntil(() => hasElement(page, selector), selector, 60_000);
const getText = (page, selector) =>
  page.evaluate((query) => document.querySelector(query)?.innerText, selector);

/** Clicks the button or label with this text or name. */
async function clickControl(page, name) {
  const findControlBox = (query) => {
    const control = [...document.querySelectorAll('button, label')].find((each) =>
      [each.innerText.trim(), each.getAttribute('aria-label')].includes(query),
    );
    control?.scrollIntoView({ block: 'center' });
    return control?.getBoundingClientRect().toJSON();
  };
  await waitUntil(() => page.evaluate(findControlBox, name), name, 60_000);
  const { x, y, width, height } = await page.evaluate(findControlBox, name);
  await page.mouse.click(x + width / 2, y + height / 2);
}

function recordErrors() {
  window.errors = [];
  addEventListener('error', ({ message }) => /ResizeObserver/.test(message) || window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
}

/**
 * Answers 502 on `port` until Firefox has made `MIN_CONNECTION_ATTEMPTS` requests. Returns the number of WebSocket
 * handshakes.
 */
async function countFirefoxHandshakes(port) {
  const attempts = [];
  const proxy = createServer(({ headers }, response) => {
    if (headers['user-agent'].includes('Firefox')) attempts.push(headers.upgrade);
    response.writeHead(502, { Connection: 'close' }).end();
  }).listen(port, '127.0.0.1');
  await waitUntil(() => attempts.length >= MIN_CONNECTION_ATTEMPTS, 'Firefox to try again', 90_000);
  proxy.close().closeAllConnections();
  await once(proxy, 'close');
  return attempts.filter(Boolean).length;
}

function defineTests() {
  let site, programs, chromium, firefox, webkit, id;
  beforeAll(async () => {
    site = await startSite({ RATE_LIMITS: 'off' });
    programs = [startFirefox(), await startWebKit()];
    [firefox, webkit, chromium] = await Promise.all([
      ...programs.map((each) => each.openPage()),
      launchBrowser(),
    ]);
  });
  afterAll(() => Promise.all([...programs.map((each) => each.stop()), chromium?.close(), site.stop()]));

  test('one invites the other, and both see the Clash laid out as on a phone', async () => {
    await firefox.goto(`${site.url}/`);
    for (const name of ['Custom match', '3, short', 'Create the match']) await clickControl(firefox, name);
    await waitForElement(firefox, '.qr-code');
    const url = await firefox.evaluate(() => location.href);
    id = url.split('/').at(-1);
    await webkit.goto(url);
    await clickControl(webkit, 'Join the match');
    for (const page of [firefox, webkit]) {
      await waitForElement(page, LIVE_SELECTOR);
      await page.evaluate(recordErrors);
    }
    await playByClicksUntil([firefox, webkit], (page) =>
      hasElement(page, '[data-hint=my-cards] .table-card'),
    );

    for (const page of [firefox, webkit]) {
      await waitForValue(() => page.evaluate(() => document.getElementById('old-browser').offsetHeight)).toBe(
        0,
      );
      for (const screen of PHONES) expect(await page.evaluate(findLayoutErrors, screen)).toEqual([]);
      await page.evaluate(() => document.querySelector('main').removeAttribute('style'));
    }
  }, 300_000);

  test('all three engines reconnect after an outage, and Firefox makes too few handshakes to back off', async () => {
    const { page: spectator, context } = await createVisitor(chromium, {
      viewport: { width: 360, height: 640 },
    });
    await spectator.goto(`${site.url}/m/${id}`);
    await waitForElement(spectator, LIVE_SELECTOR);
    await spectator.evaluate(recordErrors);
    const pages = [firefox, webkit, spectator];

    await site.kill();
    for (const page of pages) await waitForElement(page, '.match[data-live=false]');
    expect(await countFirefoxHandshakes(site.port)).toBeLessThanOrEqual(MAX_HANDSHAKES);
    await site.start();
    for (const page of pages) {
      await waitForElement(page, LIVE_SELECTOR);
      // `window.errors` would be gone after a reload.
      expect(await page.evaluate(() => window.errors)).toEqual([]);
    }
    await context.close();
  }, 300_000);

  test('they play a round by clicks, and follow the rest to the result', async () => {
    const fetchMatch = () => new TestClient(site.url).get(`/matches/${id}`);
    await playByClicksUntil([firefox, webkit], async () => (await fetchMatch()).view.rounds.length > 0);
    // The remaining rounds use the API, which is faster than clicks.
    const table = { id };
    for (const page of [firefox, webkit]) {
      const { token } = await page.evaluate(() => JSON.parse(localStorage.getItem('evr.session')));
      const player = new TestClient(site.url, token);
      table[(await player.get(`/matches/${id}`)).you] = player;
    }
    await playOn(table);
    await playByClicksUntil([firefox, webkit], (page) => hasElement(page, '[data-hint=result]'));
    expect(['points', 'events']).toContain((await fetchMatch()).result.reason);
    const headlines = await Promise.all(
      [firefox, webkit].map((page) => getText(page, '[data-hint=result] h2')),
    );
    expect(headlines.map((text) => text.toLowerCase()).sort()).toEqual(['defeat', 'victory']);
    for (const page of [firefox, webkit]) expect(await page.evaluate(() => window.errors)).toEqual([]);
  }, 400_000);

  test('each verifies the replay and steps through it', async () => {
    for (const page of [firefox, webkit]) {
      await page.goto(`${site.url}/replay/${id}`);
      await waitForElement(page, '.table[data-phase=setup]');
      await clickControl(page, 'Next move');
      await waitUntil(() => page.evaluate(() => document.querySelector('[type=range]').value === '1'));
      await clickControl(page, 'Next round');
      await waitForElement(page, '.table-event__name');
      await clickControl(page, 'Menu');
      await waitForElement(page, '.fairness--verified');
    }
  });
}

const NAME = 'Firefox and WebKit';
if (MISSING_PROGRAMS.length === 0) describeInBrowser(NAME, defineTests);
else if (process.env.CI)
  test(NAME, () => Promise.reject(new Error(`Cannot run in CI without ${MISSING_PROGRAMS}`)));
else {
  process.stderr.write(`SKIPPED the tests in ${NAME}: install ${MISSING_PROGRAMS.join(', ')}\n`);
  describe.skip(NAME, defineTests);
}
