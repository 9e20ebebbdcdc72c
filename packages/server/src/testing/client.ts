import { pickRandom, createSeededRandom } from '@evr/game';
import { io } from 'socket.io-client';
import { isCorrespondence } from '@evr/protocol';

/** Polls until `condition` returns a truthy value, and returns that value. */
export async function waitUntil(condition, description = String(condition), timeoutMs = 30_000) {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${description}`);
    await new Promise((resolve) => setTimeout(resolve, 15));
  }
}

/** A client of the HTTP and socket APIs. `url` has no trailing slash. */
export class TestClient {
  url;
  token;
  user;

  constructor(url, token = undefined, user = undefined) {
    this.url = url;
    this.token = token;
    this.user = user;
  }

  /** Sends a string or buffer body verbatim, and any other body as JSON. */
  async request(method, path, body = undefined, headers = {}) {
    const raw = body === undefined || typeof body === 'string' || Buffer.isBuffer(body);
    const response = await fetch(`${this.url}/api${path}`, {
      method,
      body: raw ? body : JSON.stringify(body),
      headers: { ...(this.token && { authorization: `Bearer ${this.token}` }), ...headers },
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, body: JSON.parse(text) };
  }

  /** Returns the response body, or throws if the status is 300 or above. */
  async ok(method, path, body = undefined) {
    const response = await this.request(method, path, body);
    if (response.status >= 300) throw new Error(`${method} ${path}: ${response.status} ${response.text}`);
    return response.body;
  }

  get(path) {
    return this.ok('GET', path);
  }

  post(path, body = undefined) {
    return this.ok('POST', path, body);
  }

  /** Returns a client for the same user on another node. */
  at(url) {
    return new TestClient(url, this.token, this.user);
  }

  /**
   * Opens a socket. `received` records every message as [name, payload], and `last(name)` returns the latest payload.
   */
  async connect(options = {}) {
    const { origin, pathname } = new URL(`${this.url}/socket.io`);
    const auth = { token: this.token };
    const socket = io(origin, {
      path: pathname,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      auth,
      ...options,
    });
    const received = [];
    socket.onAny((name, payload) => received.push([name, payload]));
    await new Promise((resolve, reject) => socket.once('connect', resolve).once('connect_error', reject));
    const all = (name) => received.filter(([each]) => each === name).map(([, payload]) => payload);
    const ask = (name, message) => socket.timeout(20_000).emitWithAck(name, message);
    return Object.assign(socket, { received, all, last: (name) => all(name).at(-1), ask });
  }
}

export async function createTestGuest(url, name = undefined) {
  const { token, user } = await new TestClient(url).post('/guests', { name });
  return new TestClient(url, token, user);
}

/** Removes a slow game's default orders, so that a test makes every move itself. Returns `table`. */
export async function disableForcedMoves(table, { clock = 'none' }) {
  if (isCorrespondence(clock))
    for (const player of [table.empire, table.rebels]) await player.ok('DELETE', `${table.path}/orders`);
  return table;
}

/** Creates two guests and a running match between them. */
export async function createGuestMatch(url, options = {}) {
  const [empire, rebels] = [await createTestGuest(url, 'Ada'), await createTestGuest(url, 'Bo')];
  const { id } = await empire.post('/matches', { side: 'empire', ...options });
  await rebels.post(`/matches/${id}/join`);
  return disableForcedMoves({ id, empire, rebels, path: `/matches/${id}` }, options);
}

/** Plays seeded random moves over HTTP until `stop` returns true or the match ends. Returns the last response. */
export async function playOn(table, stop = undefined, seed = 1) {
  const random = createSeededRandom(seed);
  const path = `/matches/${table.id}`;
  let match = await table.empire.get(path);
  while (match.status === 'running' && !stop?.(match)) {
    const [side] = match.view.waitingFor;
    if (match.you !== side) match = await table[side].get(path);
    match = await table[side].post(`${path}/moves`, {
      move: pickRandom(random, match.legalMoves),
      version: match.version,
    });
  }
  return match;
}

export const isInClash = (match) => match.view.phase === 'clash';
