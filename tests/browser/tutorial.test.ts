import type { Browser } from 'playwright-core';
import { getAxeViolations, describeInBrowser, launchBrowser, createVisitor } from '../testing/browser.ts';
import { startSite } from '../testing/site.ts';
import { followPointer, countCompletedLessons } from '../testing/tutorial-driver.ts';

describeInBrowser('the tutorial', () => {
  let browser: Browser;
  let site: Awaited<ReturnType<typeof startSite>>;

  beforeAll(async () => {
    [site, browser] = await Promise.all([startSite(), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser.close(), site.stop()]));

  test('leads a newcomer on a small phone to a win, over a skip and a return, and on to the campaign', async () => {
    const { page, errors } = await createVisitor(browser, { viewport: { width: 360, height: 640 } });
    const hint = page.locator('.tutorial-hint');
    await page.goto(`${site.url}/tutorial`);
    await hint.getByText('You lead the Rebels').waitFor();
    expect(await getAxeViolations(page)).toEqual([]);

    await followPointer(page);
    await hint.getByText('your cards add up').waitFor();
    await page.locator('[data-hint="pass"]').click({ force: true });
    expect(await countCompletedLessons(page)).toBe(1);

    await page.getByRole('button', { name: 'Skip tutorial' }).click();
    expect(await getAxeViolations(page)).toEqual([]);
    await page.getByRole('dialog').locator('a[href="/"]').click();
    await page.goto(`${site.url}/tutorial`);
    await hint.getByText('your cards add up').waitFor();

    while (await followPointer(page));
    await page.getByRole('heading', { name: 'Victory' }).waitFor();
    expect(await getAxeViolations(page)).toEqual([]);

    await page.reload();
    await page.getByRole('link', { name: 'Meet your first opponent' }).click();
    await page.getByRole('heading', { name: 'Trooper TK-421' }).waitFor();
    await page.goBack();
    await page.getByRole('button', { name: 'Start over' }).click();
    await hint.getByText('You lead the Rebels').waitFor();
    expect(errors).toEqual([]);
  });
});
