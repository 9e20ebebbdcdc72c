/** Opens the localStorage and IndexedDB that Chromium held after using release afa57b3, with that release's database. */
import { getSqlitePath } from '../../packages/server/src/platform/storage/sqlite.ts';
import { BUILT_DIST, startNode } from '../../packages/server/src/testing/node.ts';
import STORAGE from '../fixtures/browser-storage-afa57b3.json' with { type: 'json' };
import { createVisitor, describeInBrowser, launchBrowser } from '../testing/browser.ts';
import { getLink } from '../testing/browser-fixture.ts';
import { useTempDirectory } from '../testing/command.ts';
import { createRecordedClients, loadFixture, RELEASE, useRecordedTime } from '../testing/release-fixtures.ts';
import { executeSql } from '../testing/sqlite.ts';
import { moveByClicks, waitForPrompt } from '../testing/table-driver.ts';
import { waitForValue } from '../testing/wait-for-value.ts';

const { ids, puzzles } = RELEASE;

const PROFILES = [
  {
    name: 'guest',
    user: 'guest',
    language: 'sv',
    solved: '1 löst',
    campaignWin: /Soldat TK-421.*Vinst/,
    stars: [/Soldat/, /^3 av 3/],
  },
  {
    name: 'account',
    user: 'asa',
    language: 'en',
    // The second puzzle was solved offline, and only the browser has it.
    solved: '2 solved',
    campaignWin: /Trooper TK-421.*Won/,
    stars: [/Trooper/, /^3 of 3/],
  },
];

describeInBrowser('the browser storage of afa57b3', () => {
  const getTempPath = useTempDirectory();
  useRecordedTime();
  let node, browser;
  beforeEach(async () => {
    if (node) return;
    executeSql(getSqlitePath(getTempPath()), loadFixture(11).dump);
    [node, browser] = await Promise.all([
      startNode({ DATA_DIR: getTempPath() }, BUILT_DIST),
      launchBrowser(),
    ]);
  });
  afterAll(() => Promise.all([browser?.close(), node?.stop()]));

  test.each(PROFILES)('keeps the session, settings, progress and matches of the $name', async (profile) => {
    const stored = STORAGE[profile.name];
    const client = createRecordedClients(node.url)[profile.user];
    const { page, context, errors } = await createVisitor(browser, {
      viewport: { width: 360, height: 640 },
      storageState: { cookies: [], origins: [{ origin: node.url, ...stored }] },
    });
    await page.clock.setSystemTime(Date.now());

    await page.goto(`${node.url}/puzzles`);
    await page.getByText(profile.solved, { exact: true }).waitFor();
    await getLink(page, new RegExp(` ${puzzles.missed}$`)).waitFor();
    expect(await page.getAttribute('html', 'lang')).toBe(profile.language);
    const listKeys = (records) =>
      records
        .filter(({ kind }) => kind !== 'facts')
        .map(({ kind, id }) => `${kind}/${id}`)
        .sort();
    await waitForValue(async () => listKeys((await client.post('/progress')).records)).toEqual(
      listKeys(stored.indexedDB[0].stores[0].records.map(({ value }) => value)),
    );

    await page.goto(`${node.url}/campaign/rebels`);
    const [opponent, stars] = profile.stars;
    await waitForValue(() => getLink(page, opponent).getByRole('img').getAttribute('aria-label')).toMatch(
      stars,
    );
    await page.goto(`${node.url}/history`);
    await getLink(page, profile.campaignWin).click();
    await page.getByRole('slider').first().waitFor();

    const saved = stored.localStorage.find(({ name }) => name.startsWith('evr.match.'));
    const { id, steps } = JSON.parse(saved.value).match;
    await page.goto(node.url);
    await page.locator(`a[href$="/local/${id}"]`).click();
    await waitForPrompt(page);
    await page.locator('[data-hint=settings]').click();
    expect(await page.getByRole('radio', { name: /^(Quick|Snabb)/ }).isChecked()).toBe(true);
    expect(await page.getByLabel(/^(Sound|Ljud)/).isChecked()).toBe(false);
    await page.keyboard.press('Escape');
    const readSteps = () => page.evaluate((key) => JSON.parse(localStorage[key]).match.steps, saved.name);
    await waitForValue(async () => (await moveByClicks(page), (await readSteps()).length)).toBeGreaterThan(
      steps.length,
    );
    expect((await readSteps()).slice(0, steps.length)).toEqual(steps);

    // Without the stored observations of this match, the verdict would be "Only the record is checked".
    await client.request('POST', `/matches/${ids.inChoice}/resign`);
    await page.goto(`${node.url}/m/${ids.inChoice}`);
    await page.locator('.fairness--watched').waitFor();
    expect((await page.evaluate(() => JSON.parse(localStorage['evr.session']))).user.id).toBe(client.user.id);
    expect(errors).toEqual([]);
    await context.close();
  });
});
