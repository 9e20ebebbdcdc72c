import { useLayoutEffect, useRef, type RefObject } from 'react';

const getOffsetInList = (list: Element, line: Element): number =>
  line.getBoundingClientRect().top - list.getBoundingClientRect().top + list.scrollTop;

/** Preserves the scroll position when lines are prepended. Native scroll anchoring is disabled at `scrollTop` 0. */
export function useScrollAnchor(ref: RefObject<HTMLElement | null>): void {
  const before = useRef<{ line: Element; offset: number } | null>(null);
  useLayoutEffect(() => {
    const list = ref.current;
    const line = list?.querySelector('.chat__line');
    if (!list || !line) return;
    const first = before.current;
    if (first?.line.isConnected && first.line !== line)
      list.scrollBy(0, getOffsetInList(list, first.line) - first.offset);
    before.current = { line, offset: getOffsetInList(list, line) };
  });
}
