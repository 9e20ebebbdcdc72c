import { mapSides, getOpponent, assertDefined, type BySide } from '@evr/game';
import { SERIES_BREAK_MS, type Match, type MatchSummary, type Seat, type Series } from '@evr/protocol';
import type { Selectable } from 'kysely';
import type { Services } from '../feature.ts';
import type { MatchRecord } from '../../match/record.ts';
import * as MatchRepository from '../../match/repository/index.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { getSeatHolder } from '../../platform/users/seats.ts';
import { getPlayers, computeScore, type Score } from './score.ts';
import type { SeriesTable } from './tables.ts';

type Dependencies = Services<'storage' | 'matches'>;

export interface SeriesState extends Score {
  row: Selectable<SeriesTable>;
  /** Oldest first. */
  matches: MatchSummary[];
  last: MatchRecord;
  /** By side in the last match. A bot is always ready. */
  ready: BySide<boolean>;
}

export async function readSeries(services: Dependencies, id: string): Promise<SeriesState> {
  const { db } = services.storage;
  const row = await db.selectFrom('series').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new ApiError('notFound', 'There is no such series.');
  const rows = await db
    .selectFrom('series_matches')
    .selectAll()
    .where('series_id', '=', id)
    .orderBy('number')
    .execute();
  const newest = assertDefined(rows.at(-1), 'a series to have a match');
  const last = await services.matches.read(newest.match_id);
  const matches = await MatchRepository.getSummaries(
    db,
    rows.map(({ match_id }) => match_id),
  );
  const ready = mapSides((side) => newest[`${side}_ready`] === 1 || last.seats[side]?.kind === 'bot');
  return { ...computeScore(row, matches, last.snapshot.ending), row, matches, last, ready };
}

export const hasSeriesOrigin = ({ origin }: MatchRecord): boolean =>
  origin.type === 'series' || origin.type === 'tournament';

export async function findSeriesId(db: Database, record: MatchRecord): Promise<string | null> {
  if (!hasSeriesOrigin(record)) return null;
  const link = db.selectFrom('series_matches').select('series_id').where('match_id', '=', record.id);
  return (await link.executeTakeFirst())?.series_id ?? null;
}

/**
 * A knockout's single match is stored as a best of 1, so that a draw is replayed. The series is hidden until that
 * happens.
 */
export const isSeriesVisible = ({ row, matches, status }: SeriesState): boolean =>
  row.best_of > 1 || matches.length > 1 || status === 'break';

/** A match's `series` field. */
export async function getMatchSeries(services: Dependencies, record: MatchRecord): Promise<Match['series']> {
  const id = await findSeriesId(services.storage.db, record);
  const state = id === null ? null : await readSeries(services, id);
  if (!state || !isSeriesVisible(state)) return undefined;
  const { row, wins, winner, matches } = state;
  const next = matches[matches.findIndex((match) => match.id === record.id) + 1]?.id ?? null;
  return { id: row.id, bestOf: row.best_of, wins, winner, next };
}

export const getBreakEndTime = ({ finishedAt }: MatchRecord): number => (finishedAt ?? 0) + SERIES_BREAK_MS;

export function serializeSeries(state: SeriesState, now: number): Series {
  const { row, status, matches, last } = state;
  const inBreak = status === 'break';
  const serializePlayer = (user: Seat): Series['players'][number] => {
    const side = getSeatHolder(last.seats.empire) === getSeatHolder(user) ? 'empire' : 'rebels';
    return {
      user,
      wins: state.wins[getSeatHolder(user) ?? ''] ?? 0,
      ready: inBreak && state.ready[side],
      nextSide: inBreak ? getOpponent(side) : null,
    };
  };
  return {
    id: row.id,
    bestOf: row.best_of,
    status: status === 'open' || status === 'finished' ? status : 'running',
    settings: last.settings,
    players: getPlayers(matches).map(serializePlayer),
    winner: state.winner,
    forfeited: state.forfeited,
    matches,
    nextIn: inBreak ? Math.max(0, Math.ceil(getBreakEndTime(last) - now)) : null,
    tournament: row.tournament_id,
  };
}
