import { openStorage } from '../../packages/server/src/platform/storage/open.ts';
import { createModerator, createTestAccount } from '../../packages/server/src/testing/accounts.ts';
import { getButton, NETWORK_ERRORS, useBrowserFixture, waitForTable } from '../testing/browser-fixture.ts';
import { describeInBrowser } from '../testing/browser.ts';
import { interceptNetwork } from '../testing/network.ts';
import { createTestGuest } from '../testing/site.ts';
import { waitForValue } from '../testing/wait-for-value.ts';

describeInBrowser("the client's data layer", () => {
  const fixture = useBrowserFixture();
  const node = {};
  beforeAll(async () => {
    const storage = await openStorage({ dataDir: fixture.site.dataDir });
    Object.assign(node, { url: fixture.site.url, context: { storage } });
  });
  afterAll(() => node.context.storage.db.destroy());

  const getField = (page, label) => page.getByLabel(label, { exact: true });
  const waitForText = (page, text) => page.getByText(text).first().waitFor();

  async function openInterceptedPage(path, as = undefined) {
    fixture.expectedErrors = new RegExp(`${NETWORK_ERRORS.source}|status of (401|503)`);
    const page = await fixture.openPage(null, { as });
    const network = await interceptNetwork(page);
    await page.goto(fixture.site.url + path);
    return { page, network };
  }

  test('a guest is renamed while away, restored after storage is erased, and moved by a link whose response is lost', async () => {
    const guest = await createTestGuest(fixture.site.url, 'Rude');
    const moderator = await createModerator(node);
    await moderator.post('/moderation/actions', { type: 'rename', user: guest.user.id, name: 'Polite' });
    const page = await fixture.openPage(null, { as: guest });
    await page.addInitScript('navigator.storage.persist = async () => (window.isPersisted = true)');
    await page.goto(`${fixture.site.url}/rules`);
    await waitForText(page, 'You are now Polite');
    expect(await page.evaluate('window.isPersisted')).toBe(true);

    await page.evaluate(() => localStorage.clear());
    await page.goto(`${fixture.site.url}/account`);
    await waitForValue(() => getField(page, 'User name').inputValue()).toBe('Polite');
    expect(await getField(page, 'User name').isEditable()).toBe(false);

    const { code } = await guest.post('/me/device-link');
    const other = await openInterceptedPage(`/continue#${code}`);
    other.network.dropResponseTo = /device-links\/login$/;
    await getButton(other.page, 'Continue as Polite').click();
    await other.page.waitForURL(`${fixture.site.url}/`);
    expect((await fixture.getClient(other.page)).user.id).toBe(guest.user.id);
  });

  test('a loaded friends list stays while its refetch fails, and an accepted best of three opens its table', async () => {
    const [ada, bo] = [await createTestAccount(node), await createTestAccount(node, 'Friendly')];
    await ada.ok('PUT', `/me/friends/${bo.user.id}`);
    await bo.ok('PUT', `/me/friends/${ada.user.id}`);
    const { page } = await openInterceptedPage('/people', ada);
    const friend = page.getByRole('region', { name: 'Friends' }).getByRole('link', { name: 'Friendly' });
    await friend.waitFor();
    let failureCount = 0;
    await page.route(
      '**/api/me/friends',
      (route) => (failureCount++, route.fulfill({ status: 503, json: {} })),
    );
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await waitForValue(() => failureCount).toBeGreaterThan(1);
    expect([await friend.count(), await page.getByRole('alert').count()]).toEqual([1, 0]);

    const { id } = await ada.post('/challenges', { user: bo.user.id, bestOf: 3 });
    await page.locator('.inbox-bar [data-kind=ownChallenge]').waitFor();
    await bo.post(`/challenges/${id}/accept`);
    await waitForTable(page);
  });

  test('a search survives a reload and an outage, and a challenge returns with its sender', async () => {
    const [seeker, recipient] = [await createTestAccount(node), await createTestAccount(node)];
    const recipientPage = await fixture.openPage('/rules', { as: recipient });
    const challenge = recipientPage.locator('.inbox-bar [data-kind=challenge]');
    const { page, network } = await openInterceptedPage('/rules', seeker);
    await page.locator('main h1').waitFor();
    await seeker.post('/challenges', { user: recipient.user.id });
    await seeker.post('/pairing', {});
    await page.reload();
    await page.locator('.inbox-bar [data-kind=search]').waitFor();
    await challenge.waitFor();

    // The database is read directly, because a request with the seeker's token would count as presence.
    const listSeeks = () => node.context.storage.db.selectFrom('seeks').select('user_id').execute();
    await network.disconnect();
    await challenge.waitFor({ state: 'detached' });
    await waitForValue(listSeeks).toEqual([]);
    network.down = false;
    await waitForValue(listSeeks).toEqual([{ user_id: seeker.user.id }]);
    await challenge.waitFor();
  });
});
