import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useUser } from '../../api/index.ts';
import { Status } from '../../base/design/Status.tsx';
import { Delayed } from './Delayed.tsx';
import { Page } from './Page.tsx';
import { findLocation, getSections } from './sections.ts';

/** The placeholder of a lazy page. For a tab it keeps the navigation, so that a tap on the tab shows at once. */
export function LoadingPage(): ReactElement {
  const { tab } = findLocation(getSections(useUser()), useLocation()[0]);
  const status = <Status kind="loading" />;
  if (tab) return <Page>{status}</Page>;
  return (
    <Delayed>
      <main className="page page__message">{status}</main>
    </Delayed>
  );
}
