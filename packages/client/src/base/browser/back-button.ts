/**
 * Makes the Back button close a dialog instead of leaving the page. An open dialog pushes its own history entry.
 * Closing the dialog leaves that entry in place, because `history.back()` is asynchronous and would race with any
 * navigation that follows. The next dialog reuses the entry, and Back skips it.
 */
interface DialogHistoryState {
  /** Id shared by a page's history entry and the dialog entry pushed after it. */
  sheet?: number;
  over?: boolean;
}

const closeCallbacks: (() => void)[] = [];
/** Non-null while the current history entry belongs to a dialog. */
let current: { sheet: number; url: string } | null = null;

const getHistoryState = (): DialogHistoryState => (history.state as DialogHistoryState | null) ?? {};

function readCurrentEntry(): void {
  const { sheet, over } = getHistoryState();
  current = sheet && over ? { sheet, url: location.href } : null;
}

function pushDialogEntry(): void {
  const sheet = Date.now();
  history.replaceState({ ...getHistoryState(), sheet, over: false }, '');
  history.pushState({ ...getHistoryState(), over: true }, '');
  readCurrentEntry();
}

function handlePopState(): void {
  const previous = current;
  readCurrentEntry();
  if (!previous || current || getHistoryState().sheet !== previous.sheet) return;
  // The page may have changed its URL since the dialog opened.
  history.replaceState(history.state, '', previous.url);
  const close = closeCallbacks.at(-1);
  if (!close) return history.back();
  if (closeCallbacks.length > 1) pushDialogEntry();
  close();
}

function handleReplaceState(): void {
  if (!current) return;
  current.url = location.href;
  if (!getHistoryState().over)
    history.replaceState({ ...getHistoryState(), sheet: current.sheet, over: true }, '');
}

/** Must be called before the router subscribes to `popstate`, so that the router only sees the corrected URL. */
export function watchBackButton(): void {
  readCurrentEntry();
  addEventListener('popstate', handlePopState);
  // wouter dispatches these two events.
  addEventListener('pushState', readCurrentEntry);
  addEventListener('replaceState', handleReplaceState);
}

/** Registers `close` for the Back button, and returns a function that unregisters it. */
export function closeOnBack(close: () => void): () => void {
  closeCallbacks.push(close);
  if (!current) pushDialogEntry();
  return () => void closeCallbacks.splice(closeCallbacks.indexOf(close), 1);
}
