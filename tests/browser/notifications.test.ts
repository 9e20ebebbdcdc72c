import { createSubscription } from '../../packages/server/src/features/notifications/testing/browser.ts';
import { startReceiver } from '../../packages/server/src/testing/receiver.ts';
import { getAxeViolations, describeInBrowser } from '../testing/browser.ts';
import { TestClient, createTestGuest, createGuestMatch, waitUntil } from '../testing/site.ts';
import {
  waitForTable,
  getButton,
  getLink,
  NETWORK_ERRORS,
  useBrowserFixture,
} from '../testing/browser-fixture.ts';

const PASSWORD = 'correct horse battery';

describeInBrowser('reaching a player, and keeping their seat', () => {
  const fixture = useBrowserFixture({ OUTBOUND_ALLOW: '127.0.0.1' }, { fullBrowser: true });
  let receiver;
  beforeAll(async () => (receiver = await startReceiver()));
  afterAll(() => receiver.stop());

  async function registerAccount(username) {
    const { token, user } = await new TestClient(fixture.site.url).post('/accounts', {
      username,
      password: PASSWORD,
    });
    return new TestClient(fixture.site.url, token, user);
  }

  // Tests cannot use the browser vendor's push service. A mock supplies the subscription, decrypts the server's
  // message and delivers it to the real service worker.
  test('a push is decrypted and shown by the service worker, with the site closed', async () => {
    const [ada, bo] = [await createTestGuest(fixture.site.url, 'Ada'), await registerAccount('Bosse')];
    const { json, decrypt } = createSubscription(`${receiver.url}/push`);
    const page = await fixture.openPage(null, {
      as: ada,
      serviceWorkers: 'allow',
      permissions: ['notifications'],
      locale: 'sv',
    });
    await page.addInitScript((json) => {
      if (!window.PushManager) return;
      PushManager.prototype.subscribe = async (options) => {
        const subscription = { options, endpoint: json.endpoint, toJSON: () => json };
        PushManager.prototype.getSubscription = async () => subscription;
        return subscription;
      };
    }, json);
    const devtools = await page.context().newCDPSession(page);
    let registrationId;
    devtools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations }) => (registrationId ??= registrations[0]?.registrationId),
    );
    await devtools.send('ServiceWorker.enable');
    await page.goto(`${fixture.site.url}/account`);
    await getButton(page, 'Aviseringar').click();
    await page.getByLabel('Avisera mig').check();
    await page.getByText('även när sajten är stängd').waitFor();
    await page.getByLabel('En match tar slut').uncheck();
    await waitUntil(async () => !(await ada.get('/me/notifications')).kinds.result);
    expect(await getAxeViolations(page)).toEqual([]);

    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await page.goto('about:blank');
    const challenge = await ada.post('/challenges', { user: bo.user.id, clock: 'slow' });
    const { match } = await bo.post(`/challenges/${challenge.id}/accept`);
    const [{ body }] = await waitUntil(() => receiver.at('/push').length > 0 && receiver.at('/push'));
    // Chromium can discard a notification if `getNotifications` runs while it is being shown, so the test does not poll.
    const [worker] = page.context().serviceWorkers();
    await worker.evaluate(() => {
      const showNotification = registration.showNotification.bind(registration);
      registration.showNotification = (...args) =>
        showNotification(...args).then(() => void (self.hasShownNotification = true));
    });
    await devtools.send('ServiceWorker.deliverPushMessage', {
      origin: fixture.site.url,
      registrationId,
      data: JSON.stringify(decrypt(body)),
    });

    const getNotifications = () =>
      worker.evaluate(async () =>
        (await registration.getNotifications()).map(({ title, body, data }) => ({ title, body, ...data })),
      );
    await waitUntil(() => worker.evaluate(() => self.hasShownNotification));
    const url = `${fixture.site.url}/m/${match}`;
    expect(await getNotifications()).toEqual([
      { title: 'Din match har börjat', body: 'Du möter Bosse. Välj dina karaktärer.', url },
    ]);

    // `clients.openWindow` requires a user gesture, so it is stubbed to capture the URL.
    const opened = await worker.evaluate(async () => {
      const [notification] = await registration.getNotifications();
      return new Promise((resolve) => {
        clients.openWindow = async (url) => resolve(url);
        dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil() {} }));
      });
    });
    expect(opened).toBe(url);

    await worker.evaluate(() => (self.hasShownNotification = false));
    const tournamentPush = { ...decrypt(body), url: 'https://proxy.invalid/t/abc123', tag: 'abc123' };
    const data = JSON.stringify(tournamentPush);
    await devtools.send('ServiceWorker.deliverPushMessage', {
      origin: fixture.site.url,
      registrationId,
      data,
    });
    await waitUntil(() => worker.evaluate(() => self.hasShownNotification));
    expect((await getNotifications()).map((each) => each.url)).toContain(`${fixture.site.url}/t/abc123`);

    // The browser replaces the subscription while no page is open.
    const renewed = createSubscription(`${receiver.url}/renewed`);
    await worker.evaluate(
      ([json, oldSubscription]) => {
        PushManager.prototype.subscribe = async () => ({ endpoint: json.endpoint, toJSON: () => json });
        return new Promise((waitUntil) =>
          dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { oldSubscription, waitUntil })),
        );
      },
      [renewed.json, json],
    );
    expect((await ada.get('/me/data')).pushSubscriptions).toMatchObject([
      { endpoint: renewed.json.endpoint, language: 'sv' },
    ]);

    await ada.post('/me/push', json);
    receiver.answers['/push'] = [403];
    await ada.ok('PATCH', '/me/notifications', { kinds: { result: true } });
    await bo.post(`/matches/${match}/resign`);
    await waitUntil(async () => (await ada.get('/me/notifications')).failures.length > 0);
    await page.goto(`${fixture.site.url}/account`);
    await page.getByText('En avisering nådde inte').waitFor();
    await getButton(page, 'Aviseringar').click();
    await page.getByText('nådde inte den här enheten').waitFor();
    await getButton(page, 'Skicka en testavisering').click();
    await page.getByText('även när sajten är stängd').waitFor();
    expect(decrypt(receiver.at('/push').at(-1).body)).toMatchObject({ kind: 'test', title: 'Det fungerar' });
  });

  test('a guest whose browser saves nothing is warned, and continues on another device', async () => {
    fixture.expectedErrors = /status of 404/;
    const host = await createTestGuest(fixture.site.url, 'Bo');
    const { id } = await host.post('/matches');
    const page = await fixture.openPage(null);
    await page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      }),
    );
    const socket = await host.connect();
    await socket.ask('watch', { match: id });
    await page.goto(`${fixture.site.url}/m/${id}`);
    await page.locator('main .button--primary').click();
    await page.getByText('This browser saves nothing').waitFor();
    socket.close();
    await getButton(page, 'Move it').click();
    const url = await page.getByLabel('Your own link').inputValue();

    const other = await createTestGuest(fixture.site.url, 'Cy');
    const phone = await fixture.openPage(url.slice(fixture.site.url.length), { as: other });
    await getButton(phone, /^Continue as /).click();
    await waitForTable(phone);
    await phone.locator('.table[data-question]').waitFor();

    await phone.goto(url);
    await phone.getByText('That link has been used').waitFor();
    await phone.goto(`${fixture.site.url}/account`);
    await getButton(phone, 'Play as Cy again').waitFor();
  });

  test('a guest who signs in keeps their match although the first try is lost, and sets up a webhook', async () => {
    fixture.expectedErrors = new RegExp(`${NETWORK_ERRORS.source}|status of 400`);
    const [table, account] = [await createGuestMatch(fixture.site.url), await registerAccount('Adele')];
    const page = await fixture.openPage('/account', { as: table.empire });
    await page.route('**/api/me/adoptions', (route) => route.abort(), { times: 1 });
    await page.getByRole('radio', { name: 'Sign in' }).check();
    await page.locator('[name=username]').fill('Adele');
    await page.locator('[name=password]').fill(PASSWORD);
    await page.locator('[name=password]').press('Enter');
    await getLink(page, /profile/i).waitFor();
    await waitUntil(async () => (await account.get(table.path)).you === 'empire');

    await getButton(page, 'Notifications').click();
    await page.getByLabel('Webhook address').fill(`https://localhost:${receiver.port}/hook`);
    await getButton(page, 'Save').click();
    await page.getByText('must begin with https://').waitFor();
    await page.getByLabel('Webhook address').fill(`${receiver.url}/hook`);
    await getButton(page, 'Save').click();
    await getButton(page, 'Send a test').click();
    await page.getByText('The test message has arrived').waitFor();
    expect(JSON.parse(receiver.at('/hook')[0].body).content).toContain('It works');
  });
});
