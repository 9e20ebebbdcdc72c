import { describeInBrowser, getAxeViolations, PHONE } from '../testing/browser.ts';
import { getButton, useBrowserFixture, waitForTable } from '../testing/browser-fixture.ts';
import { executeSql } from '../testing/sqlite.ts';
import { getSqlitePath } from '../../packages/server/src/platform/storage/sqlite.ts';
import { disableForcedMoves } from '../../packages/server/src/testing/client.ts';
import { createGuestMatch, createTestGuest, isInClash, playOn, waitUntil } from '../testing/site.ts';

describeInBrowser('a match with days for a move, on a phone', () => {
  const fixture = useBrowserFixture();

  test('orders are given, edited and cancelled, and a returning player is shown the round that ended meanwhile', async () => {
    const [empire, rebels] = [
      await createTestGuest(fixture.site.url),
      await createTestGuest(fixture.site.url),
    ];
    const { id } = await empire.post('/matches', { side: 'empire', clock: 'relaxed' });
    executeSql(
      getSqlitePath(fixture.site.dataDir),
      `update matches set seed = '${'ab'.repeat(32)}' where id = '${id}'`,
    );
    await rebels.post(`/matches/${id}/join`);
    const table = await disableForcedMoves(
      { id, empire, rebels, path: `/matches/${id}` },
      { clock: 'relaxed' },
    );
    await playOn(table, ({ view }) => view.phase === 'planning');
    // The suggestion depends on the strategy, and Bureaucracy changes neither a total nor the winner.
    for (const side of ['empire', 'rebels']) {
      const { version } = await table[side].get(table.path);
      const move = { type: 'strategy', side, strategy: 'bureaucracy' };
      await table[side].post(`${table.path}/moves`, { move, version });
    }
    const { view } = await playOn(table, isInClash);
    const [mover, waiter] =
      view.turn === 'empire' ? [table.empire, table.rebels] : [table.rebels, table.empire];
    async function makeMove(player, type) {
      const { legalMoves, version } = await player.get(table.path);
      await player.post(`${table.path}/moves`, {
        move: legalMoves.find((move) => move.type === type),
        version,
      });
    }
    for (const player of [mover, waiter]) await makeMove(player, 'play');
    const page = await fixture.openPage(`/m/${table.id}`, { as: waiter, ...PHONE });
    await waitForTable(page);

    // The offer appears when the presence lease of the opponent's last request has expired.
    await getButton(page, 'Give this order').click();
    await waitUntil(async () => (await waiter.get(table.path)).orders?.pass);
    await getButton(page, 'Withdraw').click();
    await getButton(page, 'Give this order').waitFor();
    // Orders that another device changes are shown without a reload.
    await waiter.request('PUT', `${table.path}/orders`, { pass: true });
    await getButton(page, 'Withdraw').waitFor();
    expect(await page.locator('[data-hint=queue-pass]').count()).toBe(0);

    await getButton(page, 'Match menu').click();
    await getButton(page, 'Standing orders').click();
    await page.getByLabel('Draw until my total is at least').selectOption('9');
    await page.getByLabel('Then pass').check();
    await page.getByText('Draw until 9, then pass, unless they use a card.').last().waitFor();
    expect(await getAxeViolations(page)).toEqual([]);
    await getButton(page, 'Save orders').click();
    await waitUntil(async () => (await waiter.get(table.path)).orders?.playBelow === 9);
    await page.reload();
    await page.getByText('Your orders: Draw until 9, then pass').waitFor();

    await makeMove(mover, 'use');
    // The power may ask its user for decisions before the turn passes.
    for (let match; (match = await mover.get(table.path)).legalMoves.length > 0;)
      await makeMove(mover, match.legalMoves[0].type);
    await page.getByText('Your orders were cancelled, because your opponent used a card.').waitFor();

    await page.goto('about:blank');
    await playOn(table, ({ view }) => view.rounds.length > 0);
    await page.goto(`${fixture.site.url}/m/${table.id}`);
    await page.locator('[data-hint=skip]').click();
    await page.locator('.table-scoreboard').waitFor();
    await page.locator('[data-hint=continue]').click();
    await page.locator('.table:not([data-behind])').waitFor();
    await page.reload();
    await waitForTable(page);
    expect(await page.locator('.table[data-behind]').count()).toBe(0);
  });

  test('has a private note and a vacation, and says who is here', async () => {
    const match = await createGuestMatch(fixture.site.url, { clock: 'relaxed' });
    await playOn(match, isInClash);
    const page = await fixture.openPage(`/m/${match.id}`, { as: match.empire, ...PHONE });
    await waitForTable(page);
    await page.getByText('Bo is here too').waitFor();

    await getButton(page, 'Match menu').click();
    await getButton(page, 'Private note').click();
    await page.getByRole('textbox').fill('Bo bluffs\nwith Luke');
    await page.reload();
    await getButton(page, 'Match menu').click();
    await getButton(page, 'Private note').click();
    expect(await page.getByRole('textbox').inputValue()).toBe('Bo bluffs\nwith Luke');
    expect(await getAxeViolations(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await waitUntil(
      async () => (await match.empire.get(`${match.path}/note`)).text === 'Bo bluffs\nwith Luke',
    );

    await getButton(page, 'Vacation').click();
    await page.getByLabel('Days away').fill('3');
    await getButton(page, 'Start my vacation').click();
    await getButton(page, 'I am back').waitFor();

    const home = await fixture.openPage('/', { as: match.rebels });
    await home.getByText('Round 1, 0–0 · They are on vacation').first().waitFor();
  });
});
