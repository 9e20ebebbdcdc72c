import { readFileSync } from 'node:fs';
import { setModerator } from '../../packages/server/src/features/moderation/set-moderator.ts';
import { openStorage } from '../../packages/server/src/platform/storage/open.ts';
import {
  playToClash,
  createTestAccount,
  PASSWORD,
  RATED,
  RECOVERY_CODE,
  createRunningMatch,
  createWonMatch,
} from '../../packages/server/src/testing/accounts.ts';
import { getAxeViolations, describeInBrowser, DESKTOP, PHONE, waitForIdle } from '../testing/browser.ts';
import { dropNextResponse } from '../testing/network.ts';
import { navigateTo } from '../testing/navigate.ts';
import { waitForValue } from '../testing/wait-for-value.ts';
import { createTestGuest, createGuestMatch, isInClash, playOn, waitUntil } from '../testing/site.ts';
import {
  waitForTable,
  getButton,
  getLink,
  getMatchId,
  useBrowserFixture,
} from '../testing/browser-fixture.ts';
import { playToEnd } from '../testing/table-driver.ts';

describeInBrowser('accounts in a browser', () => {
  const fixture = useBrowserFixture();
  let storage;
  beforeAll(async () => (storage = await openStorage({ dataDir: fixture.site.dataDir })));
  afterAll(() => storage.db.destroy());

  const createNamedAccount = (name) =>
    createTestAccount({ url: fixture.site.url, context: { storage } }, name);
  const expectAccessible = async (page) => expect(await getAxeViolations(page)).toEqual([]);
  const getDialog = (page) => page.getByRole('dialog').last();
  const getField = (page, label) => page.getByLabel(label, { exact: true });
  const waitForText = (page, text) => page.getByText(text).first().waitFor();

  async function downloadFile(page, name) {
    const [file] = await Promise.all([page.waitForEvent('download'), getButton(page, name).click()]);
    return readFileSync(await file.path(), 'utf8');
  }

  test('two guests register, are paired, play a rated match and see it on their profiles', async () => {
    const guests = [await createTestGuest(fixture.site.url), await createTestGuest(fixture.site.url)];
    const ada = await fixture.openPage('/', { as: guests[0] });
    const asa = await fixture.openPage('/', { as: guests[1], locale: 'sv-SE', ...PHONE });

    await getLink(ada, 'Rated').press('Enter');
    await getField(ada, 'User name').fill('Admin');
    await ada.keyboard.press('Tab');
    await waitForText(ada, 'could be taken for a bot');
    await expectAccessible(ada);
    await getField(ada, 'User name').fill('Ada');
    await ada.keyboard.press('Tab');
    await ada.keyboard.insertText(PASSWORD);
    await ada.keyboard.press('Enter');
    const code = await getField(ada, 'Recovery code').inputValue();
    await expectAccessible(ada);
    expect(await downloadFile(ada, 'Download')).toContain(code);
    await getButton(ada, 'I have saved it').press('Enter');

    await getLink(asa, 'Rankad').tap();
    await getField(asa, 'Användarnamn').fill('Åsa Ö');
    await getField(asa, 'Lösenord').fill(PASSWORD);
    await getButton(asa, 'Skapa kontot').tap();
    await getButton(asa, 'Jag har sparat den').tap();

    await getButton(ada, 'Rated').press('Enter');
    await waitForText(ada, 'Looking for a rated match');
    await getButton(asa, 'Rankad').tap();
    await Promise.all([waitForTable(ada), waitForTable(asa)]);
    const id = getMatchId(ada);
    expect(getMatchId(asa)).toBe(id);

    // Moves go through the API; other tests cover clicks. The guests' tokens remain valid after registration.
    const { you } = await guests[0].get(`/matches/${id}`);
    const [empire, rebels] = you === 'empire' ? guests : guests.toReversed();
    await playOn({ id, empire, rebels }, isInClash);
    const { ratings } = await guests[1].post(`/matches/${id}/resign`);
    await Promise.all([playToEnd(ada), playToEnd(asa)]);
    await waitForValue(() => ada.locator('.rating-change').textContent()).toBe(
      'Your provisional rating 1662 +162',
    );
    await waitForValue(() => asa.locator('.rating-change').textContent()).toBe(
      'Din preliminära rating 1338 −162',
    );

    await getLink(ada, 'Home').click();
    await getLink(ada, 'Me').click();
    await ada.getByRole('img', { name: `The rating over 1 match: now ${ratings[you].after}` }).waitFor();
    await getLink(ada, 'Åsa Ö').click();
    await getLink(ada, 'Ada').waitFor();
    await expectAccessible(ada);
    await navigateTo(asa, new URL(ada.url()).pathname);
    await waitForText(asa, '1 rankad match');
    await getLink(asa, /Ada.*Förlust/).waitFor();
    await expectAccessible(asa);
    await getLink(ada, /Replay/).click();
    await ada.waitForURL(`**/replay/${id}`);
  });

  test('a lone searcher is offered the computer after 20 s, and is called from that match', async () => {
    const page = await fixture.openPage('/', PHONE);
    await getButton(page, 'Casual').dblclick();
    await page.getByRole('timer').waitFor();
    await getButton(page, 'Stop looking').click();
    const caller = await fixture.getClient(page);
    await waitUntil(async () => !(await caller.get('/pairing')).seek);
    await page.getByRole('timer').waitFor({ state: 'detached' });

    await getButton(page, 'Casual').click();
    await page.getByRole('timer').waitFor();
    expect(await getButton(page, 'Play the computer meanwhile').count()).toBe(0);
    await page.route('**/api/me/inbox', async (route) => {
      const inbox = await (await route.fetch()).json();
      if (inbox.seek) inbox.seek.waited += 20_000;
      await route.fulfill({ json: inbox });
    });
    await getButton(page, 'Play the computer meanwhile').waitFor();
    await expectAccessible(page);
    await getButton(page, 'Play the computer meanwhile').click();
    await page.locator('.table').waitFor();
    await waitForText(page, 'Looking for a casual match');
    await waitForValue(() => page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(
      0,
    );

    const other = await createTestGuest(fixture.site.url);
    const { match } = await other.post('/pairing', { clock: 'steady', targetVp: 3 });
    await page.waitForURL(`**/m/${match}`);
    await page.unrouteAll({ behavior: 'wait' });
    await other.post(`/matches/${match}/resign`);
  });

  test('a double tap on quick pairing does not press what the search bar has pushed under the finger', async () => {
    const page = await fixture.openPage('/', PHONE);
    await waitForIdle(page);
    const box = await getButton(page, 'Casual').boundingBox();
    const touch = await page.context().newCDPSession(page);
    const startedAt = Date.now() / 1000;
    // Each tap carries an explicit timestamp, so the result does not depend on CPU speed.
    async function dispatchTap(seconds) {
      const timestamp = startedAt + seconds;
      const touchPoints = [{ x: box.x + 10, y: box.y + 20 }];
      await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    }
    const clicks = await page.evaluateHandle(() => {
      const targets = [];
      addEventListener(
        'click',
        ({ target }) => targets.push(target.closest('button, label')?.textContent),
        true,
      );
      return targets;
    });
    await dispatchTap(0);
    await page.getByRole('timer').waitFor();
    await page.waitForFunction(() => document.getElementById('root').getAnimations().length === 0);
    await dispatchTap(0.15);
    await waitUntil(() => clicks.evaluate((targets) => targets.length >= 2));
    expect(await clicks.jsonValue()).toEqual(['Casual', expect.stringMatching(/Medium|Hard|Master/)]);
    await waitForValue(() => getField(page, 'Easy').isChecked()).toBe(true);
    await getButton(page, 'Stop looking').click();
    const caller = await fixture.getClient(page);
    await waitUntil(async () => !(await caller.get('/pairing')).seek);
  });

  test('a challenge is declined, then accepted, and both players go to the table', async () => {
    const bo = await fixture.openPage('/leaderboard', { as: await createNamedAccount('Bo'), ...PHONE });
    await waitForText(bo, 'Everybody who has played a rated match');
    const guest = await fixture.openPage('/u/bo');
    async function sendChallenge(chooseTerms = undefined) {
      await getButton(guest, 'Challenge').click();
      await chooseTerms?.();
      await getButton(guest, 'Send the challenge').click();
      await waitForText(bo, 'challenges you');
    }
    await sendChallenge(async () => {
      await getField(guest, 'Quick').check();
      await guest.getByText('More settings').click();
      await getField(guest, 'Private').check();
      await expectAccessible(guest);
    });
    await expectAccessible(bo);
    await getButton(bo, 'Decline').click();
    await waitForText(guest, 'declined your challenge');
    await sendChallenge();
    await getButton(bo, 'Accept').click();
    await Promise.all([waitForTable(bo), waitForTable(guest)]);
    expect(getMatchId(bo)).toBe(getMatchId(guest));
  });

  test('"Watch now" shows a fallback until a match starts, and moves on when it ends', async () => {
    const page = await fixture.openPage('/watch');
    await waitForText(page, 'Nobody is playing in public');
    await expectAccessible(page);
    const first = await createGuestMatch(fixture.site.url, { visibility: 'public' });
    await waitForTable(page);
    await createRunningMatch(await createTestGuest(fixture.site.url, 'Next up'), first.empire, {
      visibility: 'public',
    });
    await first.rebels.post(`${first.path}/resign`);
    await page.getByRole('heading', { name: 'Next up vs. Ada' }).waitFor({ state: 'attached' });
  });

  test('a player is blocked and reported from the table, and a moderator mutes them', async () => {
    const [victim, offender, moderator] = [
      await createNamedAccount('Cleo'),
      await createNamedAccount('Rex'),
      await createNamedAccount('Judge'),
    ];
    const table = await playToClash(victim, offender);
    await offender.post(`${table.path}/chat`, { text: '<b>Loser</b>' });
    const page = await fixture.openPage(`/m/${table.id}`, { as: victim, ...DESKTOP });
    await waitForText(page, '<b>Loser</b>');
    await getButton(page, 'Match menu').click();
    await getButton(page, 'Block or report').click();
    await getButton(page, 'Block Rex').click();
    await page.getByText('<b>Loser</b>').waitFor({ state: 'detached' });
    await expectAccessible(page);
    await getButton(page, 'Report Rex').click();
    await getField(page, 'Abusive chat').check();
    await getDialog(page).getByRole('textbox').fill('Two\nlines');
    await expectAccessible(page);
    await getButton(page, 'Send the report').click();
    await waitForText(page, 'Thank you');

    await setModerator(storage, 'Judge', true);
    const moderatorPage = await fixture.openPage('/moderation', { as: moderator, ...PHONE });
    await waitForText(moderatorPage, '<b>Loser</b>');
    await expectAccessible(moderatorPage);
    await getButton(moderatorPage, 'Moderate Rex').click();
    await expectAccessible(moderatorPage);
    await getButton(moderatorPage, 'Mute').click();
    await waitForText(moderatorPage, 'No reports are waiting');
    await getField(moderatorPage, 'Actions').check();
    await waitForText(moderatorPage, 'Muted for 1 day');
    await expectAccessible(moderatorPage);
    expect((await offender.get('/me')).user.mutedUntil).toBeDefined();

    await navigateTo(page, '/u/Rex');
    await getButton(page, 'Unblock Rex').waitFor();
    await waitForValue(() => getButton(page, 'Challenge').count()).toBe(0);

    await navigateTo(page, '/account');
    await getButton(page, 'Unblock Rex').click();
    await waitUntil(async () => (await victim.get('/me/blocks')).users.length === 0);
  });

  test('an account is recovered, looked after, signed out everywhere and deleted, although responses are lost', async () => {
    fixture.expectedErrors = /status of 40[13]|net::ERR_/;
    const dan = await createNamedAccount('Dan');
    await createWonMatch(dan, await createNamedAccount('Eve'), { ...RATED, visibility: 'public' });
    const page = await fixture.openPage('/privacy', PHONE);
    await waitForText(page, 'Your IP address');
    await expectAccessible(page);
    await getLink(page, 'Manage your data').click();
    await page.getByRole('radio', { name: 'Sign in' }).check();
    await getButton(page, 'Forgot your password?').click();
    await getField(page, 'User name').fill('dan');
    await getField(page, 'Recovery code').fill(RECOVERY_CODE);
    await getField(page, 'New password').fill('second phrase');
    await expectAccessible(page);
    await getButton(page, 'Set the password and sign in').click();
    await getButton(page, 'I have saved it').click();
    await expectAccessible(page);
    expect(JSON.parse(await downloadFile(page, 'Download my data')).rating.ratedMatches).toBe(1);

    await getButton(page, 'Change password').click();
    await getField(page, 'Current password').fill('a wrong one');
    await getField(page, 'New password').fill(PASSWORD);
    await getButton(page, 'Save the password').click();
    await waitForText(page, 'That is not your password');
    await expectAccessible(page);
    await getField(page, 'Current password').fill('second phrase');
    await dropNextResponse(page, 'me/password');
    await getButton(page, 'Save the password').click();
    await waitForText(page, 'Your password is changed');

    await (await fixture.getClient(page)).ok('DELETE', '/logins');
    await getField(page, 'User name').fill('Dan');
    await getField(page, 'Password').fill(PASSWORD);
    await getButton(page, 'Sign in').click();
    await getButton(page, 'Delete my account').click();
    await getField(page, 'Password').fill(PASSWORD);
    await expectAccessible(page);
    await dropNextResponse(page, 'me/deletion');
    await getButton(page, 'Delete for good').click();
    await waitForText(page, 'Your data has been deleted');
    await page.locator('[data-kind=lostSession]').waitFor({ state: 'detached' });
    await page.waitForFunction(() => document.querySelector('.account-done').getBoundingClientRect().top > 0);
    await navigateTo(page, '/u/Eve');
    await waitForText(page, 'Deleted player');
  });
});
