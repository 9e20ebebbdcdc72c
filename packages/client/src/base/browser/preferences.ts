/**
 * Values persisted in localStorage and synchronised between tabs. If storage is unavailable, they are kept in memory.
 */
import { useCallback } from 'react';
import { createStore, useStore, type Store } from './store.ts';

const PREFIX = 'evr.';
const stores = new Map<string, Store<unknown>>();

function loadPreference(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

function getStore(key: string): Store<unknown> {
  const store = stores.get(key) ?? createStore(loadPreference(key));
  stores.set(key, store);
  return store;
}

/** Returns `fallback` if `value` is null or has a different type, as when another version stored it. */
function applyFallback<T>(value: unknown, fallback: T): T {
  return value !== null && (fallback === null || typeof value === typeof fallback) ? (value as T) : fallback;
}

export const readPreference = <T>(key: string, fallback: T): T =>
  applyFallback(getStore(key).get(), fallback);

/** `null` removes the value. */
export function writePreference(key: string, value: unknown): void {
  const store = getStore(key);
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is full or blocked, so the value is kept in memory only.
  }
  store.set(value);
}

export const subscribeToPreference = (key: string, listener: () => void): (() => void) =>
  getStore(key).subscribe(listener);

export function usePreference<T>(key: string, fallback: T): [T, (value: T) => void] {
  const value = useStore(getStore(key));
  const writeValue = useCallback((next: T) => writePreference(key, next), [key]);
  return [applyFallback(value, fallback), writeValue];
}

globalThis.addEventListener?.('storage', (event) => {
  for (const [key, store] of stores) {
    if (event.key === null || event.key === PREFIX + key) store.set(loadPreference(key));
  }
});
