import { describeInBrowser } from '../testing/browser.ts';
import { waitForValue } from '../testing/wait-for-value.ts';
import { createTestGuest } from '../testing/site.ts';
import { waitForTable, useBrowserFixture } from '../testing/browser-fixture.ts';
import { moveByKeyboard, playToEnd } from '../testing/table-driver.ts';

describeInBrowser('the table without a pointer', () => {
  const fixture = useBrowserFixture();

  test('a whole match against the computer by keyboard, with every round told to a screen reader', async () => {
    const player = await createTestGuest(fixture.site.url);
    const { id } = await player.post('/matches', { opponent: 'bot:easy', targetVp: 3 });
    const page = await fixture.openPage(`/m/${id}`, { as: player });
    await waitForTable(page);
    const announcements = await page.locator('.table').evaluateHandle((table) => {
      const lines: string[] = [];
      const recordAnnouncements = (changes: MutationRecord[]) => {
        const logChanges = changes.filter(({ target }) => (target as Element).role === 'log');
        lines.push(
          ...logChanges.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent ?? '')),
        );
      };
      new MutationObserver(recordAnnouncements).observe(table, { childList: true, subtree: true });
      return lines;
    });

    await playToEnd(page, moveByKeyboard);

    const { view, result, you } = await player.get(`/matches/${id}`);
    const lines = await announcements.jsonValue();
    expect(result.reason).toBe('points');
    expect(lines.filter((line) => /won the round|Nobody won/.test(line))).toHaveLength(view.rounds.length);
    expect(lines.at(-1)).toMatch(/won the match/);
    await waitForValue(() => page.locator('h2:focus').textContent()).toBe(
      result.winner === you ? 'Victory' : 'Defeat',
    );
  });
});
