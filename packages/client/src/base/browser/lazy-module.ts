import { useEffect } from 'react';
import { createStore, useStore } from './store.ts';

/** `failed` is permanent, because browsers cache a failed module import. */
export type LazyModule<Module> = Module | 'coming' | 'failed';

/**
 * Creates a hook that imports a module once `enabled` is true. Unlike with `React.lazy`, an already loaded module is
 * available synchronously in the first render.
 */
export function createLazyModuleHook<Module extends object>(
  load: () => Promise<Module>,
): (enabled: boolean) => LazyModule<Module> {
  const store = createStore<LazyModule<Module>>('coming');
  return function useLazyModule(enabled) {
    useEffect(() => {
      if (enabled && store.get() === 'coming') load().then(store.set, () => store.set('failed'));
    }, [enabled]);
    return useStore(store);
  };
}
