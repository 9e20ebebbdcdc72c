import { readMessages } from '@evr/i18n/node';
import { LAYOUT_LANGUAGE } from './testing/languages.ts';
import { CARDS, EVENT_IDS, STRATEGIES } from '@evr/game';
import {
  getAxeViolations,
  describeInBrowser,
  DESKTOP,
  launchBrowser,
  createVisitor,
} from './testing/browser.ts';
import { waitForValue } from './testing/wait-for-value.ts';
import { startSite } from './testing/site.ts';

const SMALL_PHONE = { viewport: { width: 320, height: 568 } };

/** Runs in the page. Returns the texts that overflow their card when each card is `width` px wide. */
function findOverflowingText(width) {
  const overflows = [];
  const cards = document.querySelectorAll<HTMLElement>('.card, .event-card');
  for (const card of cards) card.style.width = `${card.matches('.card') ? width : width * 2}px`;
  for (const card of cards) {
    const inner = card.getBoundingClientRect();
    for (const words of card.querySelectorAll(
      '.card__name, .card__rules, .event-card__text, .event-card__figures',
    )) {
      const box = words.getBoundingClientRect();
      const range = document.createRange();
      range.selectNodeContents(words);
      const textBox = range.getBoundingClientRect();
      const fits =
        textBox.left >= inner.left && textBox.right <= inner.right && textBox.height <= box.height + 2;
      if (box.height > 0 && !fits) overflows.push(`${width}: ${words.textContent}`);
    }
  }
  for (const card of cards) card.style.width = '';
  return overflows;
}

describeInBrowser('the rules and the gallery', () => {
  let site, browser;
  beforeAll(async () => ([site, browser] = await Promise.all([startSite(), launchBrowser()])));
  afterAll(() => Promise.all([browser?.close(), site?.stop()]));

  describe.each([
    ['en-GB', DESKTOP, 'Next'],
    [LAYOUT_LANGUAGE, SMALL_PHONE, readMessages(LAYOUT_LANGUAGE)['gallery.next']],
  ])('in %s', (locale, device, next) => {
    let visitor, page;
    beforeAll(async () => {
      visitor = await createVisitor(browser, { locale, ...device });
      page = visitor.page;
    });
    afterAll(() => visitor.context.close());
    afterEach(() => expect(visitor.errors).toEqual([]));

    const getHorizontalOverflow = () =>
      page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

    test('the rules fit the screen and pass axe', async () => {
      await page.goto(`${site.url}/rules`);
      await page.locator('.learn summary').first().click();
      await waitForValue(() => page.locator('.learn details[open] p').isVisible()).toBe(true);
      await waitForValue(getHorizontalOverflow).toBeLessThanOrEqual(0);
      expect(await getAxeViolations(page)).toEqual([]);
    });

    test('the gallery shows every card, and its words fit at every size', async () => {
      await page.goto(`${site.url}/cards`);
      const hasOverflowingTab = () =>
        [...document.querySelectorAll('.segmented label > span')].some(
          (tab) => tab.scrollWidth > tab.clientWidth,
        );
      await page.locator('.card-grid').first().waitFor();
      await waitForValue(() => page.evaluate(hasOverflowingTab)).toBe(false);
      let shown = 0;
      for (const part of ['empire', 'rebels', 'events', 'strategies']) {
        await page.locator(`.learn label:has([value=${part}])`).click();
        await page.locator(`.learn[aria-busy=false]:has([value=${part}]:checked)`).waitFor();
        await page.evaluate(() => document.fonts.ready);
        shown += await page.locator('.card-grid button').count();
        for (const width of [50, 70, 104, 130, 176])
          await waitForValue(() => page.evaluate(findOverflowingText, width)).toEqual([]);
        await waitForValue(getHorizontalOverflow).toBeLessThanOrEqual(0);
      }
      expect(shown).toBe(CARDS.length + STRATEGIES.length + EVENT_IDS.length);
      expect(await getAxeViolations(page)).toEqual([]);
    });

    test('a card can be enlarged, and the reader can leaf on from it', async () => {
      await page.goto(`${site.url}/cards`);
      await page.getByRole('button', { name: /Boba Fett/ }).click();
      await page.getByRole('dialog', { name: 'Boba Fett' }).getByRole('button', { name: next }).click();
      await page.getByRole('dialog', { name: 'IG-88' }).waitFor();
      expect(await getAxeViolations(page)).toEqual([]);
      await page.keyboard.press('Escape');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    });
  });
});
