import './base/design/fonts.css';
import './base/design/tokens.css';
import './base/design/base.css';
import './base/design/old-browser.css';
import './base/design/menu.css';
import { createRoot } from 'react-dom/client';
import { restoreSession } from './api/index.ts';
import { App } from './App.tsx';
import { preloadEntryPage } from './preload.ts';
import { reloadOnce } from './shell/layout/createLazyPage.tsx';
import { watchBackButton } from './base/browser/back-button.ts';
import { allowPageTranslators } from './base/browser/page-translator.ts';
import { suppressDoubleClicks } from './base/browser/double-click.ts';
import { initializeI18n } from './base/i18n/languages.ts';
import { registerServiceWorker } from './shell/pwa/register.ts';

function renderApp(): void {
  const root = document.getElementById('root');
  suppressDoubleClicks();
  watchBackButton();
  if (root) {
    allowPageTranslators(root);
    createRoot(root).render(<App />);
  }
  registerServiceWorker();
}

/** A page whose storage was erased waits this long for its session, and is then rendered without it. */
const RESTORE_TIMEOUT_MS = 1_000;

const sessionRestored = new Promise((resolve) => {
  restoreSession().then(resolve, resolve);
  setTimeout(resolve, RESTORE_TIMEOUT_MS);
});
// Without messages not even an error can be rendered, so reload.
Promise.all([initializeI18n(), sessionRestored]).then(renderApp, reloadOnce);
preloadEntryPage();
