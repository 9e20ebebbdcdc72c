import { getOpponent } from '@evr/game';
import { useEffectEvent, useLayoutEffect, useRef, type ReactElement } from 'react';
import { Redirect, useLocation, useParams, useSearch } from 'wouter';
import { useT } from '../../base/i18n/useT.ts';
import {
  compareNewestFirst,
  createMatch,
  getDeviceMatchPath,
  parseMatchSetup,
  savedMatches,
  useDeviceMatch,
  type LocalMatch,
  type MatchSetup,
} from '../../features/device-matches/index.ts';
import { useTitle } from '../../shell/layout/useTitle.ts';
import { BotTable } from './bot/BotTable.tsx';
import { HotseatTable } from './hotseat/HotseatTable.tsx';
import { SetupPage } from './screens/SetupPage.tsx';
import './local.css';

function MatchTable({ match }: { match: LocalMatch }): ReactElement {
  const title = useT()(match.bot ? 'local.title.bot' : 'local.title.hotseat');
  useTitle(title);
  return (
    <main className="local-match">
      <h1 className="visually-hidden">{title}</h1>
      {match.bot ? (
        <BotTable match={match} side={getOpponent(match.bot.side)} />
      ) : (
        <HotseatTable match={match} />
      )}
    </main>
  );
}

function MatchPage({ id }: { id: string }): ReactElement | null {
  const match = useDeviceMatch(id);
  if (match === 'loading') return null;
  return typeof match === 'string' ? <SetupPage problem={match} /> : <MatchTable match={match} />;
}

/** Creates a match and replaces the URL with its path, so that a reload resumes it instead of creating another. */
function MatchStarter({ setup }: { setup: MatchSetup }): null {
  const [, navigate] = useLocation();
  const id = useRef<string>(null);
  const startAndRedirect = useEffectEvent(() => {
    id.current ??= createMatch(setup);
    navigate(getDeviceMatchPath(id.current), { replace: true });
  });
  useLayoutEffect(() => startAndRedirect(), []);
  return null;
}

export default function LocalPage(): ReactElement {
  const { id } = useParams<{ id?: string }>();
  const search = useSearch();
  if (id) return <MatchPage key={id} id={id} />;

  const setup = parseMatchSetup(search);
  if (setup === 'unknown') return <SetupPage problem={setup} />;
  if (setup) return <MatchStarter setup={setup} />;
  const [newest] = [...savedMatches.get().matches.values()]
    .filter(({ state }) => !state.result)
    .sort(compareNewestFirst);
  if (!newest || new URLSearchParams(search).has('new')) return <SetupPage />;
  return <Redirect to={getDeviceMatchPath(newest.id)} replace />;
}
