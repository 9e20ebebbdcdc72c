import { existsSync } from 'node:fs';
import path from 'node:path';
import { describeInBrowser, waitForIdle } from '../testing/browser.ts';
import { isInClash, createGuestMatch, playOn, waitUntil } from '../testing/site.ts';
import {
  waitForTable,
  getButton,
  getLink,
  NETWORK_ERRORS,
  useBrowserFixture,
} from '../testing/browser-fixture.ts';
import { useTempDirectory } from '../testing/command.ts';
import { createSecondBuild } from '../testing/second-build.ts';
import { moveByClicks, waitForPrompt } from '../testing/table-driver.ts';

describeInBrowser('an upgrade of the server, under a sub-path', () => {
  const fixture = useBrowserFixture({}, { basePath: '/games/evr' });
  const getTempPath = useTempDirectory();
  let nextCli;
  beforeAll(async () => (nextCli = await createSecondBuild(getTempPath())), 300_000);

  const getEntryScriptUrl = (page) => page.locator('script[type=module]').first().getAttribute('src');
  const isCurrent = async (page) =>
    existsSync(path.join(nextCli, '../client', await getEntryScriptUrl(page)));
  const countCaches = (page) => page.evaluate(async () => (await caches.keys()).length);

  async function openReplay(page) {
    await getLink(page, 'Replay').click();
    await page.getByRole('slider').first().waitFor();
  }

  /** Plays until the Clash: the Empire by clicks, the Rebels over HTTP. */
  async function playToClash(page, table) {
    for (
      let match = await table.rebels.get(table.path);
      !isInClash(match);
      match = await table.rebels.get(table.path)
    ) {
      const [move] = match.legalMoves;
      if (move) await table.rebels.post(`${table.path}/moves`, { move, version: match.version });
      else {
        await waitForTable(page, match.version);
        await waitForPrompt(page);
        await moveByClicks(page);
        await table.rebels.get(`${table.path}?after=${match.version}`);
      }
    }
  }

  test('an open page and an installed app play on, and then update themselves', async () => {
    // Without a service worker, the old page's lazy chunks return 404, and the page continues without them.
    fixture.expectedErrors = new RegExp(
      `${NETWORK_ERRORS.source}|status of 404|dynamically imported module|Unable to preload CSS|Refused to apply style`,
    );
    const { site } = fixture;
    const [plain, installed] = [await createGuestMatch(site.url), await createGuestMatch(site.url)];
    // A table loads its result screen once the set-up is over.
    await playOn(plain, ({ view }) => view.phase === 'planning');
    const page = await fixture.openPage(`/m/${plain.id}`, { as: plain.empire });
    const app = await fixture.openPage(`/m/${installed.id}`, {
      as: installed.empire,
      serviceWorkers: 'allow',
    });
    await Promise.all([waitForTable(page), app.waitForFunction(() => navigator.serviceWorker.controller)]);

    await waitForIdle(page);
    await site.kill('SIGTERM');
    await site.start(nextCli);

    // While the new service worker waits, the old one serves the chunks that the server no longer has.
    await app.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await waitUntil(() => app.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)));
    await getButton(app, 'Match menu').click();
    await getButton(app, 'All the cards').click();
    await app.getByRole('dialog').getByText('Darth Vader').first().waitFor();
    await app.keyboard.press('Escape');

    for (const [old, table] of [
      [page, plain],
      [app, installed],
    ]) {
      await playToClash(old, table);
      await table.rebels.post(`${table.path}/resign`);
      await getButton(old, 'Rematch').waitFor();
      expect(await isCurrent(old)).toBe(false);
    }

    // The old replay chunk returns 404, so the page reloads into the new release.
    await openReplay(page);
    expect(await isCurrent(page)).toBe(true);

    // A new window activates the new service worker; the old window keeps its cached files.
    const second = await app.context().newPage();
    await second.addInitScript(
      () => (navigator.serviceWorker.oncontrollerchange = () => (window.takenOver = true)),
    );
    await second.goto(`${site.url}/m/${installed.id}`);
    await second.waitForFunction(() => window.takenOver);
    await openReplay(app);
    expect([await isCurrent(app), await countCaches(app)]).toEqual([false, 2]);

    await app.close();
    await site.kill();
    await second.goto(`${site.url}/`);
    await getButton(second, 'Play the computer').waitFor();
    expect(await isCurrent(second)).toBe(true);
    await waitUntil(async () => (await countCaches(second)) === 1);
  });
});
