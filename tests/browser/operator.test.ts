import { openStorage } from '../../packages/server/src/platform/storage/open.ts';
import {
  createTestAccount,
  createModerator,
  RECOVERY_CODE,
} from '../../packages/server/src/testing/accounts.ts';
import { getAxeViolations, describeInBrowser, PHONE } from '../testing/browser.ts';
import { waitForValue } from '../testing/wait-for-value.ts';
import { getButton, getLink, useBrowserFixture } from '../testing/browser-fixture.ts';

describeInBrowser("a club's own site", () => {
  const fixture = useBrowserFixture({
    SITE_NAME: 'Kortklubben Ess',
    SITE_CONTACT: 'styrelsen@example.org',
    INVITE_CODE: 'ess & kung',
  });
  const node = {};
  beforeAll(async () =>
    Object.assign(node, {
      url: fixture.site.url,
      context: { storage: await openStorage({ dataDir: fixture.site.dataDir }) },
    }),
  );
  afterAll(() => node.context.storage.db.destroy());

  const getField = (page, label) => page.getByLabel(label, { exact: true });
  const waitForText = (page, text) => page.getByText(text).first().waitFor();
  const checkRadio = (page, name) => page.getByRole('radio', { name, exact: true }).check();
  const expectAccessible = async (page) => expect(await getAxeViolations(page)).toEqual([]);

  /** The server processes the next request to `route`, but its response is dropped. */
  const dropNextResponse = (page, route) =>
    page.route(`**/api/${route}`, (request) => request.fetch().then(() => request.abort()), { times: 1 });

  test('a stranger at a match link makes one connection attempt, and connects after entering the code', async () => {
    const page = await fixture.openPage(null);
    const sockets = [];
    page.on('websocket', (socket) => sockets.push(socket));
    await page.clock.install();
    await page.goto(`${fixture.site.url}/m/unknown`);
    await waitForValue(() => sockets.length).toBe(1);
    await page.clock.runFor(5_000);
    await getField(page, 'Invitation code').fill('ess & kung');
    await page.clock.runFor(5_000);
    await page.evaluate(() => fetch('api/health/live'));
    expect(sockets).toHaveLength(1);
    await page.keyboard.press('Enter');
    await page.getByText('There is no match at this address').waitFor();
  });

  test('a moderator invites a member, makes an announcement, and gives a reset link to one who is locked out', async () => {
    fixture.expectedErrors = /status of 40[13]/;
    const [moderator, lockedOutUser] = [await createModerator(node), await createTestAccount(node, 'Åsa')];
    const moderatorPage = await fixture.openPage('/moderation', { as: moderator, ...PHONE });
    await checkRadio(moderatorPage, 'Site');
    await moderatorPage
      .getByRole('textbox', { name: /Everybody sees it/ })
      .fill('Club night on <b>Friday</b>');
    await getButton(moderatorPage, 'Publish').click();
    await getButton(moderatorPage, 'Take it down').waitFor();
    await expectAccessible(moderatorPage);

    const visitor = await fixture.openPage('/leaderboard', { locale: 'sv-SE' });
    await getField(visitor, 'Inbjudningskod').fill('fel');
    await getButton(visitor, 'Stig på').click();
    await waitForText(visitor, 'Inbjudan gäller inte');
    await expectAccessible(visitor);
    await visitor.goto(await moderatorPage.getByRole('textbox', { name: 'Invitation link' }).inputValue());
    await waitForText(visitor, 'Club night on <b>Friday</b>');
    expect(visitor.url()).not.toContain('invite');
    await waitForValue(() => visitor.title()).toMatch(/Kortklubben Ess$/);
    await expectAccessible(visitor);

    await checkRadio(moderatorPage, 'Users');
    await getField(moderatorPage, 'Search by name').fill('åsa');
    await getButton(moderatorPage, 'Reset link Åsa').click();
    await getButton(moderatorPage, 'Make the link').click();
    await visitor.goto(await getField(moderatorPage, 'Reset link').inputValue());
    await moderatorPage.keyboard.press('Escape');
    await expectAccessible(moderatorPage);
    await getField(visitor, 'Nytt lösenord').fill('fyra gula ankor');
    await visitor.keyboard.press('Enter');
    await visitor.getByRole('heading', { name: 'Åsa' }).waitFor();
    expect((await lockedOutUser.request('GET', '/me')).status).toBe(401);
  });

  test("a tournament's link admits a stranger to that tournament only, until they give the code", async () => {
    const organiser = await createTestAccount(node);
    const { id } = await organiser.post('/tournaments', { name: 'Vårcupen', format: 'swiss' });
    await organiser.post(`/tournaments/${id}/join`);
    const page = await fixture.openPage(`/t/${id}`, PHONE);
    await page.getByRole('heading', { name: 'Vårcupen' }).waitFor();
    await page.goto(`${fixture.site.url}/leaderboard`);
    await getLink(page, 'Back to the tournament').click();
    await getField(page, 'Your name').fill('Stranger');
    await getButton(page, /^Join/).click();
    await getButton(page, /^Leave/).waitFor();
    const [{ match }] = (await organiser.post(`/tournaments/${id}/start`)).pairings;
    await page.waitForURL(`**/m/${match}`);
    await page.locator('.table[data-question]').waitFor();
    await organiser.post(`/matches/${match}/resign`);
    await page
      .getByRole('link', { name: /tournament/i })
      .first()
      .waitFor();

    await page.goto(`${fixture.site.url}/leaderboard`);
    await getField(page, 'Invitation code').fill('ess & kung');
    await getButton(page, 'Come in').click();
    await page.getByRole('heading', { name: 'Leaderboard' }).waitFor();

    // For a guest, /moderation must link to the sign-in form, not to registration.
    await page.goto(`${fixture.site.url}/moderation`);
    await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
    await page.getByRole('button', { name: /Forgot/ }).waitFor();
  });

  test("a closed guest is not let in again by a tournament's page", async () => {
    fixture.expectedErrors = /status of 40[13]/;
    const moderator = await createModerator(node);
    const { id } = await moderator.post('/tournaments', { name: 'Höstcupen', format: 'swiss' });
    const page = await fixture.openPage(`/t/${id}`);
    await page.getByRole('heading', { name: 'Höstcupen' }).waitFor();
    const { user } = await fixture.getClient(page);
    await moderator.post('/moderation/actions', { type: 'close', user: user.id });
    await getField(page, 'Invitation code').waitFor();

    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await waitForText(page, 'A moderator has closed');
    expect(await page.evaluate(() => localStorage.getItem('evr.session'))).toBeNull();
  });

  test('a recovery whose answer is lost still ends with a code, which stays until it is saved', async () => {
    fixture.expectedErrors = /status of 401|net::ERR_/;
    const { user } = await createTestAccount(node);
    const page = await fixture.openPage('/account');
    await page.getByRole('button', { name: /Forgot/ }).click();
    await getField(page, 'User name').fill(user.name);
    await getField(page, 'Recovery code').fill(RECOVERY_CODE);
    await getField(page, 'New password').fill('four yellow ducks');
    await dropNextResponse(page, 'recoveries');
    await page.keyboard.press('Enter');
    await getButton(page, 'Copy').waitFor();
    const code = await getField(page, 'Recovery code').inputValue();
    await expectAccessible(page);

    await page.goto(`${fixture.site.url}/rules`);
    await getLink(page, 'Save your recovery code').click();
    await waitForValue(() => getField(page, 'Recovery code').inputValue()).toBe(code);
    await getButton(page, 'I have saved it').click();
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(code);
    const recovery = { username: user.name, recoveryCode: code, password: 'five green geese' };
    expect(
      (await fetch(`${fixture.site.url}/api/recoveries`, { method: 'POST', body: JSON.stringify(recovery) }))
        .status,
    ).toBe(201);
  });
});
