import { resample, createSeededRandom, viewFor, type GameState } from '@evr/game';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { encodeMatch } from '../../packages/client/src/features/device-matches/serialization.ts';
import { KEY_PREFIX } from '../../packages/client/src/features/device-matches/storage.ts';
import {
  AGAINST_BOT,
  playRandomMatch,
  createSeededMatch,
  TWO_PLAYERS,
} from '../../packages/client/src/features/device-matches/testing/matches.ts';
import {
  getAxeViolations,
  describeInBrowser,
  launchBrowser,
  createVisitor,
  PHONE,
  waitForIdle,
  type Visitor,
} from '../testing/browser.ts';
import { waitForValue } from '../testing/wait-for-value.ts';
import { startSite } from '../testing/site.ts';
import { getMatchId } from '../testing/browser-fixture.ts';
import { moveByClicks, waitForPrompt } from '../testing/table-driver.ts';

const getStoredText = (page: Page) =>
  page.evaluate((key) => localStorage.getItem(key), KEY_PREFIX + getMatchId(page));
const getStoredMatch = async (page: Page) => JSON.parse(await getStoredText(page)).match;
const clickButton = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const waitForHeading = (page: Page, name: string) => page.getByRole('heading', { name }).waitFor();

async function playUntil(page: Page, predicate: (state: GameState) => boolean) {
  for (await waitForPrompt(page); !predicate((await getStoredMatch(page)).state); await waitForPrompt(page)) {
    await moveByClicks(page);
  }
}

/** Removes the strategy strips: each lists all five strategies and marks only the discarded ones, which are public. */
const getMarkupWithoutStrategies = (page) =>
  page.locator('main').evaluate((main) => {
    const copy = main.cloneNode(true);
    for (const strip of copy.querySelectorAll('.table-strategies')) strip.remove();
    return copy.innerHTML;
  });

describeInBrowser('playing on this device', () => {
  let browser: Browser;
  let site: Awaited<ReturnType<typeof startSite>>;
  let visitor: Visitor;

  beforeAll(async () => {
    [site, browser] = await Promise.all([startSite(), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser.close(), site.stop()]));
  afterEach(() => visitor.context.close());

  /** Opens /local at phone size with `text` as the saved match in localStorage. */
  async function openLocalPage(text: string | null, options: BrowserContextOptions = {}) {
    const localStorage =
      text === null ? [] : [{ name: KEY_PREFIX + createSeededMatch(AGAINST_BOT).id, value: text }];
    const storageState = { cookies: [], origins: [{ origin: site.url, localStorage }] };
    visitor = await createVisitor(browser, { ...PHONE, storageState, ...options });
    await visitor.page.goto(`${site.url}/local`);
    return visitor.page;
  }

  test('a match against the computer outlasts a reload and another match, and becomes a replay', async () => {
    const page = await openLocalPage(encodeMatch(createSeededMatch(AGAINST_BOT)));
    await playUntil(page, ({ sides }) => sides.rebels.inPlay.length > 0);
    await waitForIdle(page);
    const [before, cards] = [
      await getStoredText(page),
      await page.locator('[data-hint="my-cards"]').innerText(),
    ];
    await page.reload();
    await waitForPrompt(page);
    await waitForValue(async () => [
      await getStoredText(page),
      await page.locator('[data-hint="my-cards"]').innerText(),
    ]).toEqual([before, cards]);
    await waitForValue(() => page.locator('[data-hint="their-panel"] .tag').isVisible()).toBe(true);

    await page.goto(`${site.url}/local?hotseat`);
    await page.locator('.local-cover').waitFor();
    await page.goto(site.url);
    await page.getByRole('link', { name: /Computer \(Easy\).*Resume/ }).click();
    await waitForPrompt(page);
    await waitForValue(() => getStoredText(page)).toBe(before);

    await page.locator('.table-top button').first().click();
    expect(await getAxeViolations(page)).toEqual([]);
    await clickButton(page, 'Resign');
    await clickButton(page, 'Resign');
    await waitForHeading(page, 'Defeat');
    await page.getByRole('link', { name: 'Watch the replay' }).click();
    await page.waitForURL('**/replay/local-*as=rebels');
    await page.locator('.table').waitFor();
    expect(visitor.errors).toEqual([]);
  });

  test('a damaged entry is reported, and kept until the player gives it up', async () => {
    const page = await openLocalPage('{"formatVersion":1,');
    await page.getByRole('alert').getByText('A saved match is damaged').waitFor();
    expect(await getAxeViolations(page)).toEqual([]);
    await page.getByRole('radio', { name: 'Medium', exact: true }).check();
    await page.getByText('More settings').click();
    await page.getByRole('radio', { name: 'Empire' }).check();
    await clickButton(page, 'Start the match');
    await waitForPrompt(page);
    expect((await getStoredMatch(page)).bot).toEqual({ side: 'rebels', level: 'medium' });
    await page.goto(`${site.url}/local?new`);
    await clickButton(page, 'Remove it');
    await page.getByText('No connection needed').waitFor();
  });

  test('the page under a cover is the same whatever the secrets are', async () => {
    const match = playRandomMatch(TWO_PLAYERS).find(
      ({ state }) => state.round === 2 && state.phase === 'clash',
    );
    const other = resample(viewFor(match.state, 'spectator'), 'spectator', createSeededRandom(2));
    const pages = [];
    for (const state of [match.state, other]) {
      await visitor?.context.close();
      const page = await openLocalPage(encodeMatch({ ...match, state }));
      await page.locator('.local-cover').waitFor();
      const getMarkup = async () => {
        await waitForIdle(page);
        return page.locator('main').evaluate((main) => main.innerHTML.replace(/_r_\w+?_/g, ''));
      };
      const covered = await getMarkup();
      await page.locator('[data-hint="lift"]').click();
      await waitForPrompt(page);
      pages.push({ covered, lifted: await getMarkup() });
    }
    expect(pages[0].covered).toBe(pages[1].covered);
    expect(pages[0].lifted).not.toBe(pages[1].lifted);
  });

  test('two people hand over, play the Clash side by side, and both learn the result', async () => {
    const page = await openLocalPage(
      encodeMatch(playRandomMatch(TWO_PLAYERS).find(({ state }) => state.round === 1)),
    );
    for (const [side, strategy] of [
      ['Empire', 'deception'],
      ['Rebels', 'bureaucracy'],
    ]) {
      await page.locator('.local-cover').waitFor();
      expect(await getMarkupWithoutStrategies(page)).not.toMatch(/deception/i);
      await clickButton(page, `I play the ${side}`);
      await page.locator(`button[data-card="${strategy}"]`).click();
      await page.locator('[data-hint="confirm"]').click();
    }
    const offered = page.locator('[data-hint="open-clash"], .table[data-phase="clash"][data-question]');
    await offered.waitFor();
    if (!(await page.locator('.local-cover').isVisible())) await page.locator('[data-hint="play"]').click();
    await page.locator('.local-cover').waitFor();
    expect(await getAxeViolations(page)).toEqual([]);
    await clickButton(page, 'Play the Clash side by side');

    await clickButton(page, 'My secrets');
    await page.locator('[data-hint="lift"]').click();
    await page.getByRole('button', { name: 'Hide my secrets' }).waitFor();
    await waitForValue(() => getMarkupWithoutStrategies(page)).toMatch(/deception|bureaucracy/i);
    await clickButton(page, 'Hide my secrets');
    expect(await getMarkupWithoutStrategies(page)).not.toMatch(/deception|bureaucracy/i);
    await page.locator('[data-hint="play"]').click();

    for (
      let { state } = await getStoredMatch(page);
      state.round === 1;
      { state } = await getStoredMatch(page)
    ) {
      await page.locator(`.table[data-question]:has(.local-turn[data-side="${state.turn}"])`).waitFor();
      expect(await getMarkupWithoutStrategies(page)).not.toMatch(/deception|bureaucracy/i);
      await page
        .locator(`[data-hint="${state.sides[state.turn].inPlay.length > 0 ? 'pass' : 'play'}"]`)
        .click();
    }
    await page.reload();
    await clickButton(page, 'Reveal the strategies');
    await page.locator('[data-hint="skip"]').click();
    await page.locator('[data-hint="continue"]').click();
    await page.locator('.local-cover').getByText('won the round').waitFor();
    expect(visitor.errors).toEqual([]);
  });
});
