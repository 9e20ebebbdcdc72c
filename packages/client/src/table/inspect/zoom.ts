import { createContext, useContext, useEffect, useRef, type HTMLAttributes } from 'react';
import { createStore, type Store } from '../../base/browser/store.ts';
import type { Face } from '../text/face.ts';

export interface ZoomState {
  readonly face: Face;
  readonly source: Element;
  /** Whether it was opened by hovering, in which case it stays open while the pointer is over it. */
  readonly hovered: boolean;
}

export const ZoomContext = createContext<Store<ZoomState | null>>(createStore<ZoomState | null>(null));

const HOVER_MS = 350;
const LONG_PRESS_MS = 450;

/** Hit-tests by coordinates, because the zoomed card has `pointer-events: none`. */
export function isOverZoom({ clientX, clientY }: Pick<PointerEvent, 'clientX' | 'clientY'>): boolean {
  const box = document.querySelector('.table-zoom[data-hovered]')?.getBoundingClientRect();
  if (!box) return false;
  return clientX >= box.left && clientX <= box.right && clientY >= box.top && clientY <= box.bottom;
}

/** Returns event handlers that zoom a card on hover, on keyboard focus and on a long press. */
export function useZoom(face: Face | null): HTMLAttributes<HTMLElement> {
  const store = useContext(ZoomContext);
  const timer = useRef<number>(undefined);
  const ownZoom = useRef<ZoomState>(null);
  const longPress = useRef(false);
  const touching = useRef(false);

  useEffect(
    () => () => {
      clearTimeout(timer.current);
      if (store.get() === ownZoom.current) store.set(null);
    },
    [store, face?.id],
  );

  if (!face) return {};
  const hideZoom = (): void => {
    clearTimeout(timer.current);
    if (store.get() === ownZoom.current) store.set(null);
  };
  const scheduleZoom = (delayMs: number, source: Element, hovered = false): void => {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      longPress.current = touching.current;
      store.set((ownZoom.current = { face, source, hovered }));
    }, delayMs);
  };
  return {
    // React fires no `pointerenter` if the previously hovered element has been unmounted.
    onPointerOver(event) {
      const { pointerType, currentTarget, relatedTarget } = event;
      const isInternalMove = relatedTarget instanceof Node && currentTarget.contains(relatedTarget);
      if (pointerType === 'mouse' && !isInternalMove && !isOverZoom(event))
        scheduleZoom(HOVER_MS, currentTarget, true);
    },
    onPointerLeave: () => (ownZoom.current?.hovered ? clearTimeout(timer.current) : hideZoom()),
    onPointerCancel: hideZoom,
    onPointerDown(event) {
      longPress.current = false;
      touching.current = event.pointerType !== 'mouse';
      if (touching.current) scheduleZoom(LONG_PRESS_MS, event.currentTarget);
      else hideZoom();
    },
    onContextMenu: (event) => touching.current && event.preventDefault(),
    onFocus: (event) => event.target.matches(':focus-visible') && scheduleZoom(HOVER_MS, event.currentTarget),
    onBlur: hideZoom,
    // Suppresses the click that ends a long press.
    onClickCapture(event) {
      if (longPress.current) event.stopPropagation();
      longPress.current = touching.current = false;
    },
  };
}
