import { openStorage } from '../../packages/server/src/platform/storage/open.ts';
import { setModerator } from '../../packages/server/src/features/moderation/set-moderator.ts';
import { describeInBrowser } from '../testing/browser.ts';
import { useBrowserFixture } from '../testing/browser-fixture.ts';
import { LAYOUT_LANGUAGE } from '../testing/languages.ts';
import { navigateTo } from '../testing/navigate.ts';
import { createPagePaths } from '../testing/page-paths.ts';
import { TestClient } from '../testing/site.ts';

/** Runs in the page. Lists the texts that leave the screen, or are clipped or shortened by an ancestor. */
function findCutOffTexts() {
  // Names may be shortened. The table and the cards have checks of their own.
  const IGNORED = '.visually-hidden, .skip-link, .table, .card, .event-card, bdi, svg';
  const texts = [];
  const walker = document.createTreeWalker(document.querySelector('#root'), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, textContent } = walker.currentNode;
    if (!textContent.trim() || !element.checkVisibility() || element.closest(IGNORED)) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const { left, right } = range.getBoundingClientRect();
    for (let ancestor = element; ancestor; ancestor = ancestor.parentElement) {
      const { overflowX, clipPath } = getComputedStyle(ancestor);
      if (overflowX === 'auto' || clipPath === 'inset(50%)') break;
      if (overflowX === 'visible' && !ancestor.matches('html, .button')) continue;
      const box = ancestor.getBoundingClientRect();
      if (left < box.left - 1 || right > box.right + 1) texts.push(textContent.slice(0, 40));
    }
  }
  return [...new Set(texts)];
}

/** Runs in the page. Resolves once nothing has loaded for 6 frames. */
async function waitUntilLoaded() {
  for (let frames = 0, last; frames < 6; frames++) {
    await new Promise(requestAnimationFrame);
    const current = document.querySelectorAll('*').length;
    const isLoading =
      window.pendingFetches > 0 || !document.querySelector('main:not(:has(> .status--loading))');
    if (isLoading || current !== last) frames = 0;
    last = current;
  }
  await document.fonts.ready;
}

function countPendingFetches() {
  const original = fetch;
  window.pendingFetches = 0;
  window.fetch = (...parameters) => {
    window.pendingFetches++;
    return original(...parameters).finally(() => window.pendingFetches--);
  };
}

describeInBrowser('every page', () => {
  const fixture = useBrowserFixture();

  test(`cuts off no text at 320 px in ${LAYOUT_LANGUAGE}`, async () => {
    const { url } = fixture.site;
    async function registerAccount(username) {
      const { token, user } = await new TestClient(url).post('/accounts', {
        username,
        password: 'a long way round',
      });
      return new TestClient(url, token, user);
    }
    const owner = await registerAccount('Dana');
    const storage = await openStorage({ dataDir: fixture.site.dataDir });
    await setModerator(storage, owner.user.name, true).finally(() => storage.db.destroy());
    const paths = await createPagePaths(owner, await registerAccount('Maximiliane Großmann'));
    const viewport = { width: 320, height: 568 };
    const page = await fixture.openPage('/privacy', { as: owner, viewport, locale: LAYOUT_LANGUAGE });
    await page.evaluate(countPendingFetches);
    const errors = {};
    for (const [pattern, path] of paths) {
      await navigateTo(page, path);
      await page.evaluate(waitUntilLoaded);
      const texts = await page.evaluate(findCutOffTexts);
      if (texts.length > 0) errors[pattern] = texts;
    }
    expect(errors).toEqual({});

    await navigateTo(page, '/privacy');
    await page
      .getByRole('heading', { level: 1 })
      .evaluate((heading) => (heading.textContent = 'W'.repeat(60)));
    await page
      .getByRole('heading', { level: 1 })
      .evaluate((heading) => (heading.style.whiteSpace = 'nowrap'));
    expect(await page.evaluate(findCutOffTexts)).toEqual(['W'.repeat(40)]);
  });
});
