import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium, type Browser } from 'playwright-core';

export const NO_BROWSER = 'no Chromium or Chrome was found. Install one, or set CHROME_PATH.';

interface BrowserRequirements {
  /** The headless shell takes about half the CPU, but has no notifications and cannot install an app. */
  fullBrowser?: boolean;
}

export function findChromium({ fullBrowser = false }: BrowserRequirements = {}): string | undefined {
  const { CHROME_PATH, PATH = '', PROGRAMFILES = '' } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH names no file: ${CHROME_PATH}`);
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
  if (!fullBrowser) names.unshift('chromium-headless-shell');
  return [
    CHROME_PATH,
    ...names.flatMap((name) => PATH.split(path.delimiter).map((directory) => path.join(directory, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    path.join(PROGRAMFILES, 'Google/Chrome/Application/chrome.exe'),
    chromium.executablePath(),
  ].find((file) => file && existsSync(file));
}

/** Launches headless Chromium with background networking disabled. */
export function launchChromium(
  extraArgs: string[] = [],
  requirements: BrowserRequirements = {},
): Promise<Browser> {
  const executablePath = findChromium(requirements);
  if (!executablePath) throw new Error(`This needs a browser, but ${NO_BROWSER}`);
  return chromium.launch({
    executablePath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--no-proxy-server',
      ...extraArgs,
    ],
  });
}
