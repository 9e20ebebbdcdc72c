import { chooseMove, chooseQuickMove } from '@evr/bots';
import { hasCapacity, createSeededRandom, getTotal, viewFor, getWaitingSides } from '@evr/game';
import { encodeMatch } from '../../packages/client/src/features/device-matches/serialization.ts';
import {
  startMatch,
  applyMove,
  applyResignation,
} from '../../packages/client/src/features/device-matches/match.ts';
import { KEY_PREFIX } from '../../packages/client/src/features/device-matches/storage.ts';
import {
  AGAINST_BOT,
  createSeededMatch,
} from '../../packages/client/src/features/device-matches/testing/matches.ts';
import { createBotRequest } from '../../packages/client/src/pages/local/bot/bot-request.ts';

import { getAxeViolations, describeInBrowser, waitForIdle } from '../testing/browser.ts';
import { waitForValue } from '../testing/wait-for-value.ts';
import { findLayoutErrors } from '../testing/layout-errors.ts';
import { TestClient } from '../testing/site.ts';
import { getButton, getLink, NETWORK_ERRORS, useBrowserFixture } from '../testing/browser-fixture.ts';
import { moveByClicks, playToEnd, waitForPrompt } from '../testing/table-driver.ts';

/** Creates a match against the first campaign opponent in which `side` wins by passing. */
function createMatchAtMatchPoint(side, id, predicate: (state) => boolean = () => true) {
  for (let seed = 1; ; seed++) {
    let match = { ...createSeededMatch({ ...AGAINST_BOT, style: 'reckless', side }, seed), id };
    for (let [mover] = getWaitingSides(match.state); mover; [mover] = getWaitingSides(match.state)) {
      const random = createSeededRandom(match.steps.length);
      const move =
        mover === side
          ? chooseQuickMove(viewFor(match.state, side), side, random)
          : chooseMove({ ...createBotRequest(match, match.bot), random });
      const next = applyMove(match, mover, move);
      if (mover === side && next.state.result?.winner === side && predicate(match.state)) return match;
      match = next;
    }
  }
}

async function resumeMatch(page, match) {
  await page.evaluate((entry) => localStorage.setItem(...entry), [KEY_PREFIX + match.id, encodeMatch(match)]);
  await page.goto(new URL(`/local/${match.id}`, page.url()).href);
  await waitForPrompt(page);
}

async function passAndWin(page) {
  await page.locator('[data-hint="pass"]').click();
  await playToEnd(page);
  await page.getByRole('heading', { name: 'Victory' }).waitFor();
}

/** A document on the site's origin, for writing to its storage without loading the app. */
const BLANK_PATH = '/favicon.svg';

const getStarsLabel = (page, name) => getLink(page, name).getByRole('img').getAttribute('aria-label');

describeInBrowser('playing alone', () => {
  const fixture = useBrowserFixture();

  test('the first opponent is beaten offline, and two devices end up with both their stars and matches', async () => {
    fixture.expectedErrors = NETWORK_ERRORS;
    const account = await new TestClient(fixture.site.url).post('/accounts', {
      username: 'solitaire',
      password: 'a long enough phrase',
    });
    const phone = await fixture.openPage('/', { as: account, serviceWorkers: 'allow' });
    const laptop = await fixture.openPage('/campaign/empire', { as: account, locale: 'sv' });
    await laptop.getByRole('heading', { name: 'Wicket' }).waitFor();
    expect(await getAxeViolations(laptop)).toEqual([]);
    const other = createMatchAtMatchPoint('empire', 'bbbbbbbbbbbb');
    await resumeMatch(laptop, other);
    await phone.waitForFunction(() => navigator.serviceWorker.controller);
    await fixture.site.kill();

    await phone.reload();
    await getLink(phone, /Trooper TK-421/).press('Enter');
    await getButton(phone, 'Start the match').press('Enter');
    await waitForPrompt(phone);
    await moveByClicks(phone);
    await phone.locator('.table[data-phase=planning]').waitFor();
    await resumeMatch(phone, createMatchAtMatchPoint('rebels', 'aaaaaaaaaaaa'));
    await passAndWin(phone);
    expect(await getAxeViolations(phone)).toEqual([]);
    await getLink(phone, 'Next opponent').click();
    await phone.getByRole('heading', { name: 'Admiral Piett' }).waitFor();
    await getButton(phone, 'Start the match').waitFor();

    await fixture.site.start();
    await laptop.locator('[data-hint="pass"]').click();
    await Promise.all([laptop.waitForResponse('**/api/progress'), playToEnd(laptop)]);
    await phone.goto(`${fixture.site.url}/campaign/empire`);
    await phone.getByRole('heading', { name: 'R2-D2 and C-3PO' }).waitFor();
    await waitForValue(() => getStarsLabel(phone, /Wicket/)).toMatch(/^[123] of 3/);
    await laptop.goto(`${fixture.site.url}/history`);
    await getLink(laptop, /Soldat TK-421.*Vinst/).waitFor();
    await getLink(laptop, /Wicket.*Vinst/).waitFor();
    expect(await getAxeViolations(laptop)).toEqual([]);
    await getLink(laptop, 'Insikter').press('Enter');
    await laptop.getByText('Du har vunnit 2 av 2 matcher. Det är för få').waitFor();
    expect(await getAxeViolations(laptop)).toEqual([]);
  });

  test('a match in which a simpler bot had to stand in says so, and earns no stars', async () => {
    fixture.expectedErrors = /broken/;
    const page = await fixture.openPage(BLANK_PATH);
    await page
      .context()
      .route('**/assets/bot-worker-*', (route) =>
        route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("broken")' }),
      );
    const match = createMatchAtMatchPoint('rebels', 'dddddddddddd');
    await resumeMatch(page, createSeededMatch(match.setup));
    await page.getByText('so this match earns no stars').waitFor();
    await resumeMatch(page, { ...match, standIn: true });
    await passAndWin(page);
    await page.getByText('so this match earns no stars').waitFor();
    await getLink(page, 'To the campaign').click();
    await waitForValue(() => getStarsLabel(page, /Trooper/)).toBe('0 of 3 stars');
    await page.goto(`${fixture.site.url}/history`);
    await getLink(page, /Trooper.*With stand-in moves/).waitFor();
  });

  test('a hint and a take-back cost the stars, and the match is shared and played on from', async () => {
    const page = await fixture.openPage('/', { viewport: { width: 320, height: 568 } });
    await waitForIdle(page);
    const { y, height } = await getLink(page, /Learn to play/).boundingBox();
    expect(y + height).toBeLessThan(568);

    const match = createMatchAtMatchPoint('rebels', 'cccccccccccc');
    await resumeMatch(page, match);
    await getButton(page, 'Match menu').click();
    await getButton(page, 'Hint').click();
    await getButton(page, 'Yes, practise').click();
    await page.getByRole('group', { name: 'Practice match' }).getByText(/^Pass/).waitFor();
    await waitForIdle(page);
    expect(await page.evaluate(findLayoutErrors, { width: 320, height: 568 })).toEqual([]);
    await getButton(page, 'Take back').click();
    const getSavedSteps = () =>
      page.evaluate((key) => JSON.parse(localStorage.getItem(key)).match.steps, KEY_PREFIX + match.id);
    await waitForValue(getSavedSteps).toHaveLength(
      match.steps.findLastIndex(({ side }) => side === 'rebels'),
    );
    await resumeMatch(page, { ...match, practice: true });
    await passAndWin(page);
    await getLink(page, 'To the campaign').click();
    await waitForValue(() => getStarsLabel(page, /Trooper/)).toBe('0 of 3 stars');

    await page.goto(`${fixture.site.url}/history`);
    await getLink(page, /Trooper.*Practice.*Won/).click();
    await page.getByRole('slider', { name: 'Place in the match' }).press('End');
    await getButton(page, 'Menu').click();
    expect(await page.getByRole('dialog').innerText()).not.toMatch(/server/i);
    const friend = await fixture.openPage(null);
    await friend.goto(await page.getByLabel('Link to this move').inputValue());
    await friend.locator('.replay-verdict').getByText('won the round').waitFor();

    await getButton(friend, 'Previous move').click();
    await getButton(friend, 'Menu').click();
    await friend.getByLabel('Empire').last().check();
    await friend.getByRole('dialog').getByRole('button', { name: 'Play on from here' }).click();
    await waitForValue(() => friend.getByRole('dialog').getByLabel('Rebels').isChecked()).toBe(true);
    await getButton(friend, 'Start').click();
    await waitForPrompt(friend);
    await waitForValue(() => friend.locator('.table-aside').textContent()).toContain('Round 1');
  });

  test('a blunder in a played-on match is reviewed, and tried again over a reload until it is right', async () => {
    const isDrawUnsafe = (state) =>
      hasCapacity(state, 'rebels') && state.event.objective - getTotal(state.sides.rebels) < 2;
    const { state } = createMatchAtMatchPoint('rebels', 'dddddddddddd', isDrawUnsafe);
    const close = { ...state, sides: { ...state.sides, empire: { ...state.sides.empire, vp: 6 } } };
    const blunder = applyMove(startMatch(AGAINST_BOT, { state: close, past: [] }), 'rebels', {
      type: 'play',
    });
    const page = await fixture.openPage(BLANK_PATH);
    await resumeMatch(page, applyResignation(blunder, 'rebels'));
    await getLink(page, 'Ask the coach').click();
    await getButton(page, 'Learn from your mistakes').press('Enter');
    await page.locator('[data-hint="play"]').press('Enter');
    await page.getByText('That is what you played in the match').waitFor();
    expect(await getAxeViolations(page)).toEqual([]);
    await page.reload();
    await page.locator('[data-hint="pass"]').press('Enter');
    await page.getByText('Well played').waitFor();
    await getButton(page, 'Next').press('Enter');
    await page.getByText('a better move in 1 of 1 position').waitFor();
    await page.reload();
    await page.getByText('a better move in 1 of 1 position').waitFor();
    await page.keyboard.press('Escape');
    await getButton(page, 'Learn from your mistakes').waitFor();
  });
});
