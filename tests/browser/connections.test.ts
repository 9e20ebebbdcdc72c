import { describeInBrowser } from '../testing/browser.ts';
import { waitForValue } from '../testing/wait-for-value.ts';
import { isInClash, createTestGuest, createGuestMatch, playOn, waitUntil } from '../testing/site.ts';
import { waitForTable, getButton, NETWORK_ERRORS, useBrowserFixture } from '../testing/browser-fixture.ts';

/** Intercepts the page's WebSocket. `toServer` and `toPage` drop a frame by returning a falsy value. */
async function interceptSocket(page) {
  const interceptor = {
    sent: [],
    connections: 0,
    toServer: (frame) => frame,
    toPage: (frame) => frame,
    page: undefined,
    /** New connections are blocked until this promise resolves. */
    gate: undefined,
  };
  await page.routeWebSocket(/socket\.io/, async (socket) => {
    await interceptor.gate;
    const server = socket.connectToServer();
    const connection = ++interceptor.connections;
    interceptor.page = socket;
    socket.onMessage((frame) => {
      interceptor.sent.push(frame);
      if (interceptor.toServer(frame, connection)) server.send(frame);
    });
    server.onMessage((frame) => {
      const passed = interceptor.toPage(frame, connection);
      if (passed) socket.send(passed);
    });
  });
  return interceptor;
}

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

describeInBrowser('a page in a match', () => {
  const fixture = useBrowserFixture();

  /** Creates a match in its first Clash. `mover` is the player to move. */
  async function createMatchInClash(options = {}) {
    const table = await createGuestMatch(fixture.site.url, options);
    const { version, view } = await playOn(table, (match) => isInClash(match) && !match.view.choice);
    const [mover, other] =
      view.turn === 'empire' ? [table.empire, table.rebels] : [table.rebels, table.empire];
    const playCard = async (caller) =>
      caller.post(`${table.path}/moves`, {
        move: { type: 'play' },
        version: (await caller.get(table.path)).version,
      });
    return { ...table, version, mover, other, playCard, page: `/m/${table.id}` };
  }

  const getPlayButton = (page) => page.locator('.table[data-question] [data-hint=play]');
  const getOfflineNotice = (page) => page.getByRole('alert').getByText('You are offline');

  test('keeps its seat over a reload, and two tabs agree', async () => {
    const table = await createMatchInClash();
    const first = await fixture.openPage(table.page, { as: table.mover });
    const opponent = await fixture.openPage(table.page, { as: table.other });
    const second = await first.context().newPage();
    await second.goto(first.url());
    await first.reload();
    await getPlayButton(second).waitFor();
    await getPlayButton(first).click();
    await Promise.all([first, second, opponent].map((page) => waitForTable(page, table.version + 1)));

    await first.close();
    await table.mover.post(`${table.path}/chat`, { text: 'Still there?' });
    await getButton(opponent, 'Chat, 1 unread message').waitFor();
    await waitForValue(() => opponent.getByRole('img', { name: 'Connected', exact: true }).count()).toBe(1);
  });

  test('offers no move while the server is dead, stops the clock only if a proxy says so, and then goes on', async () => {
    fixture.expectedErrors = new RegExp(`${NETWORK_ERRORS.source}|status of 502`);
    const table = await createMatchInClash({ clock: 'quick' });
    const page = await fixture.openPage(null, { as: table.mover });
    let [handshakeCount, probeCount] = [0, 0];
    page
      .on('websocket', () => handshakeCount++)
      .on('request', (request) => request.url().includes('health') && probeCount++);
    await page.goto(fixture.site.url + table.page);
    await getPlayButton(page).waitFor();
    await fixture.site.kill();
    await getOfflineNotice(page).waitFor();
    await waitForValue(() => getPlayButton(page).count()).toBe(0);
    const getClockTexts = () => page.locator('.match-clock').allTextContents().then(String);
    const atDisconnect = await getClockTexts();
    await waitUntil(async () => (await getClockTexts()) !== atDisconnect);

    await page.route('**/api/health/live', (route) => route.fulfill({ status: 502, body: 'Bad Gateway' }));
    await page.locator('.match-clock[data-running=true]').waitFor({ state: 'detached' });
    const [stopped, probeCountAtStop] = [await getClockTexts(), probeCount];
    await waitUntil(() => probeCount >= probeCountAtStop + 3);
    expect([await getClockTexts(), handshakeCount]).toEqual([stopped, 1]);

    await page.unroute('**/api/health/live');
    await fixture.site.start();
    await getPlayButton(page).click();
    await waitForTable(page, table.version + 1);
    await waitForValue(() => getOfflineNotice(page).count()).toBe(0);
  });

  test('catches up after being offline, even if the match began or ended meanwhile', async () => {
    fixture.expectedErrors = NETWORK_ERRORS;
    const [host, guest] = [await createTestGuest(fixture.site.url), await createTestGuest(fixture.site.url)];
    const { id } = await host.post('/matches');
    const page = await fixture.openPage(null, { as: host });
    const tableCode = page.waitForResponse(/live-match.*\.js/);
    await page.goto(`${fixture.site.url}/m/${id}`);
    await Promise.all([getButton(page, 'Copy link').waitFor(), tableCode]);

    for (const action of ['join', 'resign']) {
      await page.context().setOffline(true);
      await page.getByText('You are offline').waitFor();
      const { version } = await guest.post(`/matches/${id}/${action}`);
      await page.context().setOffline(false);
      await waitForTable(page, version);
    }
    await getButton(page, 'Rematch').waitFor();
  });

  test('makes a move once when its answer is lost, by sending the same key again', async () => {
    const table = await createMatchInClash();
    const page = await fixture.openPage(null, { as: table.mover });
    const interceptor = await interceptSocket(page);
    await page.goto(fixture.site.url + table.page);
    await getPlayButton(page).waitFor();
    interceptor.toPage = (frame, connection) => connection > 1 && frame;
    await getPlayButton(page).dblclick();
    await waitUntil(async () => (await table.mover.get(table.path)).version > table.version);
    await interceptor.page.close();

    const getMoveFrames = () =>
      interceptor.sent.filter((frame) => frame.includes('"move"')).map((frame) => frame.replace(/^\d+/, ''));
    await waitUntil(() => getMoveFrames().length === 2);
    expect(getMoveFrames()[1]).toBe(getMoveFrames()[0]);
    await waitForTable(page, table.version + 1);
  });

  test('finds a half-open socket when it wakes, and replaces it', async () => {
    const table = await createMatchInClash();
    const page = await fixture.openPage(null, { as: table.mover });
    const interceptor = await interceptSocket(page);
    await page.goto(fixture.site.url + table.page);
    await getPlayButton(page).waitFor();
    interceptor.toServer = interceptor.toPage = (frame, connection) => connection > 1 && frame;
    interceptor.gate = getOfflineNotice(page).waitFor();
    await table.playCard(table.mover);
    await setHidden(page, false);
    await interceptor.gate;
    await waitForValue(() => getPlayButton(page).count()).toBe(0);
    await waitForTable(page, table.version + 1);
  });

  test('keeps a half-made pick while it catches up', async () => {
    const { id, empire } = await createGuestMatch(fixture.site.url);
    const page = await fixture.openPage(null, { as: empire });
    const interceptor = await interceptSocket(page);
    await page.goto(`${fixture.site.url}/m/${id}`);
    await page.locator('[data-hint=tray] [data-card=vader]').click();
    await interceptor.page.close();
    await waitUntil(() => interceptor.connections === 2);
    await waitForTable(page);
    await waitForValue(() =>
      page.locator('[data-hint=tray] [data-card=vader]').getAttribute('aria-pressed'),
    ).toBe('true');
  });

  test('counts down for a leaver, and then offers the win or more waiting', async () => {
    const table = await createMatchInClash({ clock: 'quick' });
    const page = await fixture.openPage(null, { as: table.empire });
    const interceptor = await interceptSocket(page);
    await page.goto(fixture.site.url + table.page);
    await waitForTable(page);
    const sendOpponentDisconnected = (rebels) => {
      const presence = {
        match: table.id,
        connected: { empire: true, rebels: false },
        arrived: { empire: true, rebels: true },
        claimableIn: { empire: null, rebels },
        spectators: 0,
      };
      interceptor.page.send(`42${JSON.stringify(['presence', presence])}`);
    };
    // The server's claim timeout is too long for this test and is covered by server tests.
    interceptor.toPage = (frame) => !frame.startsWith('42["presence"') && frame;
    sendOpponentDisconnected(45_000);
    await page.getByText(/You can claim the win in 0:[1-4]\d/).waitFor();
    expect(await getButton(page, 'Claim the win').count()).toBe(0);
    sendOpponentDisconnected(500);
    await getButton(page, 'Keep waiting').click();

    fixture.expectedErrors = /status of 409/;
    const claim = page.waitForRequest(`**/api${table.path}/claim`);
    await getButton(page, 'Claim the win').click();
    expect((await claim).method()).toBe('POST');
  });

  test('calls from a hidden tab by its title, its icon and a notification', async () => {
    const table = await createMatchInClash();
    const page = await fixture.openPage(null, { as: table.other });
    await page.addInitScript(`
      window.shown = [];
      window.Notification = class {
        static permission = 'granted';
        constructor(title) { shown.push(title); }
        close() {}
      };`);
    await page.goto(fixture.site.url + table.page);
    await getButton(page, 'Match menu').click();
    await getButton(page, 'Notifications').click();
    await page.getByLabel('Notify me').check();
    const getIconUrl = () => page.locator('link[rel=icon]').first().getAttribute('href');

    await setHidden(page, true);
    await waitForValue(() => page.title()).toContain('Ada vs. Bo');
    await table.playCard(table.mover);
    await waitUntil(async () => (await page.title()).includes('Your turn'));
    await waitForValue(getIconUrl).toContain('favicon-turn');
    await page.waitForFunction(() => window.shown.length === 1);

    await setHidden(page, false);
    await waitUntil(async () => (await page.title()).includes('Ada vs. Bo'));
    expect(await getIconUrl()).not.toContain('favicon-turn');
  });

  test('starts over as a new guest when the server does not know its token', async () => {
    fixture.expectedErrors = /status of 401/;
    const page = await fixture.openPage('/', {
      as: { token: 'x'.repeat(43), user: { id: 'gone', name: 'Gone', kind: 'guest' } },
    });
    await getButton(page, 'Play a friend').click();
    await page.locator('.waiting').waitFor();
    expect(await page.locator('.waiting').innerText()).not.toContain('Gone');
  });
});
