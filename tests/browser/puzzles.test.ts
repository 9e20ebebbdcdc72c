import { parseLines } from '@evr/bots/puzzles';
import { readFileSync } from 'node:fs';
import { getDailyPuzzleId } from '../../packages/client/src/features/puzzles/selection.ts';
import { toDay } from '../../packages/client/src/features/puzzles/days.ts';
import { TestClient } from '../../packages/server/src/testing/client.ts';
import { PACKS_DIRECTORY } from '../../tools/puzzles/collection.ts';
import { getAxeViolations, describeInBrowser } from '../testing/browser.ts';
import { waitForValue } from '../testing/wait-for-value.ts';
import { makeMove, PUZZLES, getSolution, solvePuzzle } from '../testing/puzzle-driver.ts';
import { getButton, getLink, NETWORK_ERRORS, useBrowserFixture } from '../testing/browser-fixture.ts';

const index = parseLines(readFileSync(`${PACKS_DIRECTORY}/index.jsonl`, 'utf8'));
const getDailyId = (day: number) => getDailyPuzzleId(index, toDay(new Date(2027, 2, day)));
const [FIRST, SECOND] = PUZZLES.filter(({ rating }) => rating < 700).map(({ id }) => id);

async function playMistake(page, id: number) {
  await makeMove(page, getSolution(id)[0].moves.find(({ grade }) => grade === 'mistake').move);
  await page.locator('.puzzle[data-status=missed]').waitFor();
  // If the mistake ends the round, its verdict replaces the notice.
  const notice = page.getByText(/^(The puzzle stops here|Här tar det stopp)$/);
  await notice.or(page.locator('[data-hint=continue]')).waitFor();
}

describeInBrowser('puzzles', () => {
  const fixture = useBrowserFixture();

  test('offline, a guest fails and solves the daily puzzle, and keeps a streak into summer time', async () => {
    fixture.expectedErrors = NETWORK_ERRORS;
    const page = await fixture.openPage(null, { serviceWorkers: 'allow', timezoneId: 'Europe/Stockholm' });
    const openPageAtTime = async (time: string, path: string) => {
      await page.clock.setSystemTime(time);
      await page.goto(fixture.site.url + path);
    };
    await page.goto(`${fixture.site.url}/rules`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.context().setOffline(true);

    // The two visits are less than 23 hours apart, and each falls on the previous day in UTC.
    await openPageAtTime('2027-03-28T00:30:00+01:00', '/puzzles/daily');
    await playMistake(page, getDailyId(28));
    expect(await getAxeViolations(page)).toEqual([]);
    await page.getByRole('button', { name: 'See why' }).click();
    await page.locator('.why-choices [data-grade=mistake] .hint').waitFor();
    expect(await page.locator('.why-choices li').count()).toBe(1);
    await page.getByRole('dialog').getByRole('button', { name: 'Try again' }).click();
    const first = await solvePuzzle(page, getDailyId(28));
    await waitForValue(() => first.getByLabel('Streak: 1 day').inputValue()).toBe(
      `🟥🟩 🔥1 Empire vs. Rebellion, daily puzzle 2027-03-28 ${fixture.site.url}/puzzles/daily`,
    );
    await first.locator('.why-standing [data-down]').waitFor();
    expect(await getAxeViolations(page)).toEqual([]);

    await page.reload();
    await page.getByRole('button', { name: 'Share your result' }).click();
    await page.getByLabel('Streak: 1 day').waitFor();

    await openPageAtTime('2027-03-29T00:10:00+02:00', '/');
    await getLink(page, /Keep your streak of 1 day going/).click();
    await (await solvePuzzle(page, getDailyId(29))).getByLabel('Streak: 2 days in a row').waitFor();

    await openPageAtTime('2027-03-31T00:10:00+02:00', '/puzzles');
    await getLink(page, /Solve it to start a streak/).waitFor();
    await page.getByText('2 solved', { exact: true }).waitFor();
  });

  test('a solved puzzle opens on the analysis board, which works offline and keeps its variations in its link', async () => {
    fixture.expectedErrors = NETWORK_ERRORS;
    const page = await fixture.openPage(`/puzzles/${FIRST}`, { serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await solvePuzzle(page, FIRST);
    await getButton(page, 'Analyse').click();
    await page.locator('.analysis').waitFor();
    await page.goBack();
    await page.locator('.puzzle[data-status=solved]').waitFor();
    await page.goForward();
    await page.getByRole('heading', { name: 'What each side believes' }).scrollIntoViewIfNeeded();
    await page.context().setOffline(true);
    expect(await getAxeViolations(page)).toEqual([]);

    await page.locator('.analysis-move:not([aria-current])').last().click();
    await page.getByRole('radio', { name: 'Variations' }).check();
    await page.getByRole('textbox').fill('<b>Too greedy</b>');
    await page.reload();
    await page.getByRole('radio', { name: 'Variations' }).check();
    await page.locator('.analysis-line .analysis-line', { hasText: '<b>Too greedy</b>' }).waitFor();

    await getButton(page, 'Share').click();
    const url = await page.getByLabel('Link to this analysis').inputValue();
    await page.goto(url.slice(0, -8));
    await page.getByText('The link is cut off or damaged.').waitFor();
    await page.goto(url);
    await page.locator('.analysis-engine', { hasText: '<b>Too greedy</b>' }).waitFor();

    await getButton(page, 'Menu').click();
    await getButton(page, 'Set up a position').click();
    await page.getByLabel('Influence').first().waitFor();
    await page.goBack();
    await page.locator('.analysis-engine', { hasText: 'Too greedy' }).waitFor();
    await getButton(page, 'Menu').click();
    await getButton(page, 'Set up a position').click();
    await page.getByLabel('Influence').first().selectOption('16');
    await page.getByLabel('Influence').last().selectOption('3');
    await page.getByText('The sides have 19 influence together, but the game has only 16.').waitFor();
    await page.getByLabel('Influence').first().selectOption('13');
    await getButton(page, 'Analyse').click();
    await page
      .getByRole('button', { name: /Master plays/ })
      .first()
      .waitFor();
    expect(await page.getByText('Too greedy').count()).toBe(0);
    await page.goBack();
    await page.locator('.analysis-engine', { hasText: 'Too greedy' }).waitFor();
  });

  test('what two devices played apart is on both once they are online, and hidden when one signs out', async () => {
    fixture.expectedErrors = NETWORK_ERRORS;
    const account = await new TestClient(fixture.site.url).post('/accounts', {
      username: 'Ada',
      password: 'a long way round',
    });
    const [phone, laptop] = await Promise.all([
      fixture.openPage(`/puzzles/${FIRST}`, { as: account }),
      fixture.openPage(`/puzzles/${SECOND}`, { as: account, locale: 'sv-SE' }),
    ]);
    for (const page of [phone, laptop]) await page.route('**/api/progress', (route) => route.abort());
    await solvePuzzle(phone, FIRST);
    await playMistake(laptop, SECOND);

    await laptop.unroute('**/api/progress');
    await laptop.goto(`${fixture.site.url}/puzzles`);
    await phone.unroute('**/api/progress');
    const fetchProgress = () => new TestClient(fixture.site.url, account.token).post('/progress');
    while ((await fetchProgress()).count < 1);
    await phone.goto(`${fixture.site.url}/puzzles`);
    await getLink(phone, `Puzzle ${SECOND}`).waitFor();
    await laptop.reload();
    await laptop.getByText('1 löst', { exact: true }).waitFor();
    const getDisplayedRating = (page) => page.locator('.puzzle-standing strong').textContent();
    await waitForValue(() => getDisplayedRating(laptop)).toBe(await getDisplayedRating(phone));
    expect(await getAxeViolations(laptop)).toEqual([]);

    await laptop.context().clearCookies();
    await laptop.evaluate(() => localStorage.removeItem('evr.session'));
    await laptop.reload();
    await getLink(laptop, 'Din första kluring').click();
    await getButton(laptop, 'Visa lösningen').waitFor();
    await laptop.goto(`${fixture.site.url}/puzzles/99999`);
    await laptop.getByText(/Det finns ingen kluring/).waitFor();
  });
});
