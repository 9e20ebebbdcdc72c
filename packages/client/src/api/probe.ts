import { createStore } from '../base/browser/store.ts';
import { toSiteUrl } from '../base/browser/urls.ts';

const PROBE_INTERVAL_MS = 700;
/** Random jitter spreads the reconnections after a server restart. */
const JITTER_MS = 300;
/** Browsers allow six connections per host, which hanging probes must not exhaust. */
const MAX_CONCURRENT_PROBES = 3;
const TIMEOUT_MS = 5000;

const GATEWAY_ERROR_STATUSES = [502, 503, 504];

/**
 * True while a reverse proxy reports that the server is down. A timeout or a network error does not count, because
 * the failure may be client-side, with the server's clocks still running.
 */
export const serverDownStore = createStore(false);

/** Any JSON response counts, even an error. A proxy with no upstream or a captive portal sends HTML. */
async function probeServer(): Promise<void> {
  const response = await fetch(toSiteUrl('api/health/live'), {
    cache: 'no-store',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: unknown) => {
    serverDownStore.set(false);
    throw error;
  });
  serverDownStore.set(GATEWAY_ERROR_STATUSES.includes(response.status));
  await response.json();
  serverDownStore.set(false);
}

/**
 * Polls over HTTP until the server responds, then calls `listener` once. Returns a function that cancels. WebSocket
 * handshakes are avoided during an outage, because Firefox backs off by up to a minute after failed ones.
 */
export function pollUntilReachable(delayMs: number, listener: () => void): () => void {
  let stopped = false;
  let pendingCount = 0;
  let timer = setTimeout(sendProbe, delayMs);

  function stopPolling(): void {
    stopped = true;
    clearTimeout(timer);
  }

  function handleResponse(): void {
    if (stopped) return;
    stopPolling();
    listener();
  }

  function sendProbe(): void {
    timer = setTimeout(sendProbe, PROBE_INTERVAL_MS + Math.random() * JITTER_MS);
    if (pendingCount >= MAX_CONCURRENT_PROBES) return;
    pendingCount += 1;
    probeServer().then(handleResponse, () => (pendingCount -= 1));
  }

  return stopPolling;
}
