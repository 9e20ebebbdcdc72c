import { applyResignation } from '../../packages/client/src/features/device-matches/match.ts';
import { encodeMatch } from '../../packages/client/src/features/device-matches/serialization.ts';
import { KEY_PREFIX } from '../../packages/client/src/features/device-matches/storage.ts';
import {
  AGAINST_BOT,
  playRandomMatch,
} from '../../packages/client/src/features/device-matches/testing/matches.ts';
import { getButton, getLink, useBrowserFixture } from '../testing/browser-fixture.ts';
import { describeInBrowser, getAxeViolations } from '../testing/browser.ts';
import { createTestGuest, playOn, TestClient, waitUntil } from '../testing/site.ts';
import { navigateTo } from '../testing/navigate.ts';
import { waitForValue } from '../testing/wait-for-value.ts';

const PASSWORD = 'a long enough phrase';
const running = playRandomMatch({ ...AGAINST_BOT, style: 'reckless' })[20];
const won = { ...applyResignation(running, 'empire'), id: 'aaaaaaaaaaaa' };

const saveMatch = (page, match) =>
  page.evaluate((entry) => localStorage.setItem(...entry), [KEY_PREFIX + match.id, encodeMatch(match)]);
const getRecordKeys = async (client) =>
  (await client.post('/progress')).records.map(({ kind, id }) => `${kind}/${id}`);
const getWonRow = (page) => getLink(page, /Trooper.*Won/);

async function signIn(page, username) {
  await page.getByRole('radio', { name: 'Sign in' }).check();
  await page.locator('[name=username]').fill(username);
  await page.locator('[name=password]').fill(PASSWORD);
  await page.locator('[name=password]').press('Enter');
  await getButton(page, 'Sign out').waitFor();
}

async function createUser(url, path, body) {
  const { token, user } = await new TestClient(url).post(path, body);
  return new TestClient(url, token, user);
}

async function playMatch(empire, rebels) {
  const { id } = await empire.post('/matches', { side: 'empire', targetVp: 3 });
  await rebels.post(`/matches/${id}/join`);
  return playOn({ id, empire, rebels });
}

describeInBrowser('solo progress', () => {
  const fixture = useBrowserFixture();
  const createAccount = (username) =>
    createUser(fixture.site.url, '/accounts', { username, password: PASSWORD });
  const goTo = (page, path) => page.goto(fixture.site.url + path);

  test("a visitor's match and stars reach the server, and return on a linked device and after storage is erased", async () => {
    const page = await fixture.openPage('/rules');
    await saveMatch(page, won);
    await goTo(page, '/history');
    const session = await waitUntil(() => page.evaluate(() => localStorage.getItem('evr.session')));
    const guest = new TestClient(fixture.site.url, JSON.parse(session).token);
    await waitForValue(() => getRecordKeys(guest)).toEqual(
      expect.arrayContaining([`match/${won.id}`, 'star/rebels.reckless.win']),
    );

    const { code } = await guest.post('/me/device-link');
    const phone = await fixture.openPage(`/continue#${code}`);
    await getButton(phone, /^Continue as /).click();
    await phone.waitForURL((url) => !url.pathname.includes('continue'));
    await navigateTo(phone, '/history');
    await getWonRow(phone).waitFor();

    await goTo(page, '/api/openapi.json');
    await page.evaluate(() => {
      localStorage.clear();
      return new Promise((resolve) => (indexedDB.deleteDatabase('evr.progress').onsuccess = resolve));
    });
    await goTo(page, '/history');
    await getWonRow(page).waitFor();
  });

  test('signing in on the account page uploads progress, and signing out reports a failed sync and hides the matches', async () => {
    // Requests that are in flight during the sign-out get status 401.
    fixture.expectedErrors = /net::ERR_|status of 401/;
    const account = await createAccount('solitaire');
    const page = await fixture.openPage('/rules');
    await page.route('**/api/progress', (route) => route.abort());
    await saveMatch(page, won);
    await saveMatch(page, running);
    await goTo(page, '/history');
    await page.getByText(/results are saved on this device only/).waitFor();
    await navigateTo(page, '/account');
    await signIn(page, 'solitaire');

    await getButton(page, 'Sign out').click();
    await page.getByText(/have not reached your account/).waitFor();
    expect(await getAxeViolations(page)).toEqual([]);
    await getButton(page, 'Sign out anyway').click();
    await page.getByRole('radio', { name: 'Sign in' }).waitFor();
    await navigateTo(page, `/local/${running.id}`);
    await page.getByText('That match is not on this device').waitFor();
    expect(await getRecordKeys(account)).toEqual([]);

    await page.unroute('**/api/progress');
    await goTo(page, '/account');
    await signIn(page, 'solitaire');
    await waitForValue(() => getRecordKeys(account)).toContain(`match/${won.id}`);
    await navigateTo(page, '/history');
    await getLink(page, /Trooper.*Resume/).waitFor();
  });

  test('an account that signs in after its opponent opened Insights gets its own result, and a stored wrong one is replaced', async () => {
    const [guest, account] = [await createTestGuest(fixture.site.url), await createAccount('opponent')];
    const { id, result } = await playMatch(guest, account);
    const guestWins = Number(result.winner === 'empire');
    const wrongFacts = { side: 'empire', won: guestWins === 1, bot: null, characters: [], rounds: [{}] };
    await account.post('/progress', {
      records: [{ kind: 'facts', id, at: 0, data: JSON.stringify(wrongFacts) }],
    });

    const page = await fixture.openPage('/insights', { as: guest });
    await page.getByText(`won ${guestWins} of 1 match`).waitFor();
    await navigateTo(page, '/account');
    await signIn(page, 'opponent');
    await navigateTo(page, '/insights');
    await page.getByText(`won ${1 - guestWins} of 1 match`).waitFor();
    const getStoredFacts = async () =>
      (await account.post('/progress')).records.map(({ data }) => JSON.parse(data));
    await waitForValue(getStoredFacts).toEqual([{ sides: expect.any(Object) }]);
  });

  test("history lists the device's matches while the server's list is pending", async () => {
    const page = await fixture.openPage('/rules', { as: await createTestGuest(fixture.site.url) });
    await page.route('**/api/me/matches?*', () => {});
    await saveMatch(page, won);
    await goTo(page, '/history');
    await getWonRow(page).waitFor();
    expect(await page.locator('main .status--loading').count()).toBe(1);
  });
});

describeInBrowser('a members-only site', () => {
  const invite = 'open sesame';
  const fixture = useBrowserFixture({ INVITE_CODE: invite });

  test("opens a member's replay and insights, and an outsider's device replay", async () => {
    const createMember = () => createUser(fixture.site.url, '/guests', { invite });
    const member = await createMember();
    const { id } = await playMatch(member, await createMember());
    const page = await fixture.openPage(`/replay/${id}`, { as: member });
    await page.getByRole('slider', { name: 'Place in the match' }).waitFor();
    await navigateTo(page, '/insights');
    await page.getByText(/won \d of 1 match/).waitFor();

    const outsider = await fixture.openPage('/rules');
    await saveMatch(outsider, won);
    await outsider.goto(`${fixture.site.url}/replay/local-${won.id}`);
    await outsider.getByRole('slider', { name: 'Place in the match' }).waitFor();
  });
});
