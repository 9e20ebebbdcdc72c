import type { ReactElement } from 'react';
import { Route, Switch } from 'wouter';
import { ROUTES } from './routes.tsx';
import { NotFoundPage } from './shell/layout/NotFoundPage.tsx';

export default function OtherPages(): ReactElement {
  return (
    <Switch>
      {ROUTES.map(([pattern, RoutedPage]) => (
        <Route key={pattern} path={pattern}>
          <RoutedPage />
        </Route>
      ))}
      <Route>
        <NotFoundPage />
      </Route>
    </Switch>
  );
}
