import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../../base/art/Icon.tsx';
import { getMatchPath } from '../../../base/browser/urls.ts';
import { useT } from '../../../base/i18n/useT.ts';
import {
  getSeriesPath,
  SeriesBreak,
  SeriesScore,
  useMatchSeries,
  useSeries,
} from '../../../features/series/index.ts';
import {
  createNameLookup,
  formatDecision,
  getTournamentPath,
  useTournament,
} from '../../../features/tournaments/index.ts';
import type { KnownMatch } from '../network/match-state.ts';
import { Rematch } from './Rematch.tsx';

function TournamentLink({ id }: { id: string }): ReactElement {
  return (
    <Link href={getTournamentPath(id)} className="button button--primary">
      <Icon name="trophy" />
      {useT()('series.toTournament')}
    </Link>
  );
}

/** The tournament's result for a match that its organiser called off, by a correction or a removal. */
function TableResult({
  id,
  matchId,
  seriesId,
}: {
  id: string;
  matchId: string;
  seriesId?: string;
}): ReactNode {
  const t = useT();
  const tournament = useTournament(id).state?.tournament;
  const pairing = tournament?.pairings.find(({ match, series }) => match === matchId || series === seriesId);
  if (!tournament || !pairing?.outcome) return null;
  const result = formatDecision(t, pairing, createNameLookup(t, tournament));
  return <strong role="status">{t('tournament.tableResult', { result })}</strong>;
}

interface EventEndingProps {
  match: KnownMatch;
  isOpponentUnreachable: boolean;
}

function SeriesEnding({ id, match, isOpponentUnreachable }: EventEndingProps & { id: string }): ReactNode {
  const t = useT();
  const { data: series } = useSeries(id);
  if (!series) return null;
  const { status, tournament } = series;
  const {
    you,
    rematch: { next },
  } = match;
  const canPlayAgain = you && status === 'finished' && !tournament && !isOpponentUnreachable;
  return (
    <>
      <SeriesScore series={series} />
      {next ? (
        <Link href={getMatchPath(next)} className="button button--primary">
          {t('series.toNext')}
        </Link>
      ) : canPlayAgain ? (
        <Rematch match={match} you={you} seriesId={id} />
      ) : (
        <SeriesBreak series={series} />
      )}
      {tournament && status === 'finished' && !next ? (
        <TournamentLink id={tournament} />
      ) : (
        <Link
          href={getSeriesPath(id)}
          className={`button ${status === 'finished' && !next && !canPlayAgain ? 'button--primary' : ''}`}
        >
          {t('series.toSeries')}
        </Link>
      )}
    </>
  );
}

/** Replaces the rematch controls after a series or tournament match. */
export default function EventEnding(props: EventEndingProps): ReactNode {
  const { match } = props;
  const { origin } = match;
  const seriesId = useMatchSeries(match)?.id ?? (origin.type === 'series' ? origin.id : undefined);
  return (
    <>
      {origin.type === 'tournament' && origin.id && match.ending?.cause === 'cancelled' && (
        <TableResult id={origin.id} matchId={match.id} seriesId={seriesId} />
      )}
      {seriesId ? <SeriesEnding id={seriesId} {...props} /> : origin.id && <TournamentLink id={origin.id} />}
    </>
  );
}
