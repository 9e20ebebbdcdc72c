/** Some browsers still read the object URL after `click()` has returned. */
const REVOKE_DELAY_MS = 60_000;

export function downloadFile(fileName: string, text: string, type = 'application/json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_DELAY_MS);
}
