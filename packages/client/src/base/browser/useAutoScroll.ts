import { useLayoutEffect, useRef, type RefObject } from 'react';

const NEAR_END_PX = 50;

const getSizeKey = ({ clientHeight, scrollHeight }: Element): string => `${clientHeight} ${scrollHeight}`;

/** Keeps a list scrolled to the bottom when its content or size changes, unless the user has scrolled up. */
export function useAutoScroll(): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const list = ref.current;
    if (!list) return;
    let isPinned = true;
    let size = '';
    const observer = new ResizeObserver(() => {
      size = getSizeKey(list);
      if (isPinned) list.scrollTo(0, list.scrollHeight);
    });
    for (const element of [list, ...list.children]) observer.observe(element);
    const handleScroll = (): void => {
      if (list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PX) isPinned = true;
      // `scroll` fires a frame late. If the size has changed since, the resize caused the offset and not the user.
      else if (size === getSizeKey(list)) isPinned = false;
    };
    list.addEventListener('scroll', handleScroll);
    return () => {
      observer.disconnect();
      list.removeEventListener('scroll', handleScroll);
    };
  }, []);
  return ref;
}
