import { getBasePath } from './base/browser/urls.ts';
import { HomePage, MatchPage, OtherPages } from './entry-pages.ts';
import { LiveMatch } from './pages/match/live-match.ts';
import { getSession, getSocket, pauseBackgroundQueries } from './api/index.ts';

const FONTS = ['400 1em Barlow', '600 1em Barlow', '700 1em Oxanium'];

/** Requests the entry page's resources in parallel, to avoid a request waterfall. */
export function preloadEntryPage(): void {
  new Worker(new URL('./intl-warm-up.ts', import.meta.url));
  const section = location.pathname.slice(getBasePath().length).split('/')[1];
  void (!section ? HomePage : section === 'm' ? MatchPage : OtherPages).preload();
  if (section === 'm') {
    getSocket();
    // A visitor with no session sees the invitation first, which loading the table would delay.
    if (getSession()) {
      void LiveMatch.preload();
      pauseBackgroundQueries();
    }
  }
  // Loading the fonts early avoids a second layout. Files for rare letters load on demand.
  for (const font of FONTS) document.fonts.load(font).catch(() => undefined);
}
