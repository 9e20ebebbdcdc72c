import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { describeInBrowser } from '../testing/browser.ts';
import { LAYOUT_LANGUAGE } from '../testing/languages.ts';
import { TestClient, createTestGuest, createGuestMatch } from '../testing/site.ts';
import { waitForTable, useBrowserFixture } from '../testing/browser-fixture.ts';

const BUDGETS_KB = { home: 140, 'fullest home': 146, invitation: 165, table: 235 };

const ADVICE = `Load what is not on screen at first sight with lazy(() => import(...)) when it is asked for, and import no schema
or other value from @evr/protocol, @evr/game or @evr/bots into home or the shell. If a match loads the home chunk, add the module that
they share to the shell group in packages/client/vite.config.ts. See "What loads when" in docs/programmers/client.md.`;

/** The body of a worker's script is gone once the worker has closed. */
const readBody = async (response) =>
  response.url().includes('intl-warm-up') ? (await fetch(response.url())).bytes() : response.body();

/**
 * Records the page's HTML, script, style, JSON and SVG responses. Returns a function that computes their gzipped
 * sizes.
 */
function recordResponses(page: Page) {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  return () =>
    Promise.all(
      responses
        .filter((response) => /html|javascript|css|json|svg/.test(response.headers()['content-type']))
        // Counts each URL once, because the number of polls depends on the test's duration.
        .filter((response, index, all) => all.findIndex((each) => each.url() === response.url()) === index)
        .map(async (response) => ({ url: response.url(), bytes: gzipSync(await readBody(response)).length })),
    );
}

function expectWithinBudget(name: keyof typeof BUDGETS_KB, files) {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
  const list = files
    .toSorted((a, b) => b.bytes - a.bytes)
    .map(({ url, bytes }) => `${(bytes / 1000).toFixed(1).padStart(6)} ${new URL(url).pathname}`);
  const report = `The ${name} loads ${total.toFixed(1)} KB gzipped, and may load ${BUDGETS_KB[name]}.\n${list.join('\n')}`;
  if (process.env.SHOW_WEIGHTS) process.stderr.write(`${report}\n`);
  expect(files.length).toBeGreaterThanOrEqual(4);
  if (total > BUDGETS_KB[name]) throw new Error(`${report}\n${ADVICE}`);
}

describeInBrowser('what a first visit loads', () => {
  const fixture = useBrowserFixture();

  test('home at its fullest keeps to its budget, and to this site', async () => {
    const { url } = fixture.site;
    const { token, user } = await new TestClient(url).post('/accounts', {
      username: 'reader',
      password: 'a long enough phrase',
    });
    const reader = new TestClient(url, token, user);
    await reader.post('/matches', { opponent: 'bot:easy' });
    await createGuestMatch(url, { visibility: 'public' });
    const page = await fixture.openPage(null, { locale: LAYOUT_LANGUAGE, as: reader });
    const getFileSizes = recordResponses(page);
    const hosts = new Set();
    page.on('request', (request) => hosts.add(new URL(request.url()).origin));
    await page.goto(url);
    await page.locator('main a[href*="/m/"]').first().waitFor();
    await page.waitForLoadState('networkidle');

    expect([...hosts]).toEqual([url]);
    expectWithinBudget('fullest home', await getFileSizes());
  });

  test('a newcomer’s home keeps to its budget', async () => {
    const page = await fixture.openPage(null, { locale: LAYOUT_LANGUAGE });
    const getFileSizes = recordResponses(page);
    await page.goto(fixture.site.url);
    await page.locator('.card-fan').waitFor();
    await page.waitForLoadState('networkidle');
    expectWithinBudget('home', await getFileSizes());
  });

  test('an invitation shows before its table has come, and keeps to its budget with it', async () => {
    const { id } = await (await createTestGuest(fixture.site.url)).post('/matches');
    const page = await fixture.openPage(null, { locale: LAYOUT_LANGUAGE });
    await page.addInitScript(() => {
      new MutationObserver(() => {
        if (!document.querySelector('.waiting')) return;
        window.neededFiles ??= [
          location.href,
          ...performance.getEntriesByType('resource').map(({ name }) => name),
        ];
      }).observe(document, { childList: true, subtree: true });
    });
    const getFileSizes = recordResponses(page);
    await page.goto(`${fixture.site.url}/m/${id}`, { waitUntil: 'networkidle' });
    const needed = await (await page.waitForFunction(() => window.neededFiles)).jsonValue();
    await page.locator('.waiting .button--primary').click();
    await waitForTable(page);
    await page.locator('[data-hint=tray] [data-card]').first().waitFor();

    const files = await getFileSizes();
    expectWithinBudget('table', files);
    expectWithinBudget(
      'invitation',
      files.filter(({ url }) => needed.includes(url)),
    );
  });
});
