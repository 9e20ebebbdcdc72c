const HEARTBEAT_MS = 2000;
const SLEEP_THRESHOLD_MS = 10_000;

/** Calls `listener` when the page becomes visible, is restored, comes online or resumes from system sleep. */
export function subscribeToResume(listener: () => unknown): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  document.addEventListener('visibilitychange', () => document.hidden || listener(), { signal });
  addEventListener('pageshow', (event) => event.persisted && listener(), { signal });
  addEventListener('online', () => listener(), { signal });

  // Resuming from sleep may fire no event, so detect the jump in `Date.now()`.
  let lastHeartbeatAt = Date.now();
  const heartbeat = setInterval(() => {
    if (Date.now() - lastHeartbeatAt > SLEEP_THRESHOLD_MS && !document.hidden) listener();
    lastHeartbeatAt = Date.now();
  }, HEARTBEAT_MS);

  return () => {
    controller.abort();
    clearInterval(heartbeat);
  };
}
