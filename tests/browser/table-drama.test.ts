import type { Browser } from 'playwright-core';
import { describeInBrowser, launchBrowser, PHONE } from '../testing/browser.ts';
import { waitForValue } from '../testing/wait-for-value.ts';
import { openTableHarness, type TableHarness } from '../testing/table-harness.ts';

const PASS = { type: 'pass' } as const;

/** The Rebels' Deception takes three points from the Empire's higher total. */
const createDeceptionScene = (vp: number) => ({
  layout: {
    event: 'battle-of-hoth',
    turn: 'empire',
    empire: { ready: ['vader', 'empire-recon-5'], strategy: 'assault' },
    rebels: { ready: ['luke', 'rebels-force-3'], strategy: 'deception', vp },
  },
  moves: [['empire', PASS]],
});

describeInBrowser("the table's big moments", () => {
  let browser: Browser;
  let harness: TableHarness;
  beforeAll(async () => {
    browser = await launchBrowser();
    harness = await openTableHarness(browser, 'en', PHONE);
    await harness.page.evaluate(() => {
      window.buzzes = [];
      navigator.vibrate = (pattern) => window.buzzes.push(pattern) > 0;
    });
  });
  afterEach(() => expect(harness.errors).toEqual([]));
  afterAll(() => browser.close());

  const getText = (selector: string) => harness.page.locator(selector).textContent();
  const takeVibrations = () => harness.page.evaluate(() => window.buzzes.splice(0));

  test.each([
    ['rebels', 'Match point: you', 'Round stolen!', 'victory', 'You took 3 points.'],
    ['empire', 'Match point: Red Five', 'Deceived!', 'defeat', 'Red Five took 3 points.'],
  ])(
    'a Deception at match point, as the %s see it',
    async (viewer, marker, verdict, expectedOutcome, turn) => {
      await harness.showScene({ ...createDeceptionScene(4), viewer });
      await waitForValue(() => getText('.table-match-point')).toBe(marker);
      const card = await harness.getCard('luke').elementHandle();
      await harness.applyMove('rebels', PASS);
      await harness.getByHint('skip').press('Enter');
      await waitForValue(() => getText('.table-scoreboard__verdict b')).toBe(verdict);
      // The winner's card is the original DOM element, and no other element covers it.
      const uncovered = await card.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
      expect(uncovered).toBe(true);
      await harness.getByHint('continue').press('Enter');
      await waitForValue(() => harness.getByHint('result').getAttribute('data-fate')).toBe(expectedOutcome);
      await waitForValue(() => getText('[data-hint=turning-point]')).toContain(
        `Battle of HothDeception turned it. ${turn}`,
      );
      await waitForValue(() => harness.page.locator('[data-character]').count()).toBeGreaterThan(0);
      expect((await takeVibrations()).length).toBeGreaterThan(1);
    },
  );

  test('the settings outlast the table: a quick round goes on by itself, unfelt, and with no motion', async () => {
    await harness.showScene(createDeceptionScene(0));
    await harness.getByHint('settings').press('Enter');
    await harness.page.getByLabel('Vibration').uncheck();
    await takeVibrations();
    await harness.page.getByLabel('Go on by itself').check();
    await harness.page.getByRole('radio', { name: 'Quick' }).check();
    await harness.showScene(createDeceptionScene(0));
    await harness.page.clock.install();
    await harness.page.clock.pauseAt(Date.now() + 60_000);
    await harness.applyMove('rebels', PASS);
    const twist = harness.page.locator('.table-twist');
    while ((await twist.count()) === 0) await harness.page.clock.runFor(250);
    await waitForValue(() => twist.textContent()).toBe('Deception!You stole the round');
    await waitForValue(() => harness.page.evaluate(() => document.getAnimations().length)).toBe(0);
    // At normal speed, a Deception pauses the table for 2.2 s and a verdict for 3 s.
    await harness.page.clock.runFor(1100);
    await harness.getByHint('continue').waitFor();
    await harness.page.clock.runFor(1700);
    await harness.getByHint('continue').waitFor({ state: 'detached' });
    expect(await takeVibrations()).toEqual([]);
  });
});
