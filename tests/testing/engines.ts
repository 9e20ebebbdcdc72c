/**
 * Drives Firefox over WebDriver BiDi and WebKit over classic WebDriver, through a subset of Playwright's `Page` API.
 */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { WebSocket } from 'ws';
import { waitUntil } from './site.ts';

const isInstalled = (program: string) => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0;

const FIREFOX = ['firefox-esr', 'firefox'].find(isInstalled);
export const MISSING_PROGRAMS = [FIREFOX ?? 'firefox-esr', 'WebKitWebDriver', 'xvfb-run'].filter(
  (program) => !isInstalled(program),
);

/** The minimum window width of both browsers is 500 px. */
const WINDOW = { width: 500, height: 800 };

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Spawns in its own process group and HOME, so that `stop` also removes its child processes and files. */
function startProgram(home: string, [program, ...args]: string[], env = {}) {
  const child = spawn(program, args, { detached: true, env: { PATH: process.env.PATH, HOME: home, ...env } });
  const running = {
    output: '',
    async stop() {
      if (child.exitCode === null && child.signalCode === null) {
        process.kill(-child.pid, 'SIGTERM');
        await once(child, 'exit');
      }
      rmSync(home, { recursive: true, force: true, maxRetries: 10 });
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (running.output += chunk));
  return running;
}

const createClickActions = (x: number, y: number) => [
  {
    type: 'pointer',
    id: 'mouse',
    actions: [
      { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ],
  },
];

/** `run` takes an expression that resolves to JSON text. */
function createPage({ goto, run, perform }) {
  return {
    goto,
    evaluate: async (script, argument = undefined) =>
      JSON.parse(
        await run(`(async () => JSON.stringify((await (${script})(${JSON.stringify(argument)})) ?? null))()`),
      ),
    mouse: { click: (x: number, y: number) => perform(createClickActions(x, y)) },
  };
}

const FIREFOX_PREFERENCES = {
  'ui.prefersReducedMotion': 1,
  'intl.accept_languages': 'en-GB',
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.serviceWorkers.enabled': false,
  'dom.ipc.processPrelaunch.enabled': false,
};

export function startFirefox() {
  const home = mkdtempSync(path.join(tmpdir(), 'evr-firefox-'));
  const preferences = Object.entries(FIREFOX_PREFERENCES).map((pair) => JSON.stringify(pair).slice(1, -1));
  writeFileSync(path.join(home, 'user.js'), preferences.map((pair) => `user_pref(${pair});\n`).join(''));
  const flags = ['--headless', '--no-remote', '--profile', home, '--remote-debugging-port', '0'];
  const program = startProgram(home, [FIREFOX, ...flags, 'about:blank']);

  async function openPage() {
    const getAddress = () => /BiDi listening on (ws:\S+)/.exec(program.output)?.[1];
    await waitUntil(getAddress, 'Firefox to start', 90_000);
    const socket = new WebSocket(`${getAddress()}/session`).on('error', () => undefined);
    await once(socket, 'open');
    const pendingRequests = [];
    socket.on('message', (data) => pendingRequests[JSON.parse(data).id]?.(JSON.parse(data)));
    async function sendCommand(method, params) {
      const response = await new Promise((resolve) =>
        socket.send(JSON.stringify({ id: pendingRequests.push(resolve) - 1, method, params })),
      );
      const failure = response.message ?? response.result.exceptionDetails?.text;
      if (failure) throw new Error(`Firefox, ${method}: ${failure}`);
      return response.result;
    }
    await sendCommand('session.new', { capabilities: {} });
    const [{ context }] = (await sendCommand('browsingContext.getTree', {})).contexts;
    await sendCommand('browsingContext.setViewport', { context, viewport: WINDOW });
    return createPage({
      goto: (url) => sendCommand('browsingContext.navigate', { context, url, waitForMatch: 'complete' }),
      run: async (expression) =>
        (await sendCommand('script.evaluate', { expression, target: { context }, awaitPromise: true })).result
          .value,
      perform: (actions) => sendCommand('input.performActions', { context, actions }),
    });
  }
  return { openPage, stop: program.stop };
}

export async function startWebKit() {
  const home = mkdtempSync(path.join(tmpdir(), 'evr-webkit-'));
  mkdirSync(path.join(home, '.config/gtk-3.0'), { recursive: true });
  // WebKitGTK derives `prefers-reduced-motion` from this setting.
  writeFileSync(path.join(home, '.config/gtk-3.0/settings.ini'), '[Settings]\ngtk-enable-animations=false\n');
  const port = await findFreePort();
  const command = ['xvfb-run', '-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  const program = startProgram(home, command, { LANG: 'en_GB.UTF-8', WEBKIT_DISABLE_COMPOSITING_MODE: '1' });

  async function sendCommand(route, body) {
    const request = { method: 'POST', body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${route}`, request)).json();
    if (value?.error) throw new Error(`WebKit, ${route}: ${value.error} ${value.message}\n${program.output}`);
    return value;
  }

  async function openPage() {
    const isListening = () => fetch(`http://127.0.0.1:${port}/status`).catch(() => false);
    await waitUntil(isListening, 'WebKit to start', 90_000);
    const session = `session/${(await sendCommand('session', { capabilities: {} })).sessionId}`;
    await sendCommand(`${session}/window/rect`, WINDOW);
    return createPage({
      goto: (url) => sendCommand(`${session}/url`, { url }),
      run: (expression) =>
        sendCommand(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      perform: (actions) => sendCommand(`${session}/actions`, { actions }),
    });
  }
  return { openPage, stop: program.stop };
}
