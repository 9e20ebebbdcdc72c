/** Notifications shown by a hidden page. They also work in a browser that has no push service. */
import { callApi } from '../../api/index.ts';
import { toSiteUrl } from '../../base/browser/urls.ts';
import { isNotifying } from './permission.ts';

/** Defaults to true if the request fails: a missed turn costs more than an unwanted notification. */
const isTurnNotificationEnabled = (): Promise<boolean> =>
  callApi('GET /me/notifications').then(
    ({ kinds }) => kinds.turn,
    () => true,
  );

/** Closes the service worker's notifications with `tag`, including pushes. */
export async function closeNotifications(tag: string): Promise<void> {
  if (!isNotifying()) return;
  const worker = await navigator.serviceWorker?.getRegistration();
  for (const shown of (await worker?.getNotifications({ tag })) ?? []) shown.close();
}

/** Shows a notification if the user has enabled them. Returns a function that closes it. */
export async function showNotification(title: string, body: string, tag: string): Promise<() => void> {
  if (!isNotifying() || !(await isTurnNotificationEnabled())) return () => undefined;
  const options = {
    body,
    tag,
    icon: toSiteUrl('icon-192.png'),
    data: { url: location.href, fromPage: true },
  };

  // Phones show notifications only through a service worker.
  const worker = await navigator.serviceWorker?.getRegistration();
  if (worker?.active) {
    await worker.showNotification(title, options);
    return () => void closeNotifications(tag);
  }
  const notification = new Notification(title, options);
  notification.onclick = () => focus();
  return () => notification.close();
}
