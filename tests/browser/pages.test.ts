import { getAxeViolations, describeInBrowser, DESKTOP, PHONE } from '../testing/browser.ts';
import { waitForValue } from '../testing/wait-for-value.ts';
import { isInClash, createTestGuest, createGuestMatch, playOn } from '../testing/site.ts';
import { getButton, useBrowserFixture } from '../testing/browser-fixture.ts';

describeInBrowser("the site's pages", () => {
  const fixture = useBrowserFixture();

  test("follow the browser's language, and remember a switch", async () => {
    const page = await fixture.openPage('/', { locale: 'sv-FI' });
    await getButton(page, 'Spela mot en vän').waitFor();
    await waitForValue(() => page.getAttribute('html', 'lang')).toBe('sv');
    await page.getByLabel('Språk').selectOption({ label: 'English' });
    await getButton(page, 'Play a friend').waitFor();
    await page.reload();
    await getButton(page, 'Play a friend').waitFor();
    await waitForValue(() => page.getAttribute('html', 'lang')).toBe('en');
    await getButton(await fixture.openPage('/', { locale: 'ja-JP' }), 'Play a friend').waitFor();
  });

  test('work where localStorage is forbidden', async () => {
    const page = await fixture.openPage(null);
    await page.addInitScript(
      `Object.defineProperty(window, 'localStorage', { get() { throw new Error('Forbidden'); } })`,
    );
    await page.goto(fixture.site.url);
    await getButton(page, 'Play the computer').click();
    await page.getByRole('alert').getByText('will not save the match').waitFor();
  });

  test.each([
    ['a small phone', { ...PHONE, viewport: { width: 360, height: 640 } }],
    ['a desktop', DESKTOP],
  ])('pass axe and fit the width of %s', async (_name, device) => {
    const { url } = fixture.site;
    const host = await createTestGuest(url, 'W'.repeat(40));
    const open = await host.post('/matches', { visibility: 'public' });
    const table = await createGuestMatch(url, { visibility: 'public', clock: 'quick' });
    await playOn(table, isInClash);
    await table.rebels.post(`${table.path}/chat`, { phrase: 'hello' });
    const page = await fixture.openPage('/', { as: table.empire, ...device });
    const violations = [];

    async function checkPage(name, ready) {
      await ready.first().waitFor();
      violations.push(...(await getAxeViolations(page)).map((violation) => `${name}: ${violation}`));
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      if (width > device.viewport.width) violations.push(`${name}: ${width} px wide`);
    }
    async function checkDialog(...buttonNames) {
      for (const name of buttonNames) await getButton(page, name).click();
      await checkPage(
        buttonNames.join(' > '),
        page.getByRole('dialog').locator(':scope:not(:has(.spinner))'),
      );
      await page.keyboard.press('Escape');
    }

    await page.getByRole('region', { name: 'Your matches' }).waitFor();
    await checkPage('home', getButton(page, 'Join'));
    await checkDialog('Custom match');
    // These have the same markup at every width, and the phone's is the tighter one.
    if (device !== DESKTOP) {
      await checkDialog('Change name');
      await getButton(page, 'Play a friend').click();
      await checkPage('waiting room', getButton(page, 'Copy link'));
      await page.goto(`${url}/m/${open.id}`);
      await checkPage('invitation', getButton(page, 'Join the match'));
      await host.post(`/matches/${open.id}/resign`);
      await checkPage('cancelled', page.getByRole('heading', { name: 'cancelled' }));
      await page.goto(`${url}/m/unknown`);
      await checkPage('not found', page.getByText('There is no match'));
    }

    await page.goto(`${url}/m/${table.id}`);
    await checkPage('match', page.getByRole('timer'));
    if (device !== DESKTOP) {
      await checkDialog('Match menu');
      for (const item of ['Rules', 'All the cards', 'Invite spectators', 'Resign'])
        await checkDialog('Match menu', item);
      await checkDialog('Chat, 1 unread message');
    }
    await table.rebels.post(`${table.path}/resign`);
    await table.rebels.post(`${table.path}/rematch`);
    await checkPage('result', getButton(page, 'Accept the rematch'));
    expect(violations).toEqual([]);
  });
});
