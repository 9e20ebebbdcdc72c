import { describeInBrowser, DESKTOP, PHONE, PLAIN_HOST } from '../testing/browser.ts';
import { waitForValue } from '../testing/wait-for-value.ts';
import {
  TestClient,
  isInClash,
  createTestGuest,
  createGuestMatch,
  playOn,
  waitUntil,
} from '../testing/site.ts';
import { waitForTable, getButton, getMatchId, useBrowserFixture } from '../testing/browser-fixture.ts';
import { moveByClicks } from '../testing/table-driver.ts';

describeInBrowser('an online match', () => {
  const fixture = useBrowserFixture();
  const fetchMatch = (id) => new TestClient(fixture.site.url).get(`/matches/${id}`);

  test('works on a plain http origin, copying the link included', async () => {
    const origin = `http://${PLAIN_HOST}:${fixture.site.port}`;
    const page = await fixture.openPage('/', { origin });
    expect(await page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([false, false]);
    await getButton(page, 'Play a friend').click();
    await getButton(page, 'Copy link').click();
    await getButton(page, 'Copied').waitFor();
    expect(await page.getByLabel('Notify me').count()).toBe(0);

    await getButton(page, 'Change name').click();
    await page.getByRole('dialog').getByRole('textbox').clear();
    await page.keyboard.press('ControlOrMeta+V');
    const id = getMatchId(page);
    await waitForValue(() => page.getByRole('dialog').getByRole('textbox').inputValue()).toBe(
      `${origin}/m/${id}`,
    );

    await (await createTestGuest(fixture.site.url)).post(`/matches/${id}/join`);
    await waitUntil(async () => (await fetchMatch(id)).version === 2 || void (await moveByClicks(page)));
  });

  test('gives way to the computer from the waiting room, which cancels the invitation', async () => {
    const page = await fixture.openPage('/');
    await getButton(page, 'Play a friend').click();
    await getButton(page, 'Copy link').waitFor();
    const invited = await fixture.openPage(`/m/${getMatchId(page)}`);
    await page.getByLabel('Medium').check();
    await getButton(page, 'Play the computer instead').click();
    await page.waitForURL('**/local/*');
    await page.locator('.table').getByText('Medium', { exact: true }).first().waitFor();
    await invited.getByRole('heading', { name: 'This match was cancelled' }).waitFor();
  });

  test('can be aborted before the first Clash, and resigned after asking', async () => {
    const early = await createGuestMatch(fixture.site.url);
    const page = await fixture.openPage(`/m/${early.id}`, { as: early.empire });
    await getButton(page, 'Match menu').click();
    await getButton(page, 'Abort the match').click();
    await getButton(page, 'Abort the match').click();
    expect(await waitUntil(async () => (await fetchMatch(early.id)).result)).toEqual({
      winner: null,
      reason: 'abort',
    });

    const late = { ...early, id: (await early.empire.post('/matches', { side: 'empire' })).id };
    await late.rebels.post(`/matches/${late.id}/join`);
    await playOn(late, isInClash);
    await page.goto(`${fixture.site.url}/m/${late.id}`);
    for (const buttonName of ['Keep playing', 'Resign']) {
      expect((await fetchMatch(late.id)).status).toBe('running');
      await getButton(page, 'Match menu').click();
      await getButton(page, 'Resign').click();
      await getButton(page, buttonName).click();
    }
    expect(await waitUntil(async () => (await fetchMatch(late.id)).result)).toEqual({
      winner: 'rebels',
      reason: 'resign',
    });
  });

  test('in a series keeps the chat and the draft, tells namesakes apart, and can be played again', async () => {
    const [own, other] = await Promise.all([0, 1].map(() => createTestGuest(fixture.site.url, 'Anna')));
    const { id } = await own.post('/matches', { side: 'empire', bestOf: 3, clock: 'steady' });
    await other.post(`/matches/${id}/join`);
    await playOn({ id, empire: own, rebels: other }, isInClash);
    await other.post(`/matches/${id}/chat`, { text: 'Said in match one' });
    const page = await fixture.openPage(`/m/${id}`, { as: own });
    const openChat = () => getButton(page, /^Chat/).click();
    await openChat();
    await page.getByRole('dialog').getByRole('textbox').fill('Half a li');
    await page.keyboard.press('Escape');

    await getButton(page, 'Match menu').click();
    await page.getByRole('link', { name: 'See the series' }).waitFor();
    await getButton(page, 'Resign').click();
    await page.getByText('the next match of the series follows').waitFor();
    await getButton(page, 'Resign').click();
    await getButton(page, 'Ready to play the Rebels').click();
    await page.getByText('Anna (Empire)', { exact: true }).waitFor();
    await other.post(`/matches/${id}/rematch`);
    await page.waitForURL((url) => !url.pathname.endsWith(id));
    await openChat();
    await page.getByRole('dialog').getByText('Said in match one').waitFor();
    expect(await page.getByRole('dialog').getByRole('textbox').inputValue()).toBe('Half a li');
    await page.keyboard.press('Escape');

    await getButton(page, 'Match menu').click();
    await getButton(page, 'Resign').click();
    await page.getByText('and with it the series').waitFor();
    await getButton(page, 'Resign').click();
    await page.getByText('Anna (opponent) wins the series').waitFor();
    await getButton(page, 'Play another series').click();
    const lastId = getMatchId(page);
    await waitUntil(async () => (await fetchMatch(lastId)).rematch.offeredBy);
    const { rematch } = await other.post(`/matches/${lastId}/rematch`);
    await page.waitForURL(`**/m/${rematch.next}`);
  });

  test('is joined only after a warning if the player has a running live match', async () => {
    const { empire } = await createGuestMatch(fixture.site.url, { clock: 'steady' });
    const { id } = await (await createTestGuest(fixture.site.url)).post('/matches', { clock: 'steady' });
    const page = await fixture.openPage(`/m/${id}`, { as: empire });
    await page.locator('.inbox-count').waitFor({ state: 'attached' });
    await page.locator('main .button--primary').click();
    await page.getByText('Your match against Bo is still running').waitFor();
    expect((await fetchMatch(id)).status).toBe('open');
    await getButton(page, 'Play both at once').click();
    await waitForTable(page);
  });

  test("has a chat that stays text, speaks each reader's language, and can be muted", async () => {
    const { id, empire, rebels } = await createGuestMatch(fixture.site.url);
    const desktop = await fixture.openPage(`/m/${id}`, { as: empire, ...DESKTOP });
    const phone = await fixture.openPage(`/m/${id}`, { as: rebels, ...PHONE, locale: 'sv-SE' });
    await Promise.all([waitForTable(desktop), waitForTable(phone)]);
    await getButton(desktop, 'Good luck!').click();
    await getButton(phone, 'Chatt, 1 oläst meddelande').click();
    await phone.getByRole('log', { name: 'Meddelanden' }).getByText('Lycka till!').waitFor();

    await phone.getByRole('textbox').fill('<img src=x> "åäö"');
    await phone.keyboard.press('Enter');
    const line = desktop.getByRole('log', { name: 'Messages' }).getByText('<img src=x> "åäö"');
    await line.waitFor();
    await desktop.getByLabel('Mute the chat').check();
    await line.waitFor({ state: 'detached' });
  });
});
