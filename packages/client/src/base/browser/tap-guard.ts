import { useLayoutEffect, useRef, type RefObject } from 'react';

/** Approximate reaction time needed to notice a layout change and abort a tap. */
const GUARD_MS = 500;

/**
 * Disables pointer events on `element` for `GUARD_MS`, after it has appeared or moved. Keyboard input is unaffected.
 */
export function suspendPointerEvents(element: Element | null): void {
  element?.animate({ pointerEvents: ['none', 'none'] }, GUARD_MS);
}

/** Suspends the element's pointer events on mount and whenever `layout` changes. */
export function useTapGuard<T extends Element>(layout?: unknown): RefObject<T | null> {
  const ref = useRef<T>(null);
  useLayoutEffect(() => suspendPointerEvents(ref.current), [layout]);
  return ref;
}
