import { describeInBrowser } from '../testing/browser.ts';
import { waitUntil } from '../testing/site.ts';
import { getButton, getLink, NETWORK_ERRORS, useBrowserFixture } from '../testing/browser-fixture.ts';
import { playByClicksUntil } from '../testing/table-driver.ts';

describeInBrowser('the installed app, under a sub-path', () => {
  const fixture = useBrowserFixture({}, { basePath: '/games/evr' });

  test('has a manifest that the browser accepts, and its icons', async () => {
    const page = await fixture.openPage('/m/unknown');
    const { url, errors, data } = await (
      await page.context().newCDPSession(page)
    ).send('Page.getAppManifest');
    const { start_url: start, icons } = JSON.parse(data);
    expect(errors).toEqual([]);
    expect(new URL(start, url).href).toBe(`${fixture.site.url}/`);
    const responses = await Promise.all(icons.map(({ src }) => fetch(new URL(src, url))));
    expect(responses.map(({ headers }) => headers.get('content-type'))).toEqual(Array(3).fill('image/png'));
  });

  test('recovers when a page fails to load', async () => {
    fixture.expectedErrors = NETWORK_ERRORS;
    const page = await fixture.openPage('/');
    await page.route(/PuzzlesPage.*\.js/, (route) => route.abort(), { times: 1 });
    await Promise.all([page.waitForEvent('requestfailed'), getLink(page, 'Learn').click()]);
    await page.waitForFunction(() => !document.title.startsWith('Empire'));
    expect(page.url()).toBe(`${fixture.site.url}/puzzles`);
  });

  test('with the server gone, opens in a language selected later, and runs the hard bot in its worker', async () => {
    // The second message is from the service worker's update check.
    fixture.expectedErrors = new RegExp(`${NETWORK_ERRORS.source}|when fetching the script`);
    const page = await fixture.openPage('/', { serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const listCachedLanguages = () =>
      page.evaluate(async () => {
        const requests = await (await caches.open((await caches.keys())[0])).keys();
        return requests.flatMap(({ url }) => /\/(\w+)\/rules\.json$/.exec(url)?.[1] ?? []).sort();
      });
    expect(await listCachedLanguages()).toEqual(['en']);
    await page.getByLabel('Language').first().selectOption('sv');
    await waitUntil(async () => (await listCachedLanguages()).includes('sv'));

    await fixture.site.kill();
    await page.goto(`${fixture.site.url}/rules`);
    await page.waitForFunction(() => document.title.startsWith('Så spelar du'));
    await page.getByLabel('Språk').first().selectOption('en');
    await page.waitForFunction(() => document.documentElement.lang === 'en');

    const fallbacks = [];
    page.on('console', (message) => message.text().includes('quick move') && fallbacks.push(message.text()));
    await page.goto(`${fixture.site.url}/`);
    await page.getByText('You can still play the computer').first().waitFor();
    await page.getByLabel('Hard', { exact: true }).check();
    await getButton(page, 'Play the computer').click();
    await playByClicksUntil([page], () =>
      page.locator('[data-hint=their-cards] .table-card').first().isVisible(),
    );
    expect([page.workers().length, fallbacks]).toEqual([1, []]);
    expect(page.url()).toContain(`${fixture.site.url}/local/`);
  });
});
