import { readFile } from 'node:fs/promises';
import { encode } from 'uqr';
import { getAxeViolations, describeInBrowser, PHONE } from '../testing/browser.ts';
import { waitForValue } from '../testing/wait-for-value.ts';
import { TestClient, createTestGuest, waitUntil } from '../testing/site.ts';
import {
  waitForTable,
  getButton,
  getLink,
  getMatchId,
  useBrowserFixture,
} from '../testing/browser-fixture.ts';

// Three browser contexts are slow under CPU load.
jest.setTimeout(300_000);

const NAMES = ['Ada', 'Bo', '=Cy', 'Dagny', 'W'.repeat(40)];
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

const getHeading = (page, name) => page.getByRole('heading', { name });

/** Collects axe violations and horizontal overflow for each inspected page. */
function createInspector() {
  const violations = [];
  async function inspectPage(name, page, ready) {
    await ready.first().waitFor();
    violations.push(...(await getAxeViolations(page)).map((violation) => `${name}: ${violation}`));
    if (
      await page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth)
    )
      violations.push(`${name}: too wide`);
  }
  return { violations, inspectPage };
}

/** The dark modules of the page's QR code. `encodeQrModules` returns those expected for a text. */
const getRenderedQrModules = async (page) =>
  (await page.getByRole('img', { name: 'QR code' }).locator('path').getAttribute('d')).match(/\d+ \d+/g);
const encodeQrModules = (text) =>
  encode(text, { border: 3, ecc: 'M' }).data.flatMap((row, y) =>
    row.flatMap((dark, x) => (dark ? `${x} ${y}` : [])),
  );

describeInBrowser('series and tournaments', () => {
  const fixture = useBrowserFixture();

  test('a long chat keeps the lines that were shown, and has no gaps after an unblocking', async () => {
    const [organiser, blockedUser, reader] = await Promise.all(
      ['Host', 'Pest', 'Reader'].map((name) => createTestGuest(fixture.site.url, name)),
    );
    await organiser.post('/accounts', { username: 'Host', password: 'nine moons of Endor' });
    const { id } = await organiser.post('/tournaments', { name: 'Cup', format: 'swiss' });
    const path = `/tournaments/${id}`;
    await blockedUser.post(`${path}/join`);
    await reader.ok('PUT', `/me/blocks/${blockedUser.user.id}`);
    const sentLines = Array.from({ length: 130 }, (_, index) => `Line ${index}.`);
    for (const [index, text] of sentLines.slice(0, -1).entries())
      await (index < 5 ? blockedUser : organiser).post(`${path}/chat`, { text });

    const page = await fixture.openPage(`/t/${id}`, { as: reader });
    const getVisibleLines = async () => (await page.getByRole('log').innerText()).match(/Line \d+\./g);
    await waitForValue(getVisibleLines).toEqual(sentLines.slice(29, -1));
    await organiser.post(`${path}/chat`, { text: sentLines.at(-1) });
    await waitForValue(getVisibleLines).toEqual(sentLines.slice(29));
    await getButton(page, 'Show earlier messages').click();
    await waitForValue(getVisibleLines).toEqual(sentLines.slice(5));

    await getButton(page, 'Block or report').click();
    await getButton(page, /^Unblock/).click();
    await waitForValue(getVisibleLines).toEqual(sentLines.slice(30));
    await page.keyboard.press('Escape');
    await getButton(page, 'Show earlier messages').click();
    await waitForValue(getVisibleLines).toEqual(sentLines);
  });

  test("the overlay shows a final's last round with both strategies, and the table shows its corrected result", async () => {
    const [organiser, ...players] = await Promise.all(
      ['Caster', 'Ada', 'Bo'].map((name) => createTestGuest(fixture.site.url, name)),
    );
    await organiser.post('/accounts', { username: 'Caster', password: 'nine moons of Endor' });
    const { id } = await organiser.post('/tournaments', { name: 'The Cup', format: 'knockout' });
    for (const player of players) await player.post(`/tournaments/${id}/join`);
    const [{ match }] = (await organiser.post(`/tournaments/${id}/start`)).pairings;
    const path = `/matches/${match}`;
    let view;
    for (let turn = 0; view?.round !== 2; turn++) {
      const { legalMoves, version } = await players[turn % 2].get(path);
      const move = legalMoves.find(({ type }) => type === 'pass') ?? legalMoves[0];
      if (move) ({ view } = await players[turn % 2].post(`${path}/moves`, { move, version }));
    }

    const page = await fixture.openPage(`/t/${id}/broadcast?overlay`);
    await getHeading(page, 'The Cup').waitFor();
    for (const [side, strategy] of Object.entries(view.rounds[0].strategies))
      await page.locator(`.card[data-side=${side}][data-strategy=${strategy}]`).waitFor();
    await page.getByRole('img', { name: /^Chance that \w+ wins: \d+%$/ }).waitFor();
    expect(await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor)).toBe(
      'rgba(0, 0, 0, 0)',
    );

    await organiser.post(`/tournaments/${id}/corrections`, {
      round: 1,
      table: 1,
      winner: players[1].user.id,
    });
    await page.goto(`${fixture.site.url}/m/${match}`);
    await page.getByText('In the tournament: Bo won.').waitFor();
    expect(await page.getByText('Nobody wins').count()).toBe(0);
  });

  test('an organiser and five guests, two of them on phones, go from the QR code to the podium', async () => {
    const { violations, inspectPage } = createInspector();
    const screen = await fixture.openPage('/tournaments', { viewport: { width: 1280, height: 720 } });
    await getLink(screen, 'New tournament').click();
    await screen.getByLabel('User name').fill('Organiser');
    await screen.getByLabel('Password', { exact: true }).fill('nine moons of Endor');
    await screen.keyboard.press('Enter');
    await getButton(screen, 'I have saved it').click();
    await screen.getByText('More settings').click();
    await screen.getByRole('combobox', { name: 'Rounds', exact: true }).selectOption('2');
    await screen.getByLabel('Break between rounds').selectOption('300');
    await inspectPage('new', screen, getButton(screen, 'Create the tournament'));
    await screen.getByRole('textbox', { name: 'Name' }).press('Enter');
    const url = await screen.getByLabel('Link to the tournament').and(screen.locator('input')).inputValue();
    const path = new URL(url).pathname;
    const api = path.replace('/t/', '/tournaments/');
    await inspectPage('organiser', screen, getButton(screen, 'Start when 2 have joined'));
    await getLink(screen, 'Big screen').click();
    await getHeading(screen, 'Scan to join').waitFor();
    expect(await getRenderedQrModules(screen)).toEqual(encodeQrModules(url));

    // Joins with the keyboard only, and without registering.
    const entrants = [];
    for (const name of NAMES) {
      if (name !== NAMES[0] && name !== NAMES.at(-1)) {
        const caller = await createTestGuest(fixture.site.url, name);
        await caller.post(`${api}/join`);
        entrants.push({ caller });
        continue;
      }
      const page = await fixture.openPage(path, SMALL_PHONE);
      if (name === 'Ada') await inspectPage('join', page, getButton(page, 'Join the tournament'));
      await page.getByLabel('Your name').fill(name);
      await page.keyboard.press('Enter');
      await getHeading(page, 'You are in').waitFor();
      entrants.push({ page, caller: await fixture.getClient(page) });
    }
    const [ada, , , , last] = entrants;
    await last.page.getByLabel('Write a message').fill('<b>Good luck</b>');
    await last.page.keyboard.press('Enter');
    await ada.page.getByRole('log').getByText('<b>Good luck</b>').waitFor();
    await inspectPage('screen-open', screen, getButton(screen, 'Start with 5 players'));
    await getButton(screen, 'Start with 5 players').click();

    const organiser = await fixture.getClient(screen);
    /** Waits until each page shows its match. The later entrant resigns, and both pages return to the tournament. */
    async function playRound(round, duringRound = undefined) {
      await waitUntil(async () => (await organiser.get(api)).round === round);
      const tables = (await organiser.get(`${api}?pairings=latest`)).pairings.filter(({ match }) => match);
      const pairs = tables.map(({ players }) =>
        entrants.filter(({ caller }) => players.includes(caller.user.id)),
      );
      for (const [index, pair] of pairs.entries())
        for (const { page } of pair.filter(({ page }) => page))
          await waitForTable(page).then(() => expect(getMatchId(page)).toBe(tables[index].match));
      await duringRound?.();
      for (const [index, pair] of pairs.entries()) {
        await pair[1].caller.post(`/matches/${tables[index].match}/resign`);
        for (const { page } of pair.filter(({ page }) => page))
          await getLink(page, 'To the tournament').click();
        for (const { page } of pair.filter(({ page }) => page))
          await getHeading(page, 'Club night').waitFor();
      }
    }

    await playRound(1, async () => {
      await inspectPage('bye', last.page, getHeading(last.page, 'You have a bye this round'));
      await inspectPage('screen-round', screen, screen.getByRole('link', { name: /Table 1 Playing Ada 0/ }));
    });
    await ada.page.getByText(/next round in [45]:\d\d/).waitFor();
    await getLink(screen, 'Back to the tournament').click();
    await getButton(screen, 'Manage').click();
    await getButton(screen, 'Correct a result').click();
    await screen.getByRole('combobox', { name: 'Table' }).selectOption('1.2');
    await screen.getByLabel('A draw').check();
    await inspectPage('correct', screen, getButton(screen, 'Set the result'));
    await getButton(screen, 'Set the result').click();
    await inspectPage('waiting', ada.page, ada.page.getByText('Was: Bo won. Now: A draw.'));
    await getButton(screen, 'Start the next round now').click();
    await getLink(screen, 'Big screen').click();
    await playRound(2);

    const podium = screen.getByRole('list', { name: 'Podium' }).getByRole('listitem');
    await inspectPage('screen-podium', screen, podium);
    const { standings } = await organiser.get(api);
    await waitForValue(() => podium.locator('bdi').allTextContents()).toEqual(
      standings.slice(0, 3).map(({ user }) => user.name),
    );
    await inspectPage('podium', ada.page, getHeading(ada.page, 'You won the tournament!'));
    await getButton(ada.page, 'Share').click();
    const [file] = await Promise.all([
      ada.page.waitForEvent('download'),
      getButton(ada.page, 'Standings (CSV)').click(),
    ]);
    expect(await readFile(await file.path(), 'utf8')).toContain(`,"'=Cy",`);
    expect(violations).toEqual([]);
  });

  test('a knockout of series shows its time, its bracket and its score, in Swedish', async () => {
    const { violations, inspectPage } = createInspector();
    const { url } = fixture.site;
    const session = await new TestClient(url).post('/accounts', {
      username: 'Värd',
      password: 'nio månar runt Endor',
    });
    const organiser = new TestClient(url, session.token, session.user);
    const startsAt = `${new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10)}T10:00:00Z`;
    const settings = { name: 'Höstcupen', format: 'knockout', bestOf: 3, visibility: 'public', startsAt };
    const api = `/tournaments/${(await organiser.post('/tournaments', settings)).id}`;
    const players = [];
    for (const name of [...NAMES, 'Folke'])
      await players[players.push(await createTestGuest(url, name)) - 1].post(`${api}/join`);
    const [me, opponent] = [players[2], players[5]];

    const page = await fixture.openPage('/tournaments', {
      ...SMALL_PHONE,
      as: me,
      locale: 'sv-SE',
      timezoneId: 'Asia/Tokyo',
    });
    const row = page.getByRole('link', { name: /Höstcupen Startar .* 19:00/ }).first();
    await inspectPage('list', page, row);
    await row.click();
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      getButton(page, 'Lägg till i kalendern').click(),
    ]);
    expect(await readFile(await file.path(), 'utf8')).toContain(`DTSTART:${startsAt.replace(/[-:]/g, '')}`);
    await getButton(page, 'Så går det till').click();
    await inspectPage('rules', page, page.getByText('Den spelas om, med bytta sidor.'));

    await organiser.post(`${api}/start`);
    await waitForTable(page);
    const first = getMatchId(page);
    // The clocks show the arrival deadline, not the full ten minutes.
    await page
      .getByRole('timer')
      .getByText(/ [1-4]:\d\d/)
      .first()
      .waitFor();
    await opponent.post(`/matches/${first}/resign`);
    await opponent.post(`/matches/${first}/rematch`);
    await inspectPage('break', page, page.getByText('Folke är redo.'));
    await page.getByRole('button', { name: 'Redo att spela' }).click();
    await page.waitForURL((address) => !address.pathname.endsWith(first));
    await waitForTable(page);
    await inspectPage('second', page, page.getByRole('img', { name: '1 vinst i bäst av 3' }));
    const { series } = await opponent.post(`/matches/${getMatchId(page)}/resign`);
    await page.getByText('=Cy vinner serien').waitFor();
    await getLink(page, 'Till turneringen').click();
    await inspectPage('bracket', page, getHeading(page, 'Semifinaler'));
    await page.locator(`a[href$="/s/${series.id}"]`).click();
    await inspectPage('series', page, getHeading(page, 'Match 2'));
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.goto(`${url}${api.replace('/tournaments/', '/t/')}/screen`);
    await inspectPage('screen-bracket', page, getHeading(page, 'Semifinaler'));

    const duel = `/tournaments/${(await organiser.post('/tournaments', { ...settings, name: 'Duellen', bestOf: 1 })).id}`;
    for (const player of [organiser, opponent]) await player.post(`${duel}/join`);
    await organiser.post(`${duel}/start`);
    await opponent.post(`/matches/${(await opponent.get(duel)).pairings[0].match}/resign`);
    await page.goto(`${url}/u/Värd`);
    await inspectPage('trophies', page, getLink(page, 'Duellen'));
    expect(violations).toEqual([]);
  });
});
