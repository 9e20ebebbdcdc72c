import { useEffect, useState, type ReactElement } from 'react';

interface PointerProps {
  /** CSS selectors. The last one that matches an element is highlighted. */
  at: readonly string[];
  look: 'press' | 'about';
}

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The position is polled, because no observer reports the table's card animations. */
const POLL_INTERVAL_MS = 80;
/** Targets below this height, such as counters, have no padding, so the ring adds `PADDING_PX`. */
const SMALL_TARGET_HEIGHT_PX = 32;
const PADDING_PX = 6;

function measureTarget(selectors: readonly string[]): Box | null {
  const target = selectors.map((selector) => document.querySelector(selector)).findLast(Boolean);
  if (!target || target.closest('[inert]')) return null;
  const { left, top, width, height } = target.getBoundingClientRect();
  const padding = height < SMALL_TARGET_HEIGHT_PX ? PADDING_PX : 0;
  return width > 0
    ? { left: left - padding, top: top - padding, width: width + 2 * padding, height: height + 2 * padding }
    : null;
}

/** A ring that highlights an element of the table. Pointer events pass through it. */
export function Pointer({ at, look }: PointerProps): ReactElement | null {
  const [box, setBox] = useState<Box | null>(null);
  const selectors = at.join('\n');
  useEffect(() => {
    const updateBox = (): void => {
      const found = measureTarget(selectors.split('\n'));
      setBox((before) => (JSON.stringify(before) === JSON.stringify(found) ? before : found));
    };
    updateBox();
    const timer = setInterval(updateBox, POLL_INTERVAL_MS);
    return () => clearInterval(timer);
  }, [selectors]);
  return box && <div className={`tutorial-pointer tutorial-pointer--${look}`} style={box} />;
}
