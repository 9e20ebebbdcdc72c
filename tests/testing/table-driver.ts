/** Plays through the table's UI, using only the DOM. Each call makes at most one move. */
import type { Page } from 'playwright-core';
import { waitUntil } from '../../packages/server/src/testing/client.ts';

const toHintSelector = (name: string) => `.table [data-hint="${name}"]:not([aria-disabled="true"])`;

/** Runs in the page. Returns the next control's selector, and whether pressing it completes a move. */
function findNextPress(): { selector: string; last: boolean } | null {
  const findElement = (selector: string) => document.querySelector<HTMLElement>(selector);
  const toButtonSelector = (name: string) => `.table [data-hint="${name}"]:not([aria-disabled="true"])`;
  const findFirstButton = (...names: string[]) => names.map(toButtonSelector).find(findElement);
  if (findElement('dialog[open]')) return null;

  const continueButton = findFirstButton('skip', 'continue');
  if (continueButton) return { selector: continueButton, last: true };
  if (!findElement('.table[data-question]')) return null;

  const choiceButton = findFirstButton(
    'suggest',
    'confirm',
    'use',
    'ready',
    'option-play',
    'option-shuffle',
    'option-empire',
  );
  if (choiceButton) return { selector: choiceButton, last: true };
  const toCardSelector = (card: HTMLElement) => `.table [data-card="${card.dataset.card}"]`;
  const offered = findElement('.table [data-offered][aria-pressed="false"]');
  if (offered) return { selector: toCardSelector(offered), last: false };

  const readNumber = (selector: string) => Number(findElement(selector)?.textContent);
  const gap = readNumber('.table-gauge__goal b') - readNumber('.table-gauge__lane + .table-gauge__lane b');
  const usable = findElement('.table-row__card:not([data-exhausted]) [data-usable][data-card*="-"]');
  const [play, pass] = [findFirstButton('play'), findFirstButton('pass')];
  if (play && (gap >= 4 || !pass)) return { selector: play, last: true };
  // One power per round keeps the match short and still covers the choice dialogs.
  const used = findElement('[data-hint="my-cards"] [data-exhausted]');
  if (usable && (!used || !pass)) return { selector: toCardSelector(usable), last: false };
  const other = pass ?? findFirstButton('option-skip');
  return other ? { selector: other, last: other !== pass } : null;
}

const getPromptId = (page: Page) =>
  page.evaluate(() => document.querySelector('.table')?.getAttribute('data-question') ?? null);

const MAX_PRESSES = 12;

async function performMove(page: Page, press: (selector: string) => Promise<void>) {
  const question = await getPromptId(page);
  for (let presses = 0; presses < MAX_PRESSES; presses++) {
    const next = await page.evaluate(findNextPress);
    if (!next) return presses > 0;
    await press(next.selector);
    if (next.last || (await getPromptId(page)) !== question) break;
  }
  return true;
}

/** Makes one move or skips Dominance, if either is available. Returns whether it pressed a control. */
export const moveByClicks = (page: Page) =>
  performMove(page, async (selector) => {
    const box = await page.evaluate(
      (target) => document.querySelector(target)?.getBoundingClientRect().toJSON(),
      selector,
    );
    if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  });

const MAX_TABS = 80;

/** Like `moveByClicks`, with only Tab and Enter. */
export const moveByKeyboard = (page: Page) =>
  performMove(page, async (selector) => {
    for (let tabs = 0; tabs < MAX_TABS; tabs++) {
      const key = await page.evaluate((target) => {
        const [element, focused] = [document.querySelector(target), document.activeElement];
        if (!element || !focused) return null;
        if (element === focused) return 'Enter';
        return focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING
          ? 'Tab'
          : 'Shift+Tab';
      }, selector);
      if (!key) return;
      await page.keyboard.press(key);
      if (key === 'Enter') return;
    }
    throw new Error(`The keyboard cannot reach ${selector}.`);
  });

export const isOver = (page: Page) => page.locator(toHintSelector('result')).isVisible();

const ACTIONABLE_SELECTOR = [
  '.table[data-question]',
  toHintSelector('skip'),
  toHintSelector('continue'),
  toHintSelector('result'),
].join();

const waitForSelector = (page: Page, selector: string) =>
  page.waitForFunction((element) => document.querySelector(element) !== null, selector);

/** Waits until a control is actionable or the match is over. */
export async function waitForPrompt(page: Page) {
  await waitForSelector(page, ACTIONABLE_SELECTOR);
}

/** Plays one seat until the result screen. Run it concurrently for each player. */
export async function playToEnd(page: Page, makeMove = moveByClicks) {
  for (;;) {
    await waitForSelector(page, `${ACTIONABLE_SELECTOR}, .table[data-behind]`);
    if (await makeMove(page)) continue;
    if (await isOver(page)) return;
    // Escape skips the table's animation delays.
    await page.keyboard.press('Escape');
    await waitForPrompt(page);
  }
}

/** Runs in the page. Dispatches Escape, which skips the table's animation delays. */
const skipDelays = () =>
  void document
    .querySelector('.table[data-behind]')
    ?.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));

/** Plays all `pages` by clicks until `predicate` holds for each. It also works with the Firefox and WebKit drivers. */
export async function playByClicksUntil(pages: Page[], predicate: (page: Page) => Promise<boolean>) {
  const playStep = async () => {
    for (const page of pages) if (!(await moveByClicks(page))) await page.evaluate(skipDelays);
    return (await Promise.all(pages.map(predicate))).every(Boolean);
  };
  await waitUntil(playStep, String(predicate), 300_000);
}
