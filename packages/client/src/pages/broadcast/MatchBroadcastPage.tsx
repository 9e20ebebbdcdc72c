import type { ReactElement, ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import { getMatchPath } from '../../base/browser/urls.ts';
import { useTournament } from '../../features/tournaments/index.ts';
import { NotFoundPage } from '../../shell/layout/NotFoundPage.tsx';
import type { KnownMatch } from '../match/network/match-state.ts';
import { Broadcast, EmptyOverlay, useIsOverlay, useLiveMatch } from './Broadcast.tsx';

function TournamentMatch({ match, id }: { match: KnownMatch; id: string }): ReactElement {
  const title = useTournament(id).state?.tournament.name;
  return <Broadcast match={match} title={title} backPath={getMatchPath(match.id)} />;
}

export default function MatchBroadcastPage(): ReactNode {
  const { id = '' } = useParams<{ id: string }>();
  const { match, failure } = useLiveMatch(id);
  const isOverlay = useIsOverlay();
  if (failure === 'notFound' || failure === 'malformed') return <NotFoundPage />;
  if (!match?.view) return isOverlay ? <EmptyOverlay /> : match && <Redirect to={getMatchPath(id)} replace />;
  const { type, id: originId } = match.origin;
  if (type === 'tournament' && originId) return <TournamentMatch match={match} id={originId} />;
  return <Broadcast match={match} title={undefined} backPath={getMatchPath(id)} />;
}
