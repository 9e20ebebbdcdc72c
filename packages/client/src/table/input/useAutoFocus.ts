import { useEffect, useRef, type RefObject } from 'react';

/** In order of priority. */
const FOCUS_SELECTORS = ['.table-result h2', '[data-landing]', '.table-dock button', '.table-dock'];

/**
 * Moves the focus to the next input whenever `focusKey` changes, unless the focus is outside the table's controls,
 * such as in the chat or a dialog.
 */
export function useAutoFocus(root: RefObject<HTMLElement | null>, focusKey: string, active: boolean): void {
  const previousKey = useRef(focusKey);
  useEffect(() => {
    const table = root.current;
    const changed = previousKey.current !== focusKey;
    previousKey.current = focusKey;
    if (!table || !changed || !active || document.querySelector('dialog[open]')) return;
    const focused = document.activeElement;
    const isFocusLost = !focused || focused === document.body;
    if (!isFocusLost && !focused.closest('.table-dock, .table-tray, .table-row')) return;
    // Moving the focus from Play to Pass would let a repeated key press pass by accident.
    if (focused?.matches('[data-hint="play"], [data-hint$="pass"]')) return;
    const target = FOCUS_SELECTORS.map((selector) => table.querySelector<HTMLElement>(selector)).find(
      Boolean,
    );
    target?.focus({ preventScroll: true });
  }, [root, focusKey, active]);
}
