/** Tests of mobile browser behaviour. The tests mock the device APIs. */
import jsQR from 'jsqr';
import UPNG from 'upng-js';
import { describeInBrowser, PLAIN_HOST } from '../testing/browser.ts';
import { waitForValue } from '../testing/wait-for-value.ts';
import { isInClash, createTestGuest, createGuestMatch, playOn } from '../testing/site.ts';
import { waitForTable, getButton, NETWORK_ERRORS, useBrowserFixture } from '../testing/browser-fixture.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Runs in the page. An iPhone's keyboard shrinks only the visual viewport. */
function openKeyboard(height) {
  Object.defineProperty(visualViewport, 'height', { value: innerHeight - height, configurable: true });
  visualViewport.dispatchEvent(new Event('resize'));
  // Simulates a delayed scroll event from the chat's last programmatic scroll.
  document.querySelector('dialog [role=log]')?.dispatchEvent(new Event('scroll'));
}

/** Runs in the page. Records the peak amplitude at the audio destination in `window.loudest`. */
function recordAudioPeak() {
  const connect = AudioNode.prototype.connect;
  Object.assign(window, { loudest: 0, voices: 0 });
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      window.voices++;
      const analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
      const samples = new Float32Array(analyser.fftSize);
      const timer = setInterval(() => {
        analyser.getFloatTimeDomainData(samples);
        window.loudest = samples.reduce((peak, sample) => Math.max(peak, sample), window.loudest);
        if (window.loudest > 0.01) clearInterval(timer);
      }, 50);
    }
    return connect.call(this, target);
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
    }
  };
}

/** Runs in the page. Replaces text nodes as Chrome's translator does, with upper case as the translation. */
function translatePage() {
  const translateTextNodes = () => {
    const walker = document.createTreeWalker(document.getElementById('root'), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode())
      if (!walker.currentNode.parentElement.closest('font, svg')) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(
        Object.assign(document.createElement('font'), { textContent: text.data.toUpperCase() }),
      );
  };
  translateTextNodes();
  setInterval(translateTextNodes, 50);
}

describeInBrowser('on a phone', () => {
  const fixture = useBrowserFixture();

  async function openMatchPage(prepare = undefined) {
    const table = await createGuestMatch(fixture.site.url);
    await playOn(table, isInClash);
    const [side] = (await table.empire.get(table.path)).view.waitingFor;
    const page = await fixture.openPage(null, { as: table[side], ...PHONE });
    if (prepare) await page.addInitScript(prepare);
    await page.goto(`${fixture.site.url}/m/${table.id}`);
    await waitForTable(page);
    return { ...table, page, me: table[side], other: table[side === 'empire' ? 'rebels' : 'empire'] };
  }

  test('an invitation goes to the share sheet, and its QR code decodes to the link', async () => {
    const host = await createTestGuest(fixture.site.url);
    const { id } = await host.post('/matches', {});
    const origin = fixture.site.url.replace('127.0.0.1', PLAIN_HOST);
    const page = await fixture.openPage(null, { as: host, origin, ...PHONE });
    await page.addInitScript(() => {
      navigator.share = async (data) => {
        window.shared = { ...data, duringTap: navigator.userActivation.isActive };
        throw new DOMException('The sheet was closed.', 'AbortError');
      };
    });
    const url = `${origin}/m/${id}`;
    await page.goto(url);
    await getButton(page, 'Share').tap();
    await waitForValue(() => page.evaluate('shared')).toMatchObject({
      url,
      text: expect.stringContaining('Play'),
      duringTap: true,
    });
    expect(await page.getByRole('alert').count()).toBe(0);

    const picture = UPNG.decode(await page.getByRole('img', { name: 'QR code of the link' }).screenshot());
    expect(jsQR(new Uint8ClampedArray(UPNG.toRGBA8(picture)[0]), picture.width, picture.height).data).toBe(
      url,
    );
  });

  test('a move is heard after the first tap, and not once the sound is off', async () => {
    const { page, other, path } = await openMatchPage(recordAudioPeak);
    await page.locator('.table-top__phase').tap();
    await page.waitForFunction(() => window.audio?.state === 'running');
    await getButton(page, /^Play a card/).tap();
    await page.waitForFunction(() => window.loudest > 0.01);

    await getButton(page, 'Table settings').tap();
    await page.getByLabel('Sound').uncheck();
    const voices = await page.evaluate('voices');
    await other.post(`${path}/resign`);
    await page.locator('[data-hint=result]').waitFor();
    expect(await page.evaluate('voices')).toBe(voices);
  });

  test('the chat keeps its field and its newest line above the keyboard, upright and on its side', async () => {
    const { page, other, path } = await openMatchPage();
    for (let line = 1; line <= 15; line++) await other.post(`${path}/chat`, { text: `Line ${line}.` });
    await getButton(page, /^Chat/).tap();
    await page.getByRole('dialog').getByText('Line 15.').waitFor();
    for (const [width, height, keyboard] of [
      [360, 640, 290],
      [640, 360, 0],
      [640, 360, 190],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate(openKeyboard, keyboard);
      for (const part of [page.getByRole('textbox'), page.getByRole('dialog').getByText('Line 15.')]) {
        await page.waitForFunction(
          ([element, visible]) => {
            const { left, top, bottom } = element.getBoundingClientRect();
            return (
              bottom <= visible &&
              [top + 2, bottom - 2].every((y) => document.elementFromPoint(left + 15, y) === element)
            );
          },
          [await part.elementHandle(), height - keyboard],
        );
      }
    }
  });

  test('a long chat is read back to its start, and the line in sight stays in place', async () => {
    const { page, other, path } = await openMatchPage();
    const sentLines = [];
    const postLines = async (count) => {
      for (let line = 0; line < count; line++) {
        sentLines.push(`Line ${sentLines.length}.`);
        await other.post(`${path}/chat`, { text: sentLines.at(-1) });
      }
    };
    await postLines(210);
    await page.reload();
    await getButton(page, /^Chat/).tap();
    const log = page.getByRole('dialog').getByRole('log');
    const earlier = log.getByRole('button', { name: 'Show earlier messages' });
    const getLineTop = async (text) => Math.round((await log.getByText(text).boundingBox()).y);

    // The user scrolls while the request for older lines is pending.
    const interceptedRoute = new Promise((resolve) => page.route('**/chat?before=*', resolve, { times: 1 }));
    await earlier.tap();
    const request = await interceptedRoute;
    await log.getByRole('button', { name: 'Loading…' }).waitFor();
    await log.evaluate((list) => list.scrollTo(0, 300));
    const top = await getLineTop('Line 110.');
    await request.continue();
    await log.getByText('Line 10.').waitFor();
    await waitForValue(async () => Math.abs((await getLineTop('Line 110.')) - top)).toBeLessThanOrEqual(1);

    await postLines(110);
    await earlier.tap();
    await waitForValue(async () => (await log.innerText()).match(/Line \d+\./g)).toEqual(sentLines);
    expect(await earlier.count()).toBe(0);

    await page.getByRole('dialog').getByRole('textbox').fill('Mine');
    await page.keyboard.press('Enter');
    await log.locator('.chat__line', { hasText: 'Mine' }).waitFor();
    await waitForValue(() =>
      log.evaluate((list) => list.scrollHeight - list.scrollTop - list.clientHeight),
    ).toBeLessThanOrEqual(1);
  });

  test('a page that has stalled takes a burst of messages', async () => {
    const { page, other, path } = await openMatchPage();
    await getButton(page, /^Chat/).tap();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Debugger.enable');
    const paused = new Promise((resolve) => devtools.once('Debugger.paused', resolve));
    const stalled = devtools.send('Runtime.evaluate', { expression: 'debugger' });
    await paused;
    for (let line = 0; line < 150; line++) await other.post(`${path}/chat`, { text: `Line ${line}.` });
    await devtools.send('Debugger.disable');
    await stalled;
    await page.getByRole('dialog').getByText('Line 149.').waitFor();
  });

  test('the chat loses no line on a bad link, and a mute stays with one opponent', async () => {
    fixture.expectedErrors = NETWORK_ERRORS;
    const { page, me, path } = await openMatchPage();
    let release;
    const slow = new Promise((resolve) => (release = resolve));
    await page.route('**/chat', async (route) => {
      await slow;
      await route.fetch();
      await route.abort();
    });
    await getButton(page, 'Chat').tap();
    for (const text of ['first\tline', 'second line']) {
      await page.getByRole('textbox').fill(text);
      await page.keyboard.press('Enter');
    }
    const log = page.getByRole('dialog').getByRole('log');
    await waitForValue(() => log.getByText('Sending…').count()).toBe(2);
    release();
    await log.getByText('Sending…').first().waitFor({ state: 'detached' });
    expect((await me.get(`${path}/chat`)).lines.map(({ text }) => text)).toEqual([
      'first line',
      'second line',
    ]);
    await waitForValue(async () => (await log.innerText()).match(/line/g)).toHaveLength(2);
    await page.unrouteAll({ behavior: 'ignoreErrors' });

    await page.getByRole('dialog').getByLabel('Mute the chat').check();
    await page.reload();
    await getButton(page, 'Chat, muted').waitFor();
    const { id } = await me.post('/matches', {});
    await (await createTestGuest(fixture.site.url)).post(`/matches/${id}/join`);
    await page.goto(`${fixture.site.url}/m/${id}`);
    await getButton(page, 'Chat').waitFor();
  });

  test('Back closes a sheet and stays in the match, and with none open it leaves in one step', async () => {
    const { page, id } = await openMatchPage();
    await page.goto(`${fixture.site.url}/`);
    await page.locator(`a[href$="/m/${id}"]`).tap();
    const goBack = () => page.evaluate(() => history.back());
    await getButton(page, 'Match menu').tap();
    await getButton(page, 'Rules').tap();
    await page.getByRole('dialog', { name: 'Rules' }).waitFor();
    await goBack();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(page.url()).toBe(`${fixture.site.url}/m/${id}`);

    await getButton(page, 'Log').tap();
    await getButton(page, 'Close').tap();
    await goBack();
    await page.waitForURL(`${fixture.site.url}/`);
  });

  test("texts keep changing under the browser's translator", async () => {
    const { page, other, path } = await openMatchPage();
    await page.evaluate(translatePage);
    const waitForDockText = (text) =>
      page.waitForFunction(
        (expected) => document.querySelector('.table-dock__detail').textContent === expected,
        text,
      );
    await page.locator('[data-hint=pass]').tap({ force: true });
    await waitForDockText('YOU CANNOT PASS WITH NO CARD IN PLAY.');
    await page.locator('[data-hint=play]').tap();
    await page.waitForFunction(() =>
      /^YOU PLAYED [^.]+\.$/.test(document.querySelector('.table-dock__detail').textContent),
    );
    await other.post(`${path}/moves`, { move: { type: 'play' }, version: (await other.get(path)).version });
    await page.locator('.table-dock__title').getByText('YOUR TURN').waitFor();
    await other.post(`${path}/resign`);
    await page
      .locator('[data-hint=result]')
      .getByText(/RESIGNED/)
      .waitFor();
  });

  test('a browser that is too old is told so, even if it can run none of the scripts', async () => {
    const page = await fixture.openPage(null, { javaScriptEnabled: false });
    await page.goto(fixture.site.url);
    const notice = page.getByText('This browser is too old');
    await waitForValue(() => notice.isVisible()).toBe(false);
    // Simulates iOS 15, which does not support container queries.
    await page.route('**/*.css', async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        body: (await response.text()).replaceAll('container-type', 'unknown'),
      });
    });
    await page.reload();
    await waitForValue(() => notice.isVisible()).toBe(true);
  });
});
