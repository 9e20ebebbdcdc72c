/** The measured clients. They run on a worker thread, so that their CPU time is not counted as the server's. */
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import { ERROR_STATUS } from '@evr/protocol';
import { createGuestMatch, TestClient } from '../../packages/server/src/testing/client.ts';

let sockets = [];
let mover;

/** Plays one match after another, with a move every 50 ms, until `signal` aborts. Returns the longest response time. */
async function playMatches(url, signal, onStarted) {
  let slowestMs = 0;
  while (!signal.aborted) {
    const table = await createGuestMatch(url);
    onStarted();
    for (let match = await table.empire.get(table.path); match.status === 'running' && !signal.aborted;) {
      const player = table[match.view.waitingFor[0]];
      const { legalMoves, version } = await player.get(table.path);
      const startMs = performance.now();
      match = await player.post(`${table.path}/moves`, { move: legalMoves[0], version });
      slowestMs = Math.max(slowestMs, performance.now() - startMs);
      await sleep(50);
    }
  }
  return { slowestMs };
}

const FUNCTIONS = {
  async sendRequest({ url, token }, method, path, body) {
    const { status, text } = await new TestClient(url, token).request(method, path, body);
    return { status, bytes: text.length, excerpt: text.slice(0, 200) };
  },

  async sendExpectingSuccess({ url, token }, method, path, body) {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(`${url}/api${path}`, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status}`);
    // Parsing a long response would delay this thread's moves.
    await response.body.pipeTo(new WritableStream());
  },

  startMoving: (url) =>
    new Promise((resolve) => {
      const controller = new AbortController();
      mover = { controller, result: playMatches(url, controller.signal, resolve) };
    }),

  stopMoving() {
    mover.controller.abort();
    return mover.result;
  },

  async openSockets(url, tokens) {
    for (const token of tokens) sockets.push(await new TestClient(url, token).connect());
  },

  closeSockets() {
    for (const socket of sockets) socket.close();
    sockets = [];
  },

  /** Sends the message on each open socket in turn, and returns the last response. */
  async sendMessage(name, message) {
    let response;
    for (const socket of sockets) response = await socket.ask(name, message);
    const text = JSON.stringify(response);
    return {
      status: ERROR_STATUS[response.error?.code] ?? 200,
      bytes: text.length,
      excerpt: text.slice(0, 200),
    };
  },

  /** Every socket's client requests the featured match at once, and watches it. */
  async watchFeatured(url) {
    const client = new TestClient(url);
    await Promise.all(
      sockets.map(async (socket) => {
        const { error } = await socket.ask('watch', await client.get('/featured'));
        if (error) throw new Error(error.message);
      }),
    );
  },

  /**
   * Simulates one idle page for each socket. `polls` has intervals in seconds by path, and the pages' timers are spread
   * evenly. `onlinePaths` are requested after each `onlineChange`.
   */
  async runIdlePages(url, seconds, polls, onlinePaths) {
    const requests = [];
    const timers = sockets.flatMap((socket, index) => {
      const fetchPath = (path) => requests.push(new TestClient(url, socket.auth.token).get(path));
      socket.off('onlineChange').on('onlineChange', () => onlinePaths.forEach(fetchPath));
      return Object.entries(polls).flatMap(([path, interval]) => {
        const offset = (interval * index) / sockets.length;
        const length = Math.max(0, Math.ceil((seconds - offset) / interval));
        return Array.from({ length }, (_, number) =>
          sleep((offset + number * interval) * 1000).then(() => fetchPath(path)),
        );
      });
    });
    await Promise.all([...timers, sleep(seconds * 1000)]);
    for (const socket of sockets) socket.off('onlineChange');
    await Promise.all(requests);
    return { requestCount: requests.length };
  },
};

parentPort.on('message', async ([name, args]) => parentPort.postMessage(await FUNCTIONS[name](...args)));
