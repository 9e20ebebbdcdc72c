import { useEffect, useRef } from 'react';
import { callApi, getSession, getSocket, subscribeToConnect, useUser } from '../../api/index.ts';
import { createLazyModuleHook } from '../../base/browser/lazy-module.ts';
import { usePreference } from '../../base/browser/preferences.ts';
import { useLanguage } from '../../base/i18n/useT.ts';
import { NOTIFY_PREFERENCE } from './permission.ts';

/** After this long without input, the user counts as inactive. */
const IDLE_MS = 2 * 60_000;

const useSubscriptionModule = createLazyModuleHook(() => import('./subscription.ts'));

/** Sends `looking` when the page becomes active or inactive. The server suppresses notifications while it is active. */
function reportVisibility(): () => void {
  const controller = new AbortController();
  let isActive = false;
  let idleTimer: ReturnType<typeof setTimeout>;
  function sendVisibility(): void {
    if (getSocket().connected) getSocket().emit('looking', { on: isActive }, () => undefined);
  }
  function setActive(on: boolean): void {
    if (on === isActive) return;
    isActive = on;
    sendVisibility();
  }
  function handleActivity(): void {
    clearTimeout(idleTimer);
    idleTimer = setTimeout(setActive, IDLE_MS, false);
    setActive(!document.hidden);
  }
  for (const type of ['visibilitychange', 'pointerdown', 'pointermove', 'keydown', 'wheel'])
    document.addEventListener(type, handleActivity, { signal: controller.signal, passive: true });
  handleActivity();
  const stop = subscribeToConnect(sendVisibility);
  return () => {
    controller.abort();
    clearTimeout(idleTimer);
    stop();
  };
}

/** Keeps the push subscription, the notification language and the page's activity state current on the server. */
export function useReachable(): void {
  const userId = useUser()?.id;
  const token = getSession()?.token;
  const language = useLanguage();
  const [enabled] = usePreference(NOTIFY_PREFERENCE, false);
  const subscriptionModule = useSubscriptionModule(enabled);
  const lastLanguage = useRef(language);

  useEffect(() => (userId ? reportVisibility() : undefined), [userId]);
  useEffect(() => {
    if (typeof subscriptionModule === 'string') return;
    void subscriptionModule.syncSubscription();
    return token ? subscribeToConnect(subscriptionModule.retryIfFailed) : undefined;
  }, [subscriptionModule, enabled, token, language]);
  useEffect(() => {
    if (language !== lastLanguage.current && getSession()?.user.kind === 'account')
      callApi('PATCH /me/notifications', { body: { language } }).catch(() => undefined);
    lastLanguage.current = language;
  }, [language]);
}
