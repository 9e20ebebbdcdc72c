/** Runs device-app.ts against a real server, with one browser's storage, cookie jar, timers and network. */
import 'fake-indexeddb/auto';
import { setImmediate as waitForNextTurn } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { IDBFactory } from 'fake-indexeddb';

/** Globals that the bundle reads from its `browser` parameter. */
const BROWSER_GLOBALS =
  'BroadcastChannel clearTimeout document fetch indexedDB localStorage setTimeout'.split(' ');
/** Shorter timers, such as debounces and write retries, fire as soon as the page is idle. Longer ones never fire. */
const MAX_TIMER_MS = 12_000;
/** Event loop turns with no request and no open database after which a page counts as idle. */
const IDLE_TURNS = 3;

function compileApp() {
  const { outputFiles } = buildSync({
    entryPoints: [`${__dirname}/device-app.ts`],
    bundle: true,
    write: false,
    globalName: 'app',
    jsx: 'automatic',
    loader: { '.css': 'empty' },
    logLevel: 'error',
    define: {
      'process.env.NODE_ENV': '"production"',
      ...Object.fromEntries(BROWSER_GLOBALS.map((name) => [name, `browser.${name}`])),
    },
  });
  return new Function('browser', `${outputFiles[0].text}; return app;`);
}

const createApp = compileApp();

function createLocalStorage() {
  const items = {};
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => void (items[key] = String(value)),
    removeItem: (key) => void Reflect.deleteProperty(items, key),
  };
  return Object.setPrototypeOf(items, methods);
}

export class SimulatedDevice {
  /** The exports of device-app.ts, for the current page load. */
  app;
  #url;
  #cookie = '';
  #localStorage = createLocalStorage();
  #indexedDB = new IDBFactory();
  #timers = new Map();
  #timerCount = 0;
  #busyCount = 0;
  /** The number of further requests that get a response. */
  #remainingRequests = Infinity;
  /** Whether the first request beyond that still reaches the server. */
  #losesResponse = false;

  constructor(url) {
    this.#url = url;
  }

  get isOnline() {
    return this.#remainingRequests === Infinity;
  }

  disconnectAfter(requestCount, losesResponse) {
    this.#remainingRequests = requestCount;
    this.#losesResponse = losesResponse;
  }

  reconnect() {
    this.#remainingRequests = Infinity;
    return this.run((app) => app.synchronize());
  }

  /** Erases script storage and keeps the HttpOnly cookie, as Safari does after seven days. */
  eraseStorage() {
    this.#localStorage = createLocalStorage();
    this.#indexedDB = new IDBFactory();
    return this.loadPage();
  }

  loadPage() {
    this.#timers.clear();
    this.app = createApp({
      BroadcastChannel: class extends EventTarget {
        postMessage() {}
      },
      document: { baseURI: `${this.#url}/` },
      localStorage: this.#localStorage,
      indexedDB: { open: (...args) => this.#openDatabase(...args) },
      fetch: (url, init) => this.#fetch(url, init),
      setTimeout: (callback, delayMs = 0) => {
        if (delayMs <= MAX_TIMER_MS) this.#timers.set(this.#timerCount + 1, { callback, delayMs });
        return ++this.#timerCount;
      },
      clearTimeout: (id) => this.#timers.delete(id),
    });
    return this.run((app) => app.synchronize());
  }

  /** Runs `action` and all the background work that it causes. Resolves to undefined if it failed for lack of network. */
  async run(action) {
    const outcome = Promise.allSettled([action(this.app)]);
    for (;;) {
      for (let idleTurns = 0; idleTurns < IDLE_TURNS; idleTurns = this.#busyCount > 0 ? 0 : idleTurns + 1)
        await waitForNextTurn();
      const [next] = [...this.#timers].sort(([, a], [, b]) => a.delayMs - b.delayMs);
      if (!next) break;
      this.#timers.delete(next[0]);
      next[1].callback();
    }
    const [{ status, value, reason }] = await outcome;
    if (status === 'rejected' && (this.isOnline || reason.code !== 'offline')) throw reason;
    return value;
  }

  #openDatabase(name, version) {
    const request = this.#indexedDB.open(name, version);
    this.#busyCount++;
    request.addEventListener('success', ({ target: { result: database } }) => {
      database.close = () => {
        Object.getPrototypeOf(database).close.call(database);
        this.#busyCount--;
      };
    });
    return request;
  }

  async #fetch(url, init) {
    const getsResponse = this.#remainingRequests > 0;
    if (getsResponse) this.#remainingRequests--;
    else if (this.#losesResponse) this.#losesResponse = false;
    else throw new TypeError('The device is offline.');

    const usesCookie = init.credentials !== 'omit';
    this.#busyCount++;
    try {
      const response = await fetch(url, {
        ...init,
        headers: { ...init.headers, cookie: usesCookie ? this.#cookie : '' },
      });
      const body = await response.text();
      if (!getsResponse) throw new TypeError('The response was lost.');
      if (usesCookie) this.#cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? this.#cookie;
      return { ok: response.ok, status: response.status, json: async () => JSON.parse(body) };
    } finally {
      this.#busyCount--;
    }
  }
}
