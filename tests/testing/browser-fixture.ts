import type { Page } from 'playwright-core';
import { findFreePort } from '../../tools/services/daemon.ts';
import { launchBrowser, createVisitor } from './browser.ts';
import { startSite, TestClient } from './site.ts';

/** Painting dominates a browser test's CPU time, so the default viewport is small. */
const DEFAULT_VIEWPORT = { width: 360, height: 640 };

/**
 * Starts a server and a browser for one `describe`. A test fails on any unexpected console error. `basePath` serves the
 * site under a sub-path, which `site.url` then includes.
 */
export function useBrowserFixture(env = {}, { basePath = '', fullBrowser = false } = {}) {
  let browser;
  const visitors = [];
  const fixture = {
    site: undefined,
    /** Pattern of the console errors that the current test expects. */
    expectedErrors: null,

    /** Returns an API client with the session that `page` has stored. */
    async getClient(page) {
      const { token, user } = await page.evaluate(() => JSON.parse(localStorage.getItem('evr.session')));
      return new TestClient(fixture.site.url, token, user);
    },

    /** Opens a page in a new browser context: anonymous, or with the session of the API client `as`. */
    async openPage(path, { as = undefined, origin = fixture.site.url, ...options } = {}) {
      const session = as && [
        { name: 'evr.session', value: JSON.stringify({ token: as.token, user: as.user }) },
      ];
      const storageState = session && {
        cookies: [],
        origins: [{ origin: new URL(origin).origin, localStorage: session }],
      };
      const visitor = await createVisitor(browser, { storageState, viewport: DEFAULT_VIEWPORT, ...options });
      visitors.push(visitor);
      if (path) await visitor.page.goto(origin + path);
      return visitor.page;
    },
  };

  beforeAll(async () => {
    const PORT = String(await findFreePort());
    const subPath = basePath && { PUBLIC_URL: `http://127.0.0.1:${PORT}${basePath}` };
    [fixture.site, browser] = await Promise.all([
      startSite({ RATE_LIMITS: 'off', PORT, ...subPath, ...env }),
      launchBrowser([], { fullBrowser }),
    ]);
  });
  afterEach(async () => {
    const errors = visitors
      .flatMap((visitor) => visitor.errors)
      .filter((text) => !fixture.expectedErrors?.test(text));
    fixture.expectedErrors = null;
    await Promise.all(visitors.splice(0).map(({ context }) => context.close()));
    expect(errors).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), fixture.site?.stop()]));
  return fixture;
}

/** Console errors that the browser logs when a server is unreachable, or a frame is sent while the socket closes. */
export const NETWORK_ERRORS = /WebSocket (connection|is already in CLOSING)|net::ERR_/;

export const getButton = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const getLink = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });

/** Waits until the page's table is synchronized with the server, at `version` if given. */
export const waitForTable = (page: Page, version?: number) =>
  page
    .locator(`.match[data-live=true]${version === undefined ? '' : `[data-version="${version}"]`}`)
    .waitFor();

export const getMatchId = (page: Page) => new URL(page.url()).pathname.split('/').at(-1);
