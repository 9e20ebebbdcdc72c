import type { Page } from 'playwright-core';

/** Changes the route inside the app, which takes much less CPU time than loading the page again. */
export const navigateTo = (page: Page, path: string) =>
  page.evaluate((to) => history.pushState(null, '', to), path);
