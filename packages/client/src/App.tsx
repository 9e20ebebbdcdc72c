import { Suspense, useEffect, type ReactElement } from 'react';
import { Route, Router, Switch, useLocation } from 'wouter';
import { Status } from './base/design/Status.tsx';
import { useMatchClaim } from './features/device-matches/index.ts';
import { useProgressSync } from './features/progress/index.ts';
import { useAdoption } from './features/devices/index.ts';
import { useReachable } from './features/notifications/index.ts';
import { InboxController } from './features/inbox/index.ts';
import { ErrorBoundary } from './shell/layout/ErrorBoundary.tsx';
import { HomePage, MatchPage, MembersOnlyPage, isPageAdmitted, OtherPages } from './entry-pages.ts';
import { getBasePath } from './base/browser/urls.ts';
import { useServerSync, useSite, useUser } from './api/index.ts';

function CurrentPage(): ReactElement {
  const [path] = useLocation();
  useEffect(() => void scrollTo(0, 0), [path]);
  // A match page has no use for progress, and its code would compete with the table's.
  useProgressSync(path.startsWith('/m/'));
  const { membersOnly } = useSite();
  const user = useUser();
  const loading = (
    <main className="page page__message">
      <Status kind="loading" />
    </main>
  );
  return (
    <ErrorBoundary key={path}>
      <Suspense fallback={loading}>
        <Switch>
          {membersOnly && !isPageAdmitted(path, user) && (
            <Route>
              <MembersOnlyPage />
            </Route>
          )}
          <Route path="/">
            <HomePage />
          </Route>
          <Route path="/m/:id">
            <MatchPage />
          </Route>
          <Route>
            <OtherPages />
          </Route>
        </Switch>
      </Suspense>
    </ErrorBoundary>
  );
}

export function App(): ReactElement {
  useServerSync();
  useReachable();
  useAdoption();
  useMatchClaim();
  return (
    <Router base={getBasePath()}>
      <InboxController />
      <CurrentPage />
    </Router>
  );
}
