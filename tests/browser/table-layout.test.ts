import { readMessages } from '@evr/i18n/node';
import { mapSides, CARDS, EVENT_IDS } from '@evr/game';
import type { Browser } from 'playwright-core';
import { getAxeViolations, describeInBrowser, launchBrowser } from '../testing/browser.ts';
import { LAYOUT_LANGUAGE } from '../testing/languages.ts';
import { findLayoutErrors, type Screen } from '../testing/layout-errors.ts';
import { CLASH, CROWDED, SCENES } from '../testing/table-scenes.ts';
import { openTableHarness, type TableHarness } from '../testing/table-harness.ts';

const SCREENS: Screen[] = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 390, height: 844 },
  { width: 568, height: 320 },
  { width: 844, height: 390 },
  { width: 768, height: 1024 },
  { width: 1024, height: 600 },
  { width: 1440, height: 900 },
  // The area left for the table on a small phone when the replay's coach panel is open.
  { width: 375, height: 300, scrolls: true },
  // A 1280 by 1024 window at 400% zoom.
  { width: 320, height: 256, scrolls: true },
  { width: 320, height: 568, text: 200, scrolls: true },
  { width: 390, height: 844, text: 200, scrolls: true },
  { width: 1440, height: 900, text: 200, scrolls: true },
];

/** The smallest screen of each layout: upright, low, desktop and stacked. */
const SMALLEST_SCREENS = [SCREENS[0], SCREENS[3], SCREENS[6], SCREENS[10]];

/** Only these scenes are checked on every screen. */
const DENSEST_SCENES = ['characters', 'crowded', 'verdict', 'result'];

/** Checks all `screens` in one `evaluate` call, so the browser does not paint each size. */
function findLayoutErrorsOnScreens(harness: TableHarness, screens: Screen[], label: string) {
  return harness.page.evaluate<string[]>(`(async () => {
    const faults = [];
    for (const screen of ${JSON.stringify(screens)})
      for (const fault of await (${findLayoutErrors})(screen))
        faults.push([${JSON.stringify(label)}, Object.values(screen), fault].join(': '));
    document.querySelector('main').style.cssText = 'height: 100dvh';
    document.documentElement.style.fontSize = '';
    return faults;
  })()`);
}

describeInBrowser("the table's layout", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  describe(`in ${LAYOUT_LANGUAGE}`, () => {
    let harness: TableHarness;
    beforeAll(async () => {
      harness = await openTableHarness(browser, LAYOUT_LANGUAGE, { viewport: { width: 360, height: 640 } });
    });
    afterEach(() => expect(harness.errors).toEqual([]));
    afterAll(() => harness.context.close());

    test('every phase fits each layout and text size', async () => {
      const errors: string[] = [];
      for (const [scene, setUp] of Object.entries(SCENES)) {
        const screens = DENSEST_SCENES.includes(scene) ? SCREENS : SMALLEST_SCREENS;
        await setUp(harness, {});
        await harness.page.mouse.move(0, 0);
        errors.push(...(await findLayoutErrorsOnScreens(harness, screens, scene)));
      }
      expect(errors).toEqual([]);
    });

    test('every power is named and captioned in full, however many cards share the row', async () => {
      const powers = mapSides((side) =>
        CARDS.filter((card) => card.side === side && !/-[345]$/.test(card.id)),
      );
      const errors: string[] = [];
      for (const count of [3, 4, 6]) {
        for (let from = 0; from < powers.empire.length; from += count) {
          const createRow = (side) => ({ ready: powers[side].slice(from, from + count).map(({ id }) => id) });
          await harness.showScene({ layout: { event: 'rebel-uprising', ...mapSides(createRow) } });
          errors.push(
            ...(await findLayoutErrorsOnScreens(harness, [SCREENS[0], SCREENS[2]], `${count} cards`)),
          );
        }
      }
      expect(errors).toEqual([]);
    });

    test('the longest events fit the smallest screens, and a phone has room for a banner too', async () => {
      const messages = readMessages(LAYOUT_LANGUAGE);
      const getLongestEvents = (part) =>
        EVENT_IDS.toSorted(
          (a, b) => messages[`event.${b}.${part}`].length - messages[`event.${a}.${part}`].length,
        ).slice(0, 2);
      const errors: string[] = [];
      for (const event of new Set([...getLongestEvents('name'), ...getLongestEvents('text')])) {
        await harness.showScene({ layout: { event } });
        errors.push(...(await findLayoutErrorsOnScreens(harness, [SCREENS[0], SCREENS[3]], event)));
      }
      await harness.showScene({ layout: CROWDED, banner: messages['match.away'] });
      errors.push(...(await findLayoutErrorsOnScreens(harness, SCREENS.slice(0, 3), 'banner')));
      expect(errors).toEqual([]);
    });
  });

  test('cards take the room that a row has, whatever its capacity, and keep it when exhausted', async () => {
    const harness = await openTableHarness(browser, 'en', { viewport: { width: 390, height: 844 } });
    await harness.showScene({ layout: { ...CLASH, event: 'rebel-uprising' } });
    const widths = await harness.page.$$eval('.table-card__body', (cards) =>
      cards.map((card) => card.offsetWidth),
    );
    expect(widths).toHaveLength(5);
    expect(Math.min(...widths)).toBeGreaterThan(104);
    await harness.context.close();
  });

  test('axe finds nothing in any phase or dialog', async () => {
    const harness = await openTableHarness(browser, 'en', { viewport: { width: 390, height: 844 } });
    const errors: string[] = [];
    const checkAccessibility = async (name: string) =>
      errors.push(...(await getAxeViolations(harness.page)).map((violation) => `${name}: ${violation}`));
    for (const scene of ['strategy', 'targets', 'order', 'verdict', 'result']) {
      await SCENES[scene](harness, {});
      await checkAccessibility(scene);
    }
    await harness.showScene({ layout: CROWDED, moves: [['rebels', { type: 'pass' }]] });
    for (const dialog of ['my-deck', 'their-strategy', 'event', 'log', 'settings']) {
      await harness.getByHint(dialog).press('Enter');
      await harness.page.getByRole('dialog').waitFor();
      await checkAccessibility(dialog);
      await harness.page.keyboard.press('Escape');
    }
    await harness.page.setViewportSize({ width: 1440, height: 900 });
    await checkAccessibility('desktop');
    expect([...errors, ...harness.errors]).toEqual([]);
    await harness.context.close();
  });
});
