import { describeInBrowser, waitForIdle } from '../testing/browser.ts';
import { createGuestMatch } from '../testing/site.ts';
import { waitForTable, useBrowserFixture } from '../testing/browser-fixture.ts';

const SECRETS = [
  { characters: 0, strategy: 'deception' },
  { characters: -1, strategy: 'support' },
];

describeInBrowser("a player's secret picks", () => {
  const fixture = useBrowserFixture();

  /** Creates a match in which the Empire has picked characters and a strategy, and the Rebels only characters. */
  async function createMatchWithSecrets({ characters, strategy }) {
    const table = await createGuestMatch(fixture.site.url);
    async function submitMove(side, pick) {
      const { legalMoves, version } = await table[side].get(table.path);
      return table[side].post(`${table.path}/moves`, { move: pick(legalMoves), version });
    }
    await submitMove('empire', (moves) => moves.at(characters));
    await submitMove('rebels', (moves) => moves[0]);
    const { view } = await submitMove('empire', (moves) => moves.find((each) => each.strategy === strategy));
    return { ...table, openDraws: `${view.event.id} ${view.balance}` };
  }

  /** Returns two matches with different secrets but the same event card and balance token. */
  async function createPairedMatches() {
    const seen = SECRETS.map(() => new Map());
    for (let count = 0; ; count++) {
      const match = await createMatchWithSecrets(SECRETS[count % 2]);
      seen[count % 2].set(match.openDraws, match);
      if (seen.every((matches) => matches.has(match.openDraws)))
        return seen.map((matches) => matches.get(match.openDraws));
    }
  }

  async function getPageHtml(match, side) {
    // Keeps the Empire connected; otherwise a disconnection notice would change the DOM.
    const empire = await match.empire.connect();
    await empire.ask('watch', { match: match.id });
    const page = await fixture.openPage(`/m/${match.id}`, { as: match[side] });
    await waitForTable(page, 4);
    // The artwork is loaded after the table.
    await page.locator('.table-scene .art-scene > *').first().waitFor({ state: 'attached' });
    await waitForIdle(page);
    const html = await page.evaluate(() => {
      // Presence is not match state, so it is excluded from the comparison.
      document.querySelectorAll('.match-presence, .match-spectators').forEach((each) => each.remove());
      return document.body.innerHTML;
    });
    await page.close();
    empire.close();
    // React's generated ids depend on render order.
    return html
      .replaceAll(match.id, '')
      .replace(/_r_\w+?_/g, '')
      .replaceAll('<', '\n<');
  }

  test("leave no trace in the opponent's or a spectator's document, though they do in the player's own", async () => {
    const [first, second] = await createPairedMatches();
    expect(await getPageHtml(first, 'rebels')).toBe(await getPageHtml(second, 'rebels'));
    expect(await getPageHtml(first, 'spectator')).toBe(await getPageHtml(second, 'spectator'));
    expect(await getPageHtml(first, 'empire')).not.toBe(await getPageHtml(second, 'empire'));
  });
});
