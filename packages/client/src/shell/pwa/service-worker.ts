/**
 * Precaches a whole release for offline use, and shows push notifications. It replaces an older worker only for a
 * page of its own release, and keeps older caches while any other page is open.
 */
import type { OperationResponse, PushMessage } from '@evr/protocol';

/** Injected by the build. */
declare const RELEASE: { id: string; files: string[] };

interface WorkerEvents {
  install: { waitUntil(work: Promise<unknown>): void };
  activate: WorkerEvents['install'];
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
  message: WorkerEvents['install'] & { data: unknown };
  push: WorkerEvents['install'] & { data: { json(): unknown } | null };
  pushsubscriptionchange: WorkerEvents['install'] & { oldSubscription?: PushSubscription | null };
  notificationclick: WorkerEvents['install'] & { notification: Notification };
}

interface WindowClient {
  url: string;
  focus(): Promise<unknown>;
}

/** TypeScript cannot load its worker types beside the DOM's, so these are the few that are used. */
const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { type: 'window'; includeUncontrolled: true }): Promise<WindowClient[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type]) => void,
  ): void;
};

const SLOW_NETWORK_MS = 3000;
const { scope } = worker.registration;
/** Several copies of the site may share an origin, under different paths. */
const CACHE_PREFIX = `evr ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE.id;
const LANGUAGE = new URLSearchParams(location.search).get('language');

/** Skips the messages of other languages. A registration without `language` precaches all. */
const isPrecached = (file: string): boolean =>
  !LANGUAGE || !file.startsWith('assets/messages-') || file.includes(`/${LANGUAGE}/`);

async function listOpenPages(): Promise<WindowClient[]> {
  const pages = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return pages.filter(({ url }) => url.startsWith(scope));
}

/** `currentPageCount` pages are known to be of this release. Any other page may still need an older cache. */
async function deleteOlderCaches(currentPageCount: number): Promise<void> {
  if ((await listOpenPages()).length > currentPageCount) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  // `caches.keys()` is in creation order, so a later name belongs to a release that is being installed.
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

/** Falls back to the cache on a network error, a 5xx status, or after `SLOW_NETWORK_MS`. */
async function fetchNetworkFirst(request: Request, cacheKey: string): Promise<Response> {
  const fresh = fetch(request);
  const slow = new Promise<null>((resolve) => setTimeout(resolve, SLOW_NETWORK_MS, null));
  const response = await Promise.race([fresh.catch(() => null), slow]);
  if (response && response.status < 500) return response;
  return (await caches.match(cacheKey, { cacheName: CACHE, ignoreVary: true })) ?? fresh;
}

/** Asset names contain a content hash, so a copy in any release's cache is valid. Fetched assets are cached. */
async function fetchCacheFirst(request: Request): Promise<Response> {
  const cached = await caches.match(request.url, { ignoreVary: true });
  if (cached) return cached;
  const response = await fetch(request);
  const copy = response.status === 200 ? response.clone() : null;
  // A full disk must not fail the request.
  if (copy)
    caches
      .open(CACHE)
      .then((cache) => cache.put(request.url, copy))
      .catch(() => undefined);
  return response;
}

async function showPage(url: string): Promise<unknown> {
  const page = (await listOpenPages()).find((client) => client.url === url);
  return page ? page.focus() : worker.clients.openWindow(url);
}

async function showPush({ kind, title, body, url, tag, language }: PushMessage): Promise<void> {
  // Build the URL from `scope`: behind a proxy, the server's own origin may be wrong.
  const data = { url: scope + (/(?<=\/)[mt]\/\w+$/.exec(url.slice(new URL(url).origin.length))?.[0] ?? '') };
  const earlier = await worker.registration.getNotifications({ tag });
  // Do not alert twice if a hidden tab has already shown a notification for this turn.
  const wasShownByPage = earlier.some((shown) => (shown.data as { fromPage?: true } | null)?.fromPage);
  const silent = wasShownByPage && (kind === 'turn' || kind === 'start');
  // iOS does not replace a notification that has the same `tag`.
  for (const notification of earlier) notification.close();
  const options = {
    body,
    tag,
    data,
    lang: language,
    icon: `${scope}icon-192.png`,
    silent,
    renotify: !silent,
  };
  await worker.registration.showNotification(title, options);
  // An approximation, which the page corrects when it opens.
  const { length } = await worker.registration.getNotifications();
  if ('setAppBadge' in navigator) await navigator.setAppBadge(length).catch(() => undefined);
}

async function fetchApi<Result>(
  method: string,
  path: string,
  body?: object,
  token?: string,
): Promise<Result> {
  const headers = { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(`${scope}api/${path}`, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${method} ${path} failed with status ${response.status}`);
  return response.json() as Promise<Result>;
}

/** Registers the subscription that replaces `old`. A worker cannot read the page's token, so it uses the cookie. */
async function renewSubscription(old: PushSubscription | null | undefined): Promise<void> {
  const { session } = await fetchApi<OperationResponse<'POST /logins/restore'>>('POST', 'logins/restore', {});
  if (!session) return;
  const { publicKey: applicationServerKey } = await fetchApi<OperationResponse<'GET /push'>>('GET', 'push');
  const subscription = await worker.registration.pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey,
  });
  await fetchApi(
    'POST',
    'me/push',
    { ...subscription.toJSON(), language: LANGUAGE ?? undefined },
    session.token,
  );
  if (old && old.endpoint !== subscription.endpoint)
    await fetchApi('DELETE', 'me/push', { endpoint: old.endpoint }, session.token);
}

worker.addEventListener('install', (event) => {
  const page = new Request(scope, { cache: 'no-cache', headers: { Accept: 'text/html' } });
  event.waitUntil(
    caches.open(CACHE).then((cache) => cache.addAll([page, ...RELEASE.files.filter(isPrecached)])),
  );
});

worker.addEventListener('activate', (event) => {
  event.waitUntil(deleteOlderCaches(0).then(() => worker.clients.claim()));
});

// A page posts its script's URL. Without `skipWaiting`, the older worker would stay active until the tab closes.
worker.addEventListener('message', (event) => {
  if (RELEASE.files.some((file) => scope + file === event.data))
    event.waitUntil(Promise.all([worker.skipWaiting(), deleteOlderCaches(1)]));
});

worker.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(showPush(event.data.json() as PushMessage));
});

worker.addEventListener('pushsubscriptionchange', (event) => {
  event.waitUntil(renewSubscription(event.oldSubscription));
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length);
  if (path.startsWith('assets/')) event.respondWith(fetchCacheFirst(request));
  else if (RELEASE.files.includes(path)) event.respondWith(fetchNetworkFirst(request, request.url));
  else if (request.mode === 'navigate' && !path.startsWith('api/'))
    event.respondWith(fetchNetworkFirst(request, scope));
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showPage((event.notification.data as { url: string }).url));
});
