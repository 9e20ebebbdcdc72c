import { readFile } from 'node:fs/promises';
import { describeInBrowser, getAxeViolations, PHONE } from '../testing/browser.ts';
import { getButton, getLink, useBrowserFixture } from '../testing/browser-fixture.ts';
import { createTestGuest, waitUntil } from '../testing/site.ts';

describeInBrowser("a club's season", () => {
  const fixture = useBrowserFixture();

  test('goes through an evening with real cards and one online to its table', async () => {
    const [organiser, bo] = await Promise.all(
      ['Host', 'Bo'].map((name) => createTestGuest(fixture.site.url, name)),
    );
    organiser.user = (
      await organiser.post('/accounts', { username: 'Host', password: 'nine moons of Endor' })
    ).user;
    const desk = await fixture.openPage('/tournaments/new', {
      as: organiser,
      viewport: { width: 1280, height: 800 },
    });
    const getTournamentPath = async () => {
      await desk.waitForURL(/\/t\/\w+$/);
      return `/tournaments/${desk.url().split('/').at(-1)}`;
    };
    await desk.getByRole('radio', { name: 'With real cards' }).check();
    await desk.getByLabel('Season').selectOption('A new season…');
    await desk.getByLabel('The season’s name').fill('Spring');
    await getButton(desk, 'Create the tournament').click();
    const firstPath = await getTournamentPath();
    await desk.getByLabel('Player without a phone').fill('Ann');
    await getButton(desk, 'Add the player').click();
    await bo.post(`${firstPath}/join`);
    await getButton(desk, 'Start with 2 players').waitFor();
    await getButton(desk, 'Start with 2 players').click();
    await desk
      .getByRole('timer')
      .getByText(/\d+:\d\d left/)
      .waitFor();
    await desk.goto(desk.url() + '/screen');
    await desk.getByRole('timer').waitFor();
    await desk.goBack();
    await getLink(desk, 'Print the pairings').click();
    await desk.getByRole('row', { name: /1 Ann Bo|1 Bo Ann/ }).waitFor();
    await desk.emulateMedia({ media: 'print' });
    await getLink(desk, 'Back to the tournament').waitFor({ state: 'hidden' });
    await desk.emulateMedia({ media: 'screen' });
    await getLink(desk, 'Back to the tournament').click();

    await getButton(desk, 'Manage').click();
    await getButton(desk, 'Move a player to their own phone').click();
    await desk.getByRole('dialog').getByRole('combobox').selectOption({ label: 'Ann' });
    await getButton(desk, 'Show their link').click();
    const link = await desk.getByRole('textbox', { name: 'Link for Ann only' }).inputValue();
    await desk.keyboard.press('Escape');
    const phone = await fixture.openPage(link.slice(fixture.site.url.length), PHONE);
    await getButton(phone, 'I am Ann').tap();
    await phone.getByText('report the result').waitFor();
    expect(await getAxeViolations(phone)).toEqual([]);

    await bo.post(`${firstPath}/results`, { round: 1, table: 1, winner: bo.user.id });
    await getButton(phone, 'That is wrong').tap();
    await getButton(phone, 'Ann won').press('Enter');
    await phone.getByText('An organiser will settle it').waitFor();
    await getButton(desk, /Disputed/).click();
    await getButton(desk, 'Ann won').click();
    await phone.getByText('You won the tournament').waitFor();

    await getLink(desk, 'Spring').click();
    await getLink(desk, 'Plan the next evening').click();
    await desk.getByRole('radio', { name: 'Online' }).check();
    await getButton(desk, 'Create the tournament').click();
    const secondPath = await getTournamentPath();
    await phone.goto(desk.url());
    await getButton(phone, 'Join the tournament').tap();
    await bo.post(`${secondPath}/join`);
    await getButton(desk, 'Start with 2 players').click();
    await bo.post(
      `/matches/${await waitUntil(async () => (await bo.get(secondPath)).pairings[0]?.match)}/resign`,
    );
    await desk.getByRole('list', { name: 'Podium' }).waitFor();

    await getLink(desk, 'Spring').click();
    await desk.getByRole('row', { name: /^1 Ann.* 2 1 1$/ }).waitFor();
    await getButton(desk, 'Settings').click();
    await desk.getByLabel('The season is over').check();
    await getButton(desk, 'Save').click();
    await desk.getByText('Final standings').waitFor();
    await phone.goto(desk.url());
    await phone.getByText('Final standings').waitFor();
    expect(await getAxeViolations(desk)).toEqual([]);
    const [download] = await Promise.all([
      desk.waitForEvent('download'),
      getButton(desk, 'Standings (CSV)').click(),
    ]);
    expect(await readFile(await download.path(), 'utf8')).toContain('1,"Ann",2,1,1');
    await getLink(desk, 'Big screen').click();
    await desk
      .locator('.big-screen')
      .getByRole('row', { name: /Bo.* 0 0 0$/ })
      .waitFor();
  });
});
