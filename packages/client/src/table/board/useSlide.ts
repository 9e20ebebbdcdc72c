import { useLayoutEffect, useRef, type RefObject } from 'react';
import { useArtEnabled } from '../../base/art/art-enabled.ts';

const SLIDE = { duration: 420, easing: 'cubic-bezier(0.2, 0.8, 0.2, 1)', fill: 'backwards' } as const;
/** Delays the slide until the removed card's animation has finished. */
const REMOVAL_DELAY_MS = 480;

interface CardBounds {
  readonly x: number;
  readonly width: number;
}

/** When `cards` changes, animates the remaining cards to their new position and size, using transforms only (FLIP). */
export function useSlide(cards: string): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  const previous = useRef({ rowWidth: 0, places: new Map<HTMLElement, CardBounds>() });
  // Measuring forces a layout, so the first measurement waits until the table has been painted.
  const isPainted = useArtEnabled();
  useLayoutEffect(() => {
    const row = isPainted && ref.current;
    if (!row || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const places = new Map<HTMLElement, CardBounds>();
    for (const card of row.querySelectorAll<HTMLElement>('.table-row__card'))
      places.set(card, { x: card.offsetLeft + card.offsetWidth / 2, width: card.offsetWidth });
    const last = previous.current;
    previous.current = { rowWidth: places.size && row.offsetWidth, places };
    if (last.rowWidth !== previous.current.rowWidth) return;
    const delay = places.size < last.places.size ? REMOVAL_DELAY_MS : 0;
    for (const [card, to] of places) {
      const from = last.places.get(card);
      if (!from || (from.x === to.x && from.width === to.width)) continue;
      const frames = { translate: [`${from.x - to.x}px`, '0px'], scale: [`${from.width / to.width}`, '1'] };
      card.animate(frames, { ...SLIDE, delay });
    }
  }, [cards, isPainted]);
  return ref;
}
