import type { Tournament } from '@evr/protocol';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useParams, useSearchParams } from 'wouter';
import { getBigScreenPath, useTournament } from '../../features/tournaments/index.ts';
import BigScreenPage from '../tournaments/screen/BigScreenPage.tsx';
import { Broadcast, EmptyOverlay, useIsOverlay, useLiveMatch } from './Broadcast.tsx';

interface FeaturedMatchProps {
  id: string;
  tournament: Tournament;
  fallback: ReactElement;
  onFinished: () => void;
}

function FeaturedMatch({ id, tournament, fallback, onFinished }: FeaturedMatchProps): ReactNode {
  const { match } = useLiveMatch(id);
  if (!match?.view) return fallback;
  return (
    <Broadcast
      match={match}
      title={tournament.name}
      backPath={getBigScreenPath(tournament.id)}
      onFinished={onFinished}
    />
  );
}

/** Broadcasts the first running table, or that of `?table=`, and then the next. In between it is the big screen. */
export default function TournamentBroadcastPage(): ReactElement {
  const { id = '' } = useParams<{ id: string }>();
  const requestedTable = Number(useSearchParams()[0].get('table'));
  const { state } = useTournament(id);
  const [matchId, setMatchId] = useState<string>();
  const [shownIds, setShownIds] = useState<readonly string[]>([]);
  const fallback = useIsOverlay() ? <EmptyOverlay /> : <BigScreenPage />;

  const nextId = state?.tables.find(
    ({ table, match }) => !shownIds.includes(match) && (!requestedTable || table === requestedTable),
  )?.match;
  if (!matchId && nextId) setMatchId(nextId);
  if (!state || !matchId) return fallback;

  const handleFinished = (): void => {
    setShownIds([...shownIds, matchId]);
    setMatchId(undefined);
  };
  return (
    <FeaturedMatch
      key={matchId}
      id={matchId}
      tournament={state.tournament}
      fallback={fallback}
      onFinished={handleFinished}
    />
  );
}
