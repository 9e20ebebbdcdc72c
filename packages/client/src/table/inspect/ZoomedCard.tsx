import { useContext, useEffect, useLayoutEffect, useRef, type ReactElement } from 'react';
import { useStore } from '../../base/browser/store.ts';
import { CardFace } from './CardFace.tsx';
import { isOverZoom, ZoomContext } from './zoom.ts';

const MARGIN = 10;
/** Lets the pointer move from a card to its zoomed copy without closing it. */
const CLOSE_DELAY_MS = 500;

const clampToViewport = (value: number, max: number): number =>
  Math.max(MARGIN, Math.min(value, max - MARGIN));

/** Positions the zoomed card beside `element` if it fits, and otherwise above or below it. */
function computePosition(element: Element, width: number, height: number): [number, number] {
  const source = element.getBoundingClientRect();
  const [right, bottom] = [innerWidth - width, innerHeight - height];
  const middle = clampToViewport(source.top + (source.height - height) / 2, bottom);
  // If the log panel is visible, overlay it, so that no card is covered.
  const log = element.closest('.table-row, .table-tray')?.parentElement?.querySelector('.table-aside');
  if (log?.clientWidth) return [clampToViewport(log.getBoundingClientRect().left, right), middle];
  if (source.right + 2 * MARGIN < right) return [source.right + MARGIN, middle];
  if (source.left - 2 * MARGIN > width) return [source.left - MARGIN - width, middle];
  const above = source.top > innerHeight - source.bottom;
  const top = above ? source.top - MARGIN - height : source.bottom + MARGIN;
  return [clampToViewport(source.left + (source.width - width) / 2, right), clampToViewport(top, bottom)];
}

export function ZoomedCard(): ReactElement | null {
  const store = useContext(ZoomContext);
  const zoomed = useStore(store);
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element || !zoomed) return;
    // A popover is in the top layer, and so renders above an open dialog.
    element.showPopover?.();
    const [left, top] = computePosition(zoomed.source, element.offsetWidth, element.offsetHeight);
    Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
  }, [zoomed]);

  useEffect(() => {
    const handleKeyDown = (event: KeyboardEvent): void => {
      if (event.key === 'Escape') store.set(null);
    };
    addEventListener('keydown', handleKeyDown);
    return () => removeEventListener('keydown', handleKeyDown);
  }, [store]);

  useEffect(() => {
    if (!zoomed?.hovered) return;
    const controller = new AbortController();
    let timer: number | undefined;
    const closeZoom = (): void => void (store.get() === zoomed && store.set(null));
    const scheduleClose = (): void => void (timer ??= window.setTimeout(closeZoom, CLOSE_DELAY_MS));
    const handlePointerMove = (event: PointerEvent): void => {
      if (!event.composedPath().includes(zoomed.source) && !isOverZoom(event)) return scheduleClose();
      clearTimeout(timer);
      timer = undefined;
    };
    const { signal } = controller;
    addEventListener('pointermove', handlePointerMove, { signal });
    addEventListener('pointerdown', closeZoom, { signal });
    document.documentElement.addEventListener('pointerleave', scheduleClose, { signal });
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [store, zoomed]);

  if (!zoomed) return null;
  const face = zoomed.face.kind === 'card' ? { ...zoomed.face, exhausted: false } : zoomed.face;
  return (
    <div
      key={face.id}
      ref={ref}
      popover="manual"
      className="table-zoom"
      data-kind={face.kind}
      data-hovered={zoomed.hovered || undefined}
    >
      <CardFace {...face} />
    </div>
  );
}
