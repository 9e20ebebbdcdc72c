/**
 * An on-screen keyboard covers part of the window without resizing it. Sets `--visible-height` and `--visible-top` on
 * the element to the visible area, and returns a cleanup function.
 */
export function trackVisualViewport({ style }: HTMLElement): () => void {
  const viewport = visualViewport;
  const controller = new AbortController();
  function updateViewportProperties(): void {
    // Pinch zoom also shrinks the visual viewport, and is ignored.
    const covered = viewport && viewport.scale < 1.01 && innerHeight - viewport.height > 1;
    style.setProperty('--visible-height', covered ? `${viewport.height}px` : null);
    style.setProperty('--visible-top', covered ? `${viewport.offsetTop}px` : null);
  }
  for (const eventType of ['resize', 'scroll'])
    viewport?.addEventListener(eventType, updateViewportProperties, { signal: controller.signal });
  updateViewportProperties();
  return () => controller.abort();
}
