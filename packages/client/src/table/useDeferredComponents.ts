import { SIDES, type View } from '@evr/game';
import { useArtEnabled } from '../base/art/art-enabled.ts';
import { createLazyModuleHook } from '../base/browser/lazy-module.ts';
import { PlainResult } from './dominance/PlainResult.tsx';

type DeferredComponents = Partial<typeof import('./deferred.ts')>;

const useDeferredModule = createLazyModuleHook(() => import('./deferred.ts'));

/**
 * The table's animations, sounds, dialogs and result, once their chunk has loaded. A match is playable without them.
 */
export function useDeferredComponents({ phase, sides }: View, isRequested: boolean): DeferredComponents {
  // The requests wait for the table's first frame, which they would delay.
  const isPainted = useArtEnabled();
  const hasStarted = phase !== 'setup' || SIDES.some((side) => sides[side].picked);
  const deferredModule = useDeferredModule(isRequested || (isPainted && hasStarted));
  if (deferredModule === 'coming') return {};
  return deferredModule === 'failed' ? { MatchResult: PlainResult } : deferredModule;
}
