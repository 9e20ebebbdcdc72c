import { toSiteUrl } from '../../base/browser/urls.ts';
import { currentTexts } from '../../base/i18n/useT.ts';

/** The worker precaches the whole app, so registration is delayed until the first page has loaded. */
const REGISTRATION_DELAY_MS = 2000;

/** Registers the worker, and lets it replace an older one if it belongs to this page's release. */
export async function startWorker(): Promise<void> {
  const registration = await navigator.serviceWorker.register(
    toSiteUrl(`sw.js?language=${currentTexts.get().language}`),
  );
  const postScriptUrl = (): void =>
    (registration.waiting ?? registration.active)?.postMessage(import.meta.url);
  const watchInstallation = (): void =>
    registration.installing?.addEventListener('statechange', postScriptUrl);
  registration.onupdatefound = watchInstallation;
  watchInstallation();
  postScriptUrl();
}

export function registerServiceWorker(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  // A failed registration only disables offline use.
  const scheduleStart = (): void =>
    void setTimeout(() => void startWorker().catch(console.warn), REGISTRATION_DELAY_MS);
  scheduleStart();
  // The worker precaches only the language in its URL.
  currentTexts.subscribe(scheduleStart);
}
