/** Copies the value of `field` to the clipboard, and returns whether it succeeded. */
export async function copyInputValue(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // `navigator.clipboard` is undefined on a plain http:// origin, where `execCommand` can still copy a selection.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand('copy');
  }
}
