const DOUBLE_CLICK_MS = 400;
const MAX_DISTANCE_PX = 16;

/**
 * Matches containers whose buttons are reused for consecutive prompts, where a repeated click would answer the next
 * prompt.
 */
const SINGLE_CLICK_SELECTOR = '[data-once]';

const findClosest = ({ target }: Event, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null;

/**
 * Suppresses the second click of a double click if it lands on a different control than the first. Controls inside
 * `data-once` never receive a second click or an auto-repeated Enter key.
 */
export function suppressDoubleClicks(): void {
  let last = { time: -Infinity, x: 0, y: 0, control: null as Element | null };
  // Null for a click without a `pointerdown`: one from the keyboard, or one forwarded by a label.
  let lastPointerType: string | null = null;

  function handleClick(event: MouseEvent): void {
    const { detail, timeStamp: time, clientX: x, clientY: y } = event;
    const clickPointerType = lastPointerType;
    lastPointerType = null;
    if (clickPointerType === null || detail === 0) return;
    const control = findClosest(event, 'a, button, label, input');
    // `detail` is reliable for a mouse, so a mouse click with `detail` 1 is never a repeat. Some browsers do not
    // count taps.
    const isRepeat =
      (clickPointerType !== 'mouse' || detail > 1) &&
      (detail === 2 || time - last.time < DOUBLE_CLICK_MS) &&
      Math.hypot(x - last.x, y - last.y) < MAX_DISTANCE_PX;
    if (isRepeat && (control !== last.control || findClosest(event, SINGLE_CLICK_SELECTOR))) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = { time, x, y, control };
    }
  }

  function handleKeyDown(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter' && findClosest(event, SINGLE_CLICK_SELECTOR))
      event.preventDefault();
  }

  addEventListener('pointerdown', ({ pointerType }) => (lastPointerType = pointerType), true);
  addEventListener('click', handleClick, true);
  addEventListener('keydown', handleKeyDown, true);
}
