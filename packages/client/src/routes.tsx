import { createLazyPage, type LazyPage } from './shell/layout/createLazyPage.tsx';

/** Every page but home and a match, which are in App.tsx. A page reads its parameters with `useParams`. */
export const ROUTES: readonly (readonly [path: string, page: LazyPage])[] = [
  // Learning
  ['/rules', createLazyPage(() => import('./pages/learn/RulesPage.tsx'))],
  ['/cards', createLazyPage(() => import('./pages/learn/GalleryPage.tsx'))],

  // Local matches
  ['/local/:id?', createLazyPage(() => import('./pages/local/LocalPage.tsx'))],
  ['/tutorial', createLazyPage(() => import('./pages/tutorial/TutorialPage.tsx'))],
  ['/campaign/:side?/:style?', createLazyPage(() => import('./pages/campaign/CampaignPage.tsx'))],

  // Puzzles
  ['/puzzles/:id', createLazyPage(() => import('./pages/puzzles/PuzzlePage.tsx'))],
  ['/puzzles', createLazyPage(() => import('./pages/puzzles/PuzzlesPage.tsx'))],

  // Replays
  ['/analysis', createLazyPage(() => import('./pages/analysis/AnalysisPage.tsx'))],
  ['/replay/:id?', createLazyPage(() => import('./pages/replay/ReplayPage.tsx'))],
  ['/insights', createLazyPage(() => import('./pages/insights/InsightsPage.tsx'))],
  ['/history', createLazyPage(() => import('./pages/profile/HistoryPage.tsx'))],

  // Series and tournaments
  ['/s/:id', createLazyPage(() => import('./pages/series/SeriesPage.tsx'))],
  ['/tournaments', createLazyPage(() => import('./pages/tournaments/TournamentsPage.tsx'))],
  ['/tournaments/new', createLazyPage(() => import('./pages/tournaments/NewTournamentPage.tsx'))],
  ['/t/:id', createLazyPage(() => import('./pages/tournaments/TournamentPage.tsx'))],
  ['/t/:id/edit', createLazyPage(() => import('./pages/tournaments/NewTournamentPage.tsx'))],
  ['/t/:id/broadcast', createLazyPage(() => import('./pages/broadcast/TournamentBroadcastPage.tsx'))],
  ['/m/:id/broadcast', createLazyPage(() => import('./pages/broadcast/MatchBroadcastPage.tsx'))],
  ['/t/:id/print', createLazyPage(() => import('./pages/tournaments/PrintPage.tsx'))],
  ['/season/:id', createLazyPage(() => import('./pages/tournaments/season/SeasonPage.tsx'))],
  ['/season/:id/screen', createLazyPage(() => import('./pages/tournaments/season/SeasonScreenPage.tsx'))],
  ['/t/:id/screen', createLazyPage(() => import('./pages/tournaments/screen/BigScreenPage.tsx'))],

  // Accounts
  ['/account', createLazyPage(() => import('./pages/accounts/AccountPage.tsx'))],
  ['/reset', createLazyPage(() => import('./pages/accounts/ResetPage.tsx'))],
  ['/continue', createLazyPage(() => import('./pages/continue/ContinuePage.tsx'))],
  ['/privacy', createLazyPage(() => import('./pages/accounts/PrivacyPage.tsx'))],
  ['/me', createLazyPage(() => import('./pages/profile/GuestProfilePage.tsx'))],
  ['/u/:name', createLazyPage(() => import('./pages/profile/ProfilePage.tsx'))],
  ['/people', createLazyPage(() => import('./pages/people/PeoplePage.tsx'))],
  ['/bots', createLazyPage(() => import('./pages/people/BotsPage.tsx'))],
  ['/developers', createLazyPage(() => import('./pages/developers/ReferencePage.tsx'))],
  ['/leaderboard', createLazyPage(() => import('./pages/people/LeaderboardPage.tsx'))],
  ['/watch', createLazyPage(() => import('./pages/watch/WatchNowPage.tsx'))],
  ['/moderation', createLazyPage(() => import('./pages/operator/OperatorPage.tsx'))],
];
