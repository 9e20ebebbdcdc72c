import { describeInBrowser, DESKTOP, getAxeViolations } from '../testing/browser.ts';
import { getLink, useBrowserFixture } from '../testing/browser-fixture.ts';
import { navigateTo } from '../testing/navigate.ts';
import { createTestGuest, TestClient } from '../testing/site.ts';
import { waitForValue } from '../testing/wait-for-value.ts';

/** Each section's tabs that keep the page layout, as [tab, path, heading]. The first is the section's own link. */
const SECTIONS = {
  Learn: [['Puzzles', '/puzzles', 'Puzzles']],
  Club: [
    ['People', '/people', 'People'],
    ['Tournaments', '/tournaments', 'Tournaments'],
    ['Leaderboard', '/leaderboard', 'Leaderboard'],
  ],
  Me: [
    ['Profile', '/me', 'Dana'],
    ['History', '/history', 'My past matches'],
    ['Insights', '/insights', 'Dana'],
  ],
};

describeInBrowser('the navigation', () => {
  const fixture = useBrowserFixture();
  const getNavigation = (page, name) => page.getByRole('navigation', { name, exact: true });

  /** Moves the focus back through the page with the keyboard until it is on `link`, and follows it. */
  async function followWithKeyboard(page, link) {
    for (let count = 0; !(await link.evaluate((node) => node === document.activeElement)); count++) {
      expect(count).toBeLessThan(15);
      await page.keyboard.press('Shift+Tab');
    }
    await page.keyboard.press('Enter');
  }

  test.each([
    ['a 320 px phone', { width: 320, height: 568 }, 568],
    ['a desktop', DESKTOP.viewport, 56],
  ])('works by keyboard, passes axe and keeps one left margin on %s', async (_name, viewport, barBottom) => {
    const guest = await createTestGuest(fixture.site.url, 'Dana');
    const page = await fixture.openPage('/campaign', { as: guest, viewport });
    const sections = getNavigation(page, 'Site');
    await page.getByRole('heading', { name: 'Campaign' }).waitFor();
    expect(await sections.getByRole('link').allInnerTexts()).toEqual(['Play', 'Learn', 'Club', 'Me']);
    expect(await sections.locator('[aria-current=true]').innerText()).toBe('Play');
    const { y, height } = await sections.boundingBox();
    expect(y + height).toBe(barBottom);
    const { x: leftMargin } = await page.getByRole('main').boundingBox();
    await page.getByRole('main').focus();

    for (const [section, tabs] of Object.entries(SECTIONS)) {
      for (const [index, [tab, path, heading]] of tabs.entries()) {
        const tabList = getNavigation(page, section);
        await followWithKeyboard(page, index === 0 ? getLink(sections, section) : getLink(tabList, tab));
        await page.waitForURL(`**${path}`);
        await page.getByRole('heading', { name: heading, exact: true }).waitFor();
        await waitForValue(() => page.evaluate(() => document.activeElement.tagName)).toBe('MAIN');
        expect({
          section: await sections.locator('[aria-current=true]').innerText(),
          tab: await tabList.locator('[aria-current=page]').innerText(),
          leftMargin: (await page.getByRole('main').boundingBox()).x,
          width: await page.evaluate(() => document.querySelector('.page').scrollWidth),
          violations: await getAxeViolations(page),
        }).toEqual({ section, tab, leftMargin, width: viewport.width, violations: [] });
      }
    }
  });

  test("leads an account to its own profile, and explains a friend request on another's", async () => {
    const { url } = fixture.site;
    async function registerAccount(username) {
      const { token, user } = await new TestClient(url).post('/accounts', {
        username,
        password: 'a long way round',
      });
      return new TestClient(url, token, user);
    }
    const [asa, bo] = [await registerAccount('Åsa Ö'), await registerAccount('Bo')];
    await bo.ok('PUT', `/me/friends/${asa.user.id}`);
    const page = await fixture.openPage('/me', { as: asa });
    await page.getByRole('heading', { name: 'Åsa Ö' }).waitFor();
    expect(await getNavigation(page, 'Me').locator('[aria-current=page]').innerText()).toBe('Profile');

    await navigateTo(page, '/u/Bo');
    const request = page.locator('.profile-request', { hasText: 'Bo wants to be your friend.' });
    await request.getByRole('button', { name: 'Accept' }).click();
    await request.waitFor({ state: 'detached' });
    expect((await bo.get('/me/friends')).friends).toMatchObject([{ name: 'Åsa Ö' }]);
    expect(await getNavigation(page, 'Site').locator('[aria-current=true]').innerText()).toBe('Club');
  });
});
