import { useCallback, useSyncExternalStore } from 'react';
import { callThrottled } from './throttle.ts';

/** An observable value outside React. Components subscribe with `useStore`. */
export interface Store<T> {
  get: () => T;
  set: (value: T) => void;
  subscribe: (listener: () => void) => () => void;
}

export function createStore<T>(initial: T): Store<T> {
  let value = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      if (Object.is(next, value)) return;
      value = next;
      for (const listener of [...listeners]) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export function useStore<T>({ get, subscribe }: Pick<Store<T>, 'get' | 'subscribe'>): T {
  const subscribeThrottled = useCallback(
    (render: () => void) => subscribe(() => callThrottled(render)),
    [subscribe],
  );
  return useSyncExternalStore(subscribeThrottled, get, get);
}
