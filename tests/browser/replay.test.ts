import { readFileSync } from 'node:fs';
import { computeCommitment } from '@evr/game';
import { readReplay, verifyReplay, writeReplay } from '@evr/protocol';
import { recordReplay } from '../../packages/protocol/src/testing/record-replay.ts';
import { getAxeViolations, describeInBrowser, DESKTOP, PHONE, PLAIN_HOST } from '../testing/browser.ts';
import { waitForValue } from '../testing/wait-for-value.ts';
import { isInClash, createTestGuest, createGuestMatch, playOn, waitUntil } from '../testing/site.ts';
import { waitForTable, getButton, getLink, useBrowserFixture } from '../testing/browser-fixture.ts';
import { moveByClicks, waitForPrompt } from '../testing/table-driver.ts';

const REPLAY_TEXT = readFileSync('tests/fixtures/replay-v1.json', 'utf8');

const getSlider = (page) => page.getByRole('slider', { name: 'Place in the match' });
const getPosition = async (page) => Number(await getSlider(page).inputValue());
const openFile = (page, text) =>
  page
    .locator('[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(text) });

describeInBrowser('replays', () => {
  const fixture = useBrowserFixture();

  test('a past match is found, stepped through by keys, linked to, downloaded and played on', async () => {
    const table = await createGuestMatch(fixture.site.url, { targetVp: 3 });
    await playOn(table);
    const replay = await table.empire.get(`${table.path}/replay`);
    const page = await fixture.openPage('/history', { as: table.rebels, ...DESKTOP });
    await getLink(page, /Ada/).waitFor();
    await waitForValue(() => page.locator('.history-row', { hasText: 'Ada' }).innerText()).toContain(
      replay.result.winner === 'rebels' ? 'Won' : 'Lost',
    );
    // The en-GB locale formats the day before the month.
    expect(await page.locator('.history-row__about .hint').first().innerText()).toMatch(/^\d+ \w+ \d{4}/);
    expect(await getAxeViolations(page)).toEqual([]);
    await getLink(page, /Ada/).click();
    await getSlider(page).waitFor();

    const positions = [];
    for (const key of ['End', 'ArrowLeft', 'Home', 'ArrowDown', 'ArrowRight', 'ArrowRight']) {
      await page.keyboard.press(key);
      positions.push(await getPosition(page));
    }
    expect(positions).toEqual([replay.steps.length, replay.steps.length - 1, 0, 2, 3, 4]);

    // The strategy pile's label ends with the strategy's name once the viewer knows it.
    const getRevealedStrategy = () => page.getByRole('button', { name: /Ada.* strategy, .*discarded, / });
    await page.locator('.table[data-phase=clash]').waitFor();
    expect(await getRevealedStrategy().count()).toBe(0);
    await page.getByLabel('All open').check();
    await page.waitForURL(/move=4&as=open$/);
    await page.reload();
    await waitForValue(() => getPosition(page)).toBe(4);
    await waitForValue(() => getRevealedStrategy().count()).toBe(1);

    await getButton(page, 'Play the replay').click();
    await waitUntil(async () => (await getPosition(page)) >= 6);
    await getButton(page, 'Menu').click();
    expect(await page.getByLabel('Link to this move').inputValue()).toContain(
      `move=${await getPosition(page)}&`,
    );
    await page.getByText('Only the record is checked').waitFor();
    expect(await getAxeViolations(page)).toEqual([]);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      getButton(page, 'Download').click(),
    ]);
    const file = readFileSync(await download.path());
    expect(readReplay(file)).toEqual({ replay });
    expect(verifyReplay(replay)).toBeNull();
    expect(file.toString()).not.toContain(table.rebels.token);

    await page.getByRole('dialog').getByRole('button', { name: 'Play on from here' }).click();
    await getButton(page, 'Start').click();
    await page.waitForURL(/\/local/);
    await page.locator('.table[data-phase=clash]').waitFor();

    await page.goto(`${fixture.site.url}/replay/${table.id}`);
    await page.waitForURL(/as=rebels/);
  });

  test('a file opens on a phone over plain http, and the coach reviews it in a worker', async () => {
    const page = await fixture.openPage('/replay', {
      ...PHONE,
      origin: `http://${PLAIN_HOST}:${fixture.site.port}`,
    });
    const replay = recordReplay(4, { options: { targetVp: 3, reshuffle: 'whenEmpty' } });
    await openFile(page, REPLAY_TEXT.slice(0, 4000));
    await page.getByRole('alert').getByText('cut off').waitFor();
    expect(await getAxeViolations(page)).toEqual([]);
    await openFile(page, `\ufeff${writeReplay(replay).replaceAll('\n', '\r\n')}`);
    await getButton(page, 'Next round').tap();
    await waitForValue(() => getPosition(page)).toBe(2);

    await Promise.all([page.waitForEvent('worker'), getButton(page, 'Coach').tap()]);
    await page.locator('.coach[data-status=done]').waitFor({ timeout: 100_000 });
    await waitForValue(() => page.locator('.coach-moment').count()).toBe(3);
    const graph = page.getByRole('slider', { name: 'Chance to win' });
    await graph.tap();
    await waitForValue(async () =>
      Math.abs((await getPosition(page)) - replay.steps.length / 2),
    ).toBeLessThan(2);

    const moment = page.locator('.coach-moment').first();
    const better = await moment.locator('strong').innerText();
    await moment.tap();
    await waitForValue(() => page.locator('.coach-remark').innerText()).toContain(`Better: ${better}`);
    expect(await getAxeViolations(page)).toEqual([]);

    // Neither side is this user's, so each has its retries. A double tap counts once, and Back ends them.
    await getButton(page, 'Coach').tap();
    await getButton(page, 'Learn from the Rebels’ mistakes').waitFor();
    await getButton(page, 'Learn from the Empire’s mistakes').tap();
    await getButton(page, 'Show the answer').tap();
    await getButton(page, 'Next').dblclick();
    await page.locator('.retry__panel[data-verdict=open]', { hasText: '2 of' }).waitFor();
    await page.goBack();
    await getSlider(page).waitFor();
  });

  test('a file from newer rules is rejected, a changed one fails verification, and a running match has no replay', async () => {
    const page = await fixture.openPage('/replay', DESKTOP);
    await openFile(page, REPLAY_TEXT.replace('"rulesVersion": 1', '"rulesVersion": 99'));
    await page.getByText('played under newer rules (version 99)').waitFor();
    await openFile(page, REPLAY_TEXT.replace('"round":2', '"round":3'));
    await page.getByRole('alert').getByText('Verification failed').waitFor();
    await page.goto(`${fixture.site.url}/replay?open`);
    await openFile(page, REPLAY_TEXT.replace('"round":2', '"round":3').replace('"id": "', '"id": "local-'));
    await page.getByRole('alert').getByText('This file has been changed').waitFor();

    fixture.expectedErrors = /409/;
    const { id } = await createGuestMatch(fixture.site.url);
    await page.goto(`${fixture.site.url}/replay/${id}?coach`);
    await page.getByText('This match is not over yet').waitFor();
    expect(page.workers()).toEqual([]);
  });

  test('the history is paged', async () => {
    const guest = await createTestGuest(fixture.site.url);
    for (let count = 0; count < 22; count++)
      await guest.post(`/matches/${(await guest.post('/matches', { opponent: 'bot:easy' })).id}/resign`);
    const page = await fixture.openPage('/history', { as: guest });
    await getButton(page, 'Show older matches').click();
    await page.locator('.history-row').nth(21).waitFor();
    await waitForValue(() => page.locator('.history-row').count()).toBe(22);
    await waitForValue(() => getButton(page, 'Show older matches').count()).toBe(0);
  });

  test('the shuffles are verified across a reload, and a server that swaps its seed is caught', async () => {
    const table = await createGuestMatch(fixture.site.url);
    const page = await fixture.openPage(`/m/${table.id}`, { as: table.empire });
    await waitForPrompt(page);
    await waitUntil(async () => {
      await moveByClicks(page);
      return (await table.empire.get(table.path)).view.sides.empire.picked;
    });
    await page.reload();
    await waitForTable(page);
    await playOn(table, (match) => isInClash(match) && match.view.sides.rebels.turns > 1);
    await table.rebels.post(`${table.path}/resign`);
    await page.getByText('Shuffles verified').waitFor();

    const loginPage = { contentType: 'text/html', body: '<h1>Log in to the hotel Wi-Fi</h1>' };
    await page.route('**/api/matches/*/replay', (route) => route.fulfill(loginPage));
    await page.reload();
    await page.getByText('the server could not be reached').waitFor();

    const seed = '1'.repeat(64);
    const swapped = {
      ...(await table.empire.get(`${table.path}/replay`)),
      seed,
      commitment: computeCommitment(seed),
    };
    await page.route('**/api/matches/*/replay', (route) => route.fulfill({ json: swapped }));
    await page.reload();
    await page.getByRole('alert').getByText('not the one that the server locked in').waitFor();
    expect(await page.getByText('Shuffles verified').count()).toBe(0);
  });
});
