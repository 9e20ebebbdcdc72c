import type { Page } from 'playwright-core';
import { describeInBrowser, launchBrowser, createVisitor, PHONE } from '../testing/browser.ts';
import { startSite } from '../testing/site.ts';
import { moveByClicks, waitForPrompt } from '../testing/table-driver.ts';

describeInBrowser('the master on this device', () => {
  test('loads its weights only when a level needs them, and may use WebAssembly in its worker alone', async () => {
    const [site, browser] = await Promise.all([startSite(), launchBrowser()]);
    const { context, page, errors } = await createVisitor(browser, PHONE);
    const policies = new Map();
    context.on('response', (response) =>
      policies.set(response.url(), response.headers()['content-security-policy']),
    );
    page.on('console', (message) => /master|bot/.test(message.text()) && errors.push(message.text()));
    const getLoadedUrls = (name: RegExp) => [...policies.keys()].filter((url) => name.test(url));
    const playMoves = async (page: Page, level: string, moves: number) => {
      await page.goto(`${site.url}/local?bot=${level}&side=empire`);
      for (let move = 0; move < moves; move++) {
        await waitForPrompt(page);
        await moveByClicks(page);
      }
      await waitForPrompt(page);
    };

    try {
      await playMoves(page, 'medium', 1);
      expect(getLoadedUrls(/weights/)).toEqual([]);
      await playMoves(page, 'master', 3);
      expect(getLoadedUrls(/weights/)).toHaveLength(1);
      expect([...policies.keys()].filter((url) => /wasm-unsafe-eval/.test(policies.get(url)))).toEqual(
        getLoadedUrls(/worker-/),
      );
      expect(await (await fetch(`${site.url}/sw.js`)).text()).toMatch(/"assets\/weights/);
      expect(errors).toEqual([]);
    } finally {
      await Promise.all([browser.close(), site.stop()]);
    }
  });
});
