/** The most common entry pages. The route table of all other pages is a separate chunk. */
import type { User } from '@evr/protocol';
import { createLazyPage } from './shell/layout/createLazyPage.tsx';

export const HomePage = createLazyPage(() => import('./pages/home/HomePage.tsx'));
export const MatchPage = createLazyPage(() => import('./pages/match/MatchPage.tsx'));
export const OtherPages = createLazyPage(() => import('./OtherPages.tsx'));

export const MembersOnlyPage = createLazyPage(() => import('./pages/accounts/MembersOnlyPage.tsx'));

/** The paths that need no membership on a members-only site: sign-in pages and offline pages. */
const PUBLIC_PATH_PATTERN =
  /^\/(account|reset|continue|privacy|rules|cards|tutorial|local|campaign|puzzles|replay\/local-\w+)(\/|$)/;

/** On a members-only site, a visitor also gets their tournaments and profile. The server checks each match and series. */
export function isPageAdmitted(path: string, user: User | null): boolean {
  if (PUBLIC_PATH_PATTERN.test(path)) return true;
  if (!user?.visitorOf) return user !== null;
  const [, section = '', id = ''] = path.split('/');
  return section === 't'
    ? user.visitorOf.includes(id)
    : ['m', 's', 'season', 'replay', 'me', 'history', 'insights'].includes(section);
}
