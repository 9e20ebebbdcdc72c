import { createLazyPage } from '../../shell/layout/createLazyPage.tsx';

/** The lazily loaded table. It is a separate module so that `preloadEntryPage` can preload it. */
export const LiveMatch = createLazyPage(() => import('./play/LiveMatch.tsx'));
