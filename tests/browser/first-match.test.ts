import { describeInBrowser, PHONE } from '../testing/browser.ts';
import { getButton, useBrowserFixture } from '../testing/browser-fixture.ts';
import { createGuestMatch, createTestGuest, playOn, waitUntil } from '../testing/site.ts';
import { isOver, moveByClicks } from '../testing/table-driver.ts';

describeInBrowser('a first match on a phone', () => {
  const fixture = useBrowserFixture();

  test('a newcomer plays a first match from a link, and sees each tip once, clear of the controls', async () => {
    const host = await createTestGuest(fixture.site.url);
    const { id } = await host.post('/matches', { targetVp: 3 });
    const page = await fixture.openPage(null, PHONE);
    await page.addInitScript(() => {
      window.tips = [];
      new MutationObserver(() => {
        const tip = document.querySelector('[data-tip]')?.dataset.tip;
        if (tip && tip !== tips.at(-1)) tips.push(tip);
      }).observe(document, { childList: true, subtree: true, attributeFilter: ['data-tip'] });
    });
    await page.goto(`${fixture.site.url}/m/${id}`);
    await page.locator('.waiting .button--primary').click();
    await page.getByText('“influence” pays to get it back').waitFor();
    const [tip, tray] = await Promise.all(
      ['tip', 'tray'].map((hint) => page.locator(`[data-hint=${hint}]`).boundingBox()),
    );
    expect(tip.y + tip.height).toBeLessThanOrEqual(tray.y);

    // The host passes whenever that is legal.
    await waitUntil(
      async () => {
        const { legalMoves, version } = await host.get(`/matches/${id}`);
        const move = legalMoves.find(({ type }) => type === 'pass') ?? legalMoves[0];
        if (move) await host.request('POST', `/matches/${id}/moves`, { move, version });
        else if (!(await moveByClicks(page))) await page.locator('.table').press('Escape');
        return isOver(page);
      },
      'the end of the match',
      110_000,
    );
    const tips = await page.evaluate('tips');
    expect(tips.slice(0, 3)).toEqual(['characters', 'strategy', 'play']);
    expect(tips).toEqual([...new Set(tips)]);
    expect(tips).toEqual(expect.arrayContaining(['power']));
  });

  test('tips can be turned off', async () => {
    const table = await createGuestMatch(fixture.site.url);
    const page = await fixture.openPage(`/m/${table.id}`, { ...PHONE, as: table.empire });
    await getButton(page, 'No tips').click();
    await playOn(table, ({ view }) => view.phase === 'planning');
    await page.reload();
    await page.locator('[data-hint=tray] [data-card=assault]').waitFor();
    expect(await page.locator('[data-tip]').count()).toBe(0);
  });
});
