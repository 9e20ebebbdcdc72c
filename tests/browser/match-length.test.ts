import { describeInBrowser, PHONE } from '../testing/browser.ts';
import { getButton, getMatchId, useBrowserFixture, waitForTable } from '../testing/browser-fixture.ts';
import { createTestGuest } from '../testing/site.ts';
import { waitForValue } from '../testing/wait-for-value.ts';

describeInBrowser('choosing the length of a match', () => {
  const fixture = useBrowserFixture();
  const getRadio = (page, name) => page.getByRole('radio', { name });

  test('a newcomer searches on the gentle preset, and can switch while waiting', async () => {
    const page = await fixture.openPage('/', PHONE);
    expect(await getRadio(page, /^Gentle to 3 · \d+ min/).isChecked()).toBe(true);
    await getButton(page, 'Casual').click();
    await page.getByRole('timer').waitFor();
    const client = await fixture.getClient(page);
    expect((await client.get('/pairing')).seek).toMatchObject({ clock: 'steady', targetVp: 3 });

    const other = await createTestGuest(fixture.site.url);
    const socket = await other.connect();
    expect((await other.post('/pairing')).match).toBeNull();
    await getRadio(page, /^Fast/).press('Space');
    await waitForTable(page);
    socket.close();
    expect((await other.get(`/matches/${getMatchId(page)}`)).settings).toMatchObject({
      clock: 'quick',
      targetVp: 7,
    });
  });

  test('the forms estimate their terms, and never hide a remembered rare option', async () => {
    const organiser = await createTestGuest(fixture.site.url);
    const as = await organiser.post('/accounts', {
      username: 'Organiser',
      password: 'correct horse battery',
    });
    const page = await fixture.openPage('/', { ...PHONE, as });
    await getButton(page, 'Custom match').click();
    await getRadio(page, '3, short').check();
    await page.getByText('A match usually takes about 7 minutes.').waitFor();
    await getRadio(page, '1 day').check();
    await page.getByText('A match takes about 4 weeks if you each move once a day.').waitFor();

    expect(await getRadio(page, 'Best of 3').isVisible()).toBe(false);
    await page.getByText('More settings').click();
    await getRadio(page, 'Best of 3').check();
    await page.getByText('The series takes about 10 weeks').waitFor();
    await page.keyboard.press('Escape');
    await getButton(page, 'Custom match').click();
    await waitForValue(() => getRadio(page, 'Best of 3').isVisible()).toBe(true);

    await page.goto(`${fixture.site.url}/tournaments/new`);
    const row = page.getByRole('row', { name: /^8 players/ });
    await waitForValue(() => row.innerText()).toMatch(/3 rounds\s+[\d.]+ (minutes|hours?)$/);
    await getRadio(page, 'Round robin').check();
    await getRadio(page, '1 day').check();
    await waitForValue(() => row.innerText()).toMatch(/7 rounds\s+[\d.]+ (months|years)$/);
  });
});
