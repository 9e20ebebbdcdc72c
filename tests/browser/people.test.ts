import { createWonMatch } from '../../packages/server/src/testing/accounts.ts';
import { TestClient } from '../../packages/server/src/testing/client.ts';
import { getAxeViolations, describeInBrowser } from '../testing/browser.ts';
import { navigateTo } from '../testing/navigate.ts';
import { waitForValue } from '../testing/wait-for-value.ts';
import {
  waitForTable,
  getButton,
  getLink,
  getMatchId,
  useBrowserFixture,
} from '../testing/browser-fixture.ts';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

describeInBrowser('people', () => {
  const fixture = useBrowserFixture();

  async function registerAccount(username: string) {
    const { token, user } = await new TestClient(fixture.site.url).post('/accounts', {
      username,
      password: 'a long way round',
    });
    return new TestClient(fixture.site.url, token, user);
  }

  async function expectAccessibleLayout(page) {
    expect(await getAxeViolations(page)).toEqual([]);
    await waitForValue(() => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(
      true,
    );
  }

  test('a friend is challenged in one tap on the last terms, and names lead to profiles', async () => {
    const [ada, bo] = [await registerAccount('Ada'), await registerAccount('Bo')];
    await ada.ok('PUT', `/me/friends/${bo.user.id}`);
    await bo.ok('PUT', `/me/friends/${ada.user.id}`);
    const page = await fixture.openPage('/people', { as: ada, ...PHONE });
    const bar = page.locator('.inbox-bar');
    const fetchChallenges = async () => (await bo.get('/challenges')).challenges;

    await getButton(page, 'Choose the terms for Bo').press('Enter');
    await page.getByText('More settings').click();
    await page.getByLabel('Private', { exact: true }).check();
    await getButton(page, 'Send the challenge').press('Enter');
    await bar.getByRole('button', { name: 'Withdraw the challenge' }).press('Enter');
    await getButton(page, 'Challenge Bo').waitFor();
    await waitForValue(fetchChallenges).toEqual([]);
    await page.reload();
    await getButton(page, 'Challenge Bo').press('Enter');
    await getButton(page, 'Withdraw Bo').waitFor();
    const [challenge] = await fetchChallenges();
    expect(challenge).toMatchObject({ visibility: 'private', rated: true });
    await expectAccessibleLayout(page);

    await getButton(page, /^Inbox/).press('Enter');
    await page.getByRole('dialog').getByRole('link', { name: /^Bo/ }).press('Enter');
    await page.waitForURL('**/u/Bo');

    const { match } = await bo.post(`/challenges/${challenge.id}/accept`);
    await page.goto(`${fixture.site.url}/m/${match}`);
    await waitForTable(page);
    await expectAccessibleLayout(page);
    const [tab] = await Promise.all([page.context().waitForEvent('page'), getLink(page, 'Bo').click()]);
    await tab.waitForURL('**/u/Bo');
    await tab.close();
    expect(getMatchId(page)).toBe(match);

    await createWonMatch(ada, bo);
    await navigateTo(page, '/history');
    await getLink(page, /Bo.*Won/).waitFor();
    await expectAccessibleLayout(page);
    await getLink(page, 'Bo').click();
    await page.waitForURL('**/u/Bo');
  });

  test('two find each other, become friends and share a result, until one blocks the other', async () => {
    const [ipek, vera] = [await registerAccount('İpek Yıldız'), await registerAccount('Вера')];
    const { id } = await createWonMatch(ipek, vera, { rated: true, clock: 'quick' });
    const other = await fixture.openPage('/people', { as: vera, ...PHONE, locale: 'sv-SE' });
    const page = await fixture.openPage('/people', { as: ipek, ...PHONE });

    await page.getByLabel('Find a player by name').fill('ве');
    await page
      .getByRole('region', { name: 'Found' })
      .getByRole('button', { name: 'Add friend Вера' })
      .press('Enter');
    await getButton(page, 'Withdraw request Вера').waitFor();
    await expectAccessibleLayout(page);
    const accept = other.getByRole('main').getByRole('button', { name: 'Tacka ja İpek Yıldız' });
    await accept.waitFor();
    await expectAccessibleLayout(other);
    await accept.press('Enter');
    await other
      .getByRole('region', { name: 'Vänner', exact: true })
      .getByRole('button', { name: /Utmana/ })
      .waitFor();

    await getLink(page, 'Вера').press('Enter');
    await page.getByRole('heading', { name: 'You against Вера' }).waitFor();
    await getButton(page, 'Friends Вера').waitFor();
    await expectAccessibleLayout(page);
    await navigateTo(page, '/leaderboard');
    await page.getByText('Provisional ratings').waitFor();
    await page.getByText('1 other here').waitFor();
    await expectAccessibleLayout(page);

    await navigateTo(other, `/m/${id}`);
    await getButton(other, 'Dela').waitFor();
    await getButton(other, 'Dela').press('Enter');
    await waitForValue(() => other.getByLabel('Alla med länken').inputValue()).toBe(
      `${fixture.site.url}/m/${id}?lang=sv`,
    );
    await other.waitForFunction(() => document.querySelector('.share-picture').naturalWidth === 1200);
    await waitForValue(() => vera.get('/me/preferences')).toMatchObject({ language: 'sv' });
    await expectAccessibleLayout(other);

    await vera.post('/matches', { visibility: 'public' });
    await vera.ok('PUT', `/me/blocks/${ipek.user.id}`);
    await navigateTo(page, '/');
    await page.getByText('Not available').waitFor();
    expect(await getButton(page, 'Join').count()).toBe(0);
    await navigateTo(page, `/m/${id}`);
    await getButton(page, 'Share').waitFor();
    await getButton(page, 'Rematch').waitFor({ state: 'detached' });
  });
});
