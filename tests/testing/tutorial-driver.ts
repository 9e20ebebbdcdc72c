/** Drives the tutorial by clicking the control that its pointer highlights. */
import type { Page } from 'playwright-core';

/** Runs in the page. Returns the pointer's centre once it is aligned with an enabled button. */
function findPointerTarget() {
  if (document.querySelector('[data-hint="result"]')) return 'over';
  const ring = document.querySelector('.tutorial-pointer--press');
  const skip = document.querySelector('.table [data-hint="skip"]');
  const box = (ring ?? skip)?.getBoundingClientRect();
  if (!box) return null;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const button = document.elementFromPoint(x, y)?.closest('button:not([aria-disabled="true"])');
  return button && Math.abs(button.getBoundingClientRect().width - box.width) < 2 ? { x, y } : null;
}

/** Runs in the page. Returns the serialized hint and pointer position, or undefined if equal to `before`. */
function getGuidanceState(before?: string) {
  const now = JSON.stringify([
    document.querySelector('.tutorial-hint')?.textContent,
    document.querySelector('.tutorial-pointer--press')?.getAttribute('style'),
    document.querySelector('.table [data-hint="skip"]')?.textContent,
  ]);
  return now === before ? undefined : now;
}

export const countCompletedLessons = async (page: Page) =>
  Number(await page.locator('progress').getAttribute('value'));

/** Makes one click. Returns false if the tutorial is finished. */
export async function followPointer(page: Page, beforePress?: () => Promise<void>) {
  const target = await (await page.waitForFunction(findPointerTarget)).jsonValue();
  if (target === 'over') return false;
  await beforePress?.();
  const before = await page.evaluate(getGuidanceState, undefined);
  await page.mouse.click(target.x, target.y);
  await page.waitForFunction(getGuidanceState, before);
  return true;
}
