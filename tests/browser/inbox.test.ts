import { getAxeViolations, describeInBrowser, waitForIdle } from '../testing/browser.ts';
import { interceptNetwork } from '../testing/network.ts';
import { navigateTo } from '../testing/navigate.ts';
import { waitForValue } from '../testing/wait-for-value.ts';
import {
  TestClient,
  isInClash,
  createTestGuest,
  createGuestMatch,
  playOn,
  waitUntil,
} from '../testing/site.ts';
import {
  waitForTable,
  getButton,
  getLink,
  getMatchId,
  NETWORK_ERRORS,
  useBrowserFixture,
} from '../testing/browser-fixture.ts';

/** One page of each layout, with a way to start a match and a fault to inject meanwhile. */
const ROUNDS = [
  ['/', 'link', 'lostRead'],
  ['/tutorial', 'rematch', 'disconnect'],
  ['/account', 'challenge', 'reload'],
  ['/local?bot=easy', 'lobby', 'none'],
];

const getInboxBar = (page) => page.getByRole('complementary', { name: 'Waiting for you' });
const getClock = (page, id) =>
  page
    .locator(`.inbox-bar [data-match="${id}"] [role=timer], .match[data-match="${id}"] .match-clock`)
    .first();
const waitForTitle = (page, start) =>
  waitUntil(async () => (await page.title()).startsWith(start), `the title ${start}`);

describeInBrowser('the inbox', () => {
  const fixture = useBrowserFixture();

  async function registerAccount(username) {
    const { url } = fixture.site;
    const { token, user } = await new TestClient(url).post('/accounts', {
      username,
      password: 'a long password',
    });
    return new TestClient(url, token, user);
  }

  test('shows every running clock, through reloads, lost answers and cuts', async () => {
    fixture.expectedErrors = NETWORK_ERRORS;

    const [me, opponent] = [await registerAccount('Wanderer'), await registerAccount('Rival')];
    const page = await fixture.openPage(null, { as: me });
    const network = await interceptNetwork(page);
    await page.goto(`${fixture.site.url}/rules`);
    let finished;

    // Each method creates an offer and returns a function that accepts it as the opponent.
    const offerMethods = {
      async link() {
        const { id } = await me.post('/matches', { clock: 'quick' });
        return async () => (await opponent.post(`/matches/${id}/join`)).id;
      },
      async rematch() {
        await me.post(`/matches/${finished}/rematch`);
        return async () => (await opponent.post(`/matches/${finished}/rematch`)).rematch.next;
      },
      async challenge() {
        const { id } = await me.post('/challenges', { user: opponent.user.id, clock: 'steady' });
        return async () => (await opponent.post(`/challenges/${id}/accept`)).match;
      },
      async lobby() {
        const { id } = await me.post('/matches', { clock: 'quick', visibility: 'public' });
        return async () => (await opponent.post(`/matches/${id}/join`)).id;
      },
    };
    // Each function starts the match under one injected fault.
    const faults = {
      none: (start) => start(),
      async reload(start) {
        const [id] = await Promise.all([start(), page.reload()]);
        return id;
      },
      async disconnect(start) {
        await network.disconnect();
        const id = await start();
        network.down = false;
        return id;
      },
      lostRead(start) {
        network.dropResponseTo = /me\/inbox$/;
        return start();
      },
    };

    for (const [path, offerMethod, fault] of ROUNDS) {
      const start = await offerMethods[offerMethod]();
      await navigateTo(page, path);
      await page.locator('main h1, main .table').first().waitFor({ state: 'attached' });
      const id = await faults[fault](start);

      await getClock(page, id).waitFor();

      await opponent.post(`/matches/${id}/resign`);
      await page.locator('.inbox-bar [data-kind=live]').waitFor({ state: 'detached' });
      finished = id;
    }
  });

  test('keeps a search over a reload and a failed stop, and finds a match whose response and notice were lost', async () => {
    fixture.expectedErrors = NETWORK_ERRORS;
    const [me, other] = [await registerAccount('Seeker'), await createTestGuest(fixture.site.url, 'Bo')];
    const page = await fixture.openPage(null, { as: me });
    const network = await interceptNetwork(page);
    await page.goto(fixture.site.url);
    await getButton(page, 'Casual').click();
    await getInboxBar(page).getByText('Looking for a casual match').waitFor();
    // On a busy machine the reload can outlast the absence after which the server ends a search.
    const presence = await me.connect();
    await page.reload();
    await getButton(page, 'Stop looking').waitFor();
    presence.close();
    await page.route('**/api/pairing', (route) => route.abort(), { times: 1 });
    await getButton(page, 'Stop looking').click();
    await getInboxBar(page).waitFor({ state: 'detached' });
    await waitForValue(() => me.get('/pairing')).toMatchObject({ seek: null });

    await other.post('/challenges', { user: me.user.id });
    await getButton(page, 'Put aside').click();
    await getInboxBar(page).waitFor({ state: 'detached' });
    await getButton(page, 'Inbox, 1 waiting').click();
    await getButton(page, 'Block…').click();
    await getButton(page, 'Cancel').click();
    expect(await getAxeViolations(page)).toEqual([]);
    Object.assign(network, { dropNotices: true, dropResponseTo: /accept$/ });
    await other.get('/me');
    await getButton(page, 'Accept').click();
    await waitForTable(page);
    await waitForValue(() => page.getByRole('dialog').count()).toBe(0);

    // No automatic navigation from a live table: a second match that starts only shows a notice.
    network.dropNotices = false;
    const table = getMatchId(page);
    const { id } = await me.post('/matches', { clock: 'quick' });
    await (await createTestGuest(fixture.site.url)).post(`/matches/${id}/join`);
    await getClock(page, id).waitFor();
    expect([getMatchId(page), await getAxeViolations(page)]).toEqual([table, []]);
  });

  test('shows each outgoing challenge, and follows one whose withdrawal crosses its acceptance', async () => {
    const [me, first, second] = [
      await createTestGuest(fixture.site.url),
      await registerAccount('Alva'),
      await registerAccount('Second'),
    ];
    const page = await fixture.openPage('/privacy', { as: me });
    const { id } = await me.post('/challenges', { user: first.user.id });
    await me.post('/challenges', { user: second.user.id });
    await getButton(page, '+1 more').click();
    const rows = page.getByRole('dialog').getByRole('listitem');
    await rows.filter({ hasText: 'Second' }).waitFor();
    await page.route(`**/api/challenges/${id}`, async (route) => {
      await first.post(`/challenges/${id}/accept`);
      await route.continue();
    });
    await rows.filter({ hasText: 'Alva' }).getByRole('button', { name: 'Withdraw the challenge' }).click();
    await waitForTable(page);
  });

  test('brings home a result, chat and a rematch offer, and moves no button on the result', async () => {
    const table = await createGuestMatch(fixture.site.url);
    const { empire: me, rebels: other, path } = table;
    await playOn(table, isInClash);
    await other.post(`${path}/chat`, { text: 'I must go' });
    await other.post(`${path}/resign`);
    const page = await fixture.openPage(null, { as: me });
    await page.addInitScript('navigator.setAppBadge = async (count) => void (window.badge = count)');
    await page.goto(fixture.site.url);
    await page.getByText(/Bo.? resigned · 1 unread message/).waitFor();
    await waitForTitle(page, '(1) ');
    await waitForValue(() => page.evaluate('badge')).toBe(1);
    await getLink(page, 'View').click();
    await getButton(page, 'Chat, 1 unread message').waitFor();

    await getLink(page, 'Home').waitFor();
    await waitForIdle(page);
    const getButtonLayout = () =>
      page
        .locator('.match-ending .button')
        .evaluateAll((all) =>
          all.map((each) => each.offsetTop - all[0].offsetTop + ':' + each.offsetWidth).slice(0, 4),
        );
    const before = await getButtonLayout();
    await other.post(`${path}/rematch`);
    await getButton(page, 'Decline').waitFor();
    expect(await getButtonLayout()).toEqual(before);

    await getButton(page, 'Chat, 1 unread message').click();
    await waitUntil(async () =>
      (await me.get('/me/inbox')).matches.every((match) => !match.unreadResult && !match.unreadChat.length),
    );
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await getLink(page, 'Home').click();
    await getLink(page, 'Privacy').click();
    await getInboxBar(page).getByRole('button', { name: 'Accept' }).click();
    await waitForTable(page, 0);
    await waitForTitle(page, 'Bo vs. Ada');
  });

  test('leads from one slow turn to the next, and keeps the screen on only at a live table', async () => {
    const slow = await createGuestMatch(fixture.site.url, { clock: 'slow' });
    const me = slow.empire;
    const { id } = await me.post('/matches', { clock: 'quick' });
    const next = await me.post('/matches', { clock: 'relaxed' });
    await slow.rebels.post(`/matches/${next.id}/join`);
    const { legalMoves, version } = await me.get(slow.path);
    await me.post(`${slow.path}/moves`, { move: legalMoves[0], version });
    const page = await fixture.openPage(null, { as: me });
    await page.addInitScript(
      'window.locks = 0; navigator.wakeLock.request = async () => (locks++, { release: () => locks-- })',
    );
    // The headless shell denies notifications, which would suppress their offer.
    await page.addInitScript("Object.defineProperty(Notification, 'permission', { value: 'default' })");
    await page.goto(`${fixture.site.url}/m/${slow.id}`);
    await getLink(page, 'Next match').waitFor();
    await waitForIdle(page);
    await getLink(page, 'Next match').click();
    await page.locator(`.match[data-match="${next.id}"]`).waitFor();
    expect(await page.evaluate('locks')).toBe(0);
    await slow.rebels.post(`/matches/${id}/join`);
    await getInboxBar(page).getByRole('link', { name: 'Play' }).click();
    await page.waitForFunction(() => window.locks === 1);
    await slow.rebels.post(`/matches/${id}/resign`);
    await page.waitForFunction(() => window.locks === 0);
  });

  test('requests the wake lock again after a tap, and reports a rejection once the player waits', async () => {
    const table = await createGuestMatch(fixture.site.url, { clock: 'quick' });
    const page = await fixture.openPage(null, { as: table.empire });
    await page.addInitScript(() => {
      window.sentinels = [];
      navigator.wakeLock.request = async () => {
        if (!window.isAllowed) throw new DOMException('Denied', 'NotAllowedError');
        sentinels.push({ released: false, release() {} });
        return sentinels.at(-1);
      };
    });
    await page.goto(`${fixture.site.url}/m/${table.id}`);
    await waitForTable(page);
    const notice = page.getByText('The screen may turn off');
    const tap = () => page.locator('.table-top__phase').click();
    await tap();
    await waitForIdle(page);
    expect(await notice.count()).toBe(0);
    const { legalMoves, version } = await table.empire.get(table.path);
    await table.empire.post(`${table.path}/moves`, { move: legalMoves[0], version });
    await notice.waitFor();

    await page.evaluate('isAllowed = true');
    await tap();
    await notice.waitFor({ state: 'detached' });
    await tap();
    expect(await page.evaluate('sentinels.length')).toBe(1);
    await page.evaluate('sentinels[0].released = true');
    await tap();
    expect(await page.evaluate('sentinels.length')).toBe(2);
  });

  test('reuses and cancels an invitation, pages the lobby, and says why a player only watches', async () => {
    fixture.expectedErrors = /401/;
    const [me, host] = [await registerAccount('Host'), await createTestGuest(fixture.site.url)];
    const open = [];
    for (let count = 0; count < 23; count++) open.push(await host.post('/matches', { visibility: 'public' }));
    const page = await fixture.openPage('/', { as: me });
    const lobby = page.getByRole('region', { name: 'Waiting for an opponent' });
    await lobby.getByRole('button', { name: 'Show more' }).click();
    await lobby.locator(`[data-match="${open[0].id}"]`).waitFor();

    for (let visit = 0; visit < 2; visit++) {
      await getButton(page, 'Play a friend').click();
      await getButton(page, 'Copy link').waitFor();
      await page.goBack();
      await getLink(page, 'Invite').waitFor();
    }
    expect((await me.get('/me/matches')).matches).toHaveLength(1);
    await getButton(page, 'Cancel the match').click();
    await page.getByRole('region', { name: 'Your matches' }).waitFor({ state: 'detached' });

    await navigateTo(page, `/m/${open[0].id}`);
    await getButton(page, 'Join the match').waitFor();
    await (await createTestGuest(fixture.site.url)).post(`/matches/${open[0].id}/join`);
    await page.getByText('Somebody else took the seat').waitFor();
    await me.ok('DELETE', '/logins');
    await getInboxBar(page).getByText('Host has been signed out').waitFor();
  });
});
