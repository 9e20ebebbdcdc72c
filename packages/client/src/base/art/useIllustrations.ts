import { createLazyModuleHook } from '../browser/lazy-module.ts';

const useModule = createLazyModuleHook(() => import('./illustrations.ts'));

/** Null until the chunk has loaded, or if it fails. No move depends on it, so a table does not wait for it. */
export function useIllustrations(enabled: boolean): typeof import('./illustrations.ts') | null {
  const illustrations = useModule(enabled);
  return enabled && typeof illustrations === 'object' ? illustrations : null;
}
