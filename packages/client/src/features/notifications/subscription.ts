/** Synchronizes this browser's push subscription with the preference, the user and the language. */
import { fromBase64url } from '@exodus/bytes/base64.js';
import type { DeliveryTest, PushSubscriptionRequest } from '@evr/protocol';
import { ApiError, callApi, getSession } from '../../api/index.ts';
import { createStore } from '../../base/browser/store.ts';
import { currentTexts } from '../../base/i18n/useT.ts';
import { startWorker } from '../../shell/pwa/register.ts';
import { isNotifying } from './permission.ts';

/** `pushManager.subscribe` may never settle when the push service is unreachable. */
const TIMEOUT_MS = 20_000;

/**
 * `rejected`: the push service did not accept the last push. `failed`: the server could not be reached, which is
 * retried. In every state but `off`, an open tab still shows notifications.
 */
export type PushState = 'off' | 'working' | 'on' | 'rejected' | 'unsupported' | 'failed';
export const pushState = createStore<PushState>('off');

async function findSubscription(): Promise<PushSubscription | null | undefined> {
  const registration = await navigator.serviceWorker?.getRegistration();
  return registration?.pushManager?.getSubscription();
}

async function unsubscribe(): Promise<PushState> {
  const subscription = await findSubscription();
  if (!subscription) return 'off';
  // Either call suffices, since the push service reports an ended subscription to the server.
  await Promise.allSettled([
    getSession() && callApi('DELETE /me/push', { body: { endpoint: subscription.endpoint } }),
    subscription.unsubscribe(),
  ]);
  return 'off';
}

async function subscribe(mayRenew = true): Promise<PushState> {
  if (!('PushManager' in window && 'serviceWorker' in navigator)) return 'unsupported';
  const key = fromBase64url((await callApi('GET /push')).publicKey);
  await startWorker();
  const { pushManager } = await navigator.serviceWorker.ready;
  // A reinstalled site has a different VAPID key.
  const old = await pushManager.getSubscription();
  if (old && new Uint8Array(old.options.applicationServerKey ?? []).join() !== key.join())
    await unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const body = {
    ...(subscription.toJSON() as PushSubscriptionRequest),
    language: currentTexts.get().language,
  };
  const { failure } = await callApi('POST /me/push', { body });
  // A browser can keep returning a subscription that its push service has deleted.
  if (failure === 'gone' && mayRenew) return unsubscribe().then(() => subscribe(false));
  return failure ? 'rejected' : 'on';
}

async function reconcileSubscription(): Promise<void> {
  const enabled = isNotifying() && getSession() !== null;
  if (enabled && !['on', 'rejected'].includes(pushState.get())) pushState.set('working');
  const timeout = new Promise<PushState>((resolve) => setTimeout(resolve, TIMEOUT_MS, 'failed'));
  try {
    pushState.set(await Promise.race([enabled ? subscribe() : unsubscribe(), timeout]));
  } catch (error) {
    pushState.set(error instanceof ApiError ? 'failed' : 'unsupported');
  }
}

let queue = Promise.resolve();

/** Calls are serialized, so that rapid toggling ends in the last state. */
export const syncSubscription = (): Promise<void> => (queue = queue.then(reconcileSubscription));

export function retryIfFailed(): void {
  if (pushState.get() === 'failed') void syncSubscription();
}

/** Has the server push to this browser. A subscription that has been deleted is renewed for the next test. */
export async function sendTestPush(): Promise<DeliveryTest['result']> {
  const endpoint = (await findSubscription())?.endpoint ?? '';
  const { result } = await callApi('POST /me/push/test', { body: { endpoint } });
  if (result === 'gone') await unsubscribe().then(syncSubscription);
  else pushState.set(result === 'delivered' ? 'on' : 'rejected');
  return result;
}
