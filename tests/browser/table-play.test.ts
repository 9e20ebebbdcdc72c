import type { Browser } from 'playwright-core';
import { describeInBrowser, launchBrowser, PHONE } from '../testing/browser.ts';
import { waitForValue } from '../testing/wait-for-value.ts';
import { CLASH, CROWDED } from '../testing/table-scenes.ts';
import { openTableHarness, type TableHarness } from '../testing/table-harness.ts';

describeInBrowser('playing at the table', () => {
  let browser: Browser;
  let harness: TableHarness;
  beforeAll(async () => {
    browser = await launchBrowser();
    harness = await openTableHarness(browser, 'en', { viewport: { width: 400, height: 700 } });
  });
  afterEach(() => expect(harness.errors).toEqual([]));
  afterAll(() => browser.close());

  const getDockText = () => harness.getByHint('dock').innerText();
  const getFocusedHint = () => harness.page.evaluate(() => document.activeElement?.getAttribute('data-hint'));

  test('a double click makes one move, and does not answer the next question', async () => {
    await harness.showScene({ layout: { rebels: { ready: ['rebels-recon-2'] } }, hasShortcuts: false });
    await harness.getCard('rebels-recon-2').click();
    const box = await harness.getByHint('use').boundingBox();
    await harness.page.mouse.dblclick((box?.x ?? 0) + 40, (box?.y ?? 0) + 20, { delay: 30 });
    await harness.getByHint('option-empire').waitFor();
    expect(await harness.getSentMoves()).toEqual([{ type: 'use', card: 'rebels-recon-2' }]);
  });

  /** Dispatches clicks at one position with synthetic timestamps, so the result does not depend on CPU speed. */
  const dispatchPlayClicks = (pointerType, presses) =>
    harness.getByHint('play').evaluate(
      async (button, [type, list]) => {
        // A unique `clientX`, so that no click from an earlier test counts toward a double click.
        const clientX = (window.spot = (window.spot ?? 0) + 100);
        for (const [timeStamp, detail] of list) {
          button.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, pointerType: type }));
          const click = new MouseEvent('click', { bubbles: true, cancelable: true, detail, clientX });
          button.dispatchEvent(Object.defineProperty(click, 'timeStamp', { value: timeStamp }));
          await new Promise((done) => setTimeout(done));
          while (button.ariaDisabled) await new Promise(requestAnimationFrame);
        }
      },
      [pointerType, presses],
    );

  // prettier-ignore
  test.each([
    ['a click, and at once a double click, are two presses', 'mouse', [[1000, 1], [1100, 1], [1150, 2]], 2],
    ['a triple click is one press', 'mouse', [[1000, 1], [1100, 2], [1200, 3]], 1],
    ['a double tap that the browser does not count is one press', 'touch', [[1000, 1], [1200, 1]], 1],
    ['two unhurried taps are two presses', 'touch', [[1000, 1], [1500, 1]], 2],
  ])('%s', async (_, pointerType, presses, expected) => {
    await harness.showScene({ layout: CLASH, offline: true });
    await dispatchPlayClicks(pointerType, presses);
    expect(await harness.getSentMoves()).toHaveLength(expected);
  });

  test("a press during a bot's pause shows its move and makes none", async () => {
    await harness.showScene({ layout: {}, opponent: 'bot' });
    const seen = await harness.page.evaluate(async () => {
      const cards = [];
      for (let press = 0; press < 2; press++) {
        document.querySelector<HTMLElement>('[data-hint="play"]')?.click();
        await new Promise((done) => setTimeout(done));
        cards.push(document.querySelectorAll('[data-hint="their-cards"] button').length);
      }
      return cards;
    });
    expect([seen, await harness.getSentMoves()]).toEqual([[0, 1], [{ type: 'play' }]]);
  });

  test('a pass while over warns first, and the focus lands on the safe answer', async () => {
    await harness.showScene({ layout: { event: 'diversion', rebels: { ready: ['yoda'] } } });
    await harness.getByHint('pass').press('Enter');
    await waitForValue(getDockText).toContain('You are over the objective');
    await waitForValue(async () => [await harness.getSentMoves(), await getFocusedHint()]).toEqual([
      [],
      'cancel',
    ]);
    await harness.getByHint('confirm').press('Enter');
    expect(await harness.getSentMoves()).toEqual([{ type: 'pass' }]);
  });

  test.each([
    ['support', ['yoda'], 'Over by 1'],
    ['assault', ['yoda'], 'Over by 3 with +2'],
    ['assault', ['rebels-force-4'], 'Over by 1 with +2'],
  ])('under %s, the gauge says how much must go from %s', async (strategy, ready, note) => {
    await harness.showScene({ layout: { event: 'diversion', rebels: { ready, strategy } } });
    await waitForValue(() => harness.page.locator('[data-over] .table-gauge__note').textContent()).toBe(note);
  });

  test('a double click does not press what the first half opened, but both halves reach a plain button', async () => {
    await harness.showScene({ layout: CLASH });
    await harness.getByHint('settings').dblclick();
    await waitForValue(() => harness.page.getByRole('dialog').count()).toBe(1);
    const odds = harness.page.getByLabel('chance of going over');
    await harness.page.getByText('chance of going over').dblclick();
    await waitForValue(() => odds.isChecked()).toBe(true);
    await harness.page.getByText('chance of going over').click();
    await waitForValue(() => odds.isChecked()).toBe(false);
    await odds.check();
  });

  test('what is not allowed says why, and a banned power warns', async () => {
    await harness.showScene({
      layout: {
        ...CROWDED,
        rebels: { ...CROWDED.rebels, ready: ['han', 'luke', 'leia', 'lando'], influence: 0 },
      },
    });
    await harness.getByHint('play').press('Enter');
    await waitForValue(getDockText).toContain('Your slots are full');
    await harness.getCard('yoda').click();
    await waitForValue(getDockText).toContain('you have none');
    await harness.getCard('han').click();
    await waitForValue(getDockText).toMatch(/bans this power.*Use anyway/s);
    expect(await harness.getSentMoves()).toEqual([]);
  });

  test('a move that is refused can be made again', async () => {
    await harness.showScene({ layout: CLASH, offline: true });
    await harness.getByHint('play').press('Enter');
    await harness.page.getByText('did not go through').waitFor();
    await harness.getByHint('play').press('Enter');
    expect(await harness.getSentMoves()).toHaveLength(2);
  });

  test('the odds stand beside Play, and can be switched off', async () => {
    await harness.showScene({
      layout: {
        event: 'diversion',
        rebels: { ready: ['rebels-force-2'], deck: ['rebels-force-3', 'luke', 'han', 'yoda'] },
      },
    });
    await waitForValue(() => harness.getByHint('play').innerText()).toContain('75%');
    await harness.getByHint('settings').click();
    await harness.page.getByLabel('chance of going over').uncheck();
    await waitForValue(async () => [
      await harness.getByHint('odds').count(),
      await harness.getByHint('play').innerText(),
    ]).toEqual([0, 'Play a card']);
  });

  test.each([
    ['rebels', true, false],
    ['spectator', false, false],
    ['open', true, true],
  ] as const)('a screen reader hears the table as %s knows it', async (viewer, rebels, empire) => {
    await harness.showScene({ layout: CLASH, viewer });
    await harness.page.getByRole('button', { name: 'Read out the table' }).press('Enter');
    const text = (await harness.getByHint('summary').textContent()) ?? '';
    expect(text).toContain('IG-88, exhausted, worth 1');
    expect([text.includes('Strategy: Direct Assault'), text.includes('Strategy: Deception')]).toEqual([
      rebels,
      empire,
    ]);
    await waitForValue(() => harness.getByHint('play').count()).toBe(viewer === 'rebels' ? 1 : 0);
  });

  test('hover, focus and a long press enlarge a card, and a long press is no move', async () => {
    await harness.showScene({ layout: CROWDED });
    const getZoomedCard = (text: string) => harness.page.locator('.table-zoom', { hasText: text });
    await harness.getCard('vader').hover();
    await getZoomedCard('Darth Vader').waitFor();
    await harness.page.keyboard.press('Escape');
    await getZoomedCard('Darth Vader').waitFor({ state: 'detached' });
    await harness.getCard('boba').focus();
    await getZoomedCard('Boba Fett').locator('.card:not(.card--exhausted)').waitFor();

    const phone = await openTableHarness(browser, 'en', PHONE);
    await phone.showScene({
      layout: CROWDED,
      moves: [['rebels', { type: 'use', card: 'rebels-military-2' }]],
    });
    const box = await phone.getCard('vader').boundingBox();
    const touch = await phone.context.newCDPSession(phone.page);
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: (box?.x ?? 0) + 20, y: (box?.y ?? 0) + 20 }],
    });
    await phone.page.locator('.table-zoom').waitFor();
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await phone.page.locator('.table-zoom').waitFor({ state: 'detached' });
    await phone.getCard('jabba').tap();
    expect(await phone.getSentMoves()).toEqual([{ type: 'choose', cards: ['jabba'] }]);
    await phone.context.close();
  });

  test.each([
    ['no-preference', ['table-ghost', 'table-mark', 'table-row__card table-cell', 'table-trail']],
    ['reduce', []],
  ] as const)('with motion set to %s, a power animates %j', async (reducedMotion, expected) => {
    await harness.page.emulateMedia({ reducedMotion });
    await harness.showScene({
      layout: CROWDED,
      moves: [['rebels', { type: 'use', card: 'rebels-military-2' }]],
    });
    const animated = await harness.page.evaluateHandle(() => {
      const names = new Set<string>();
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...args) {
        names.add(this.className);
        return animate.apply(this, args);
      };
      return names;
    });
    await harness.getCard('vader').press('Enter');
    await harness.getCard('vader').waitFor({ state: 'detached' });
    await waitForValue(() => animated.evaluate((names) => [...names].sort())).toEqual(expected);
  });
});
