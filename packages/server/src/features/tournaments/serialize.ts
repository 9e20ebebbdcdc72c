/** Serializes tournaments for the API. Fields are allowlisted, so that `webhook_url` is never exposed. */
import {
  countPlannedRounds,
  type Seat,
  type Tournament,
  type TournamentCorrection,
  type TournamentSummary,
} from '@evr/protocol';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { readSiteTimeOffset } from '../../platform/cluster/heartbeat.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { lookUpUsers } from '../../platform/users/seats.ts';
import { getNoShowTimeoutMs } from '../series/index.ts';
import type { Pairing } from './rules/competition.ts';
import { computeStandings } from './rules/standings.ts';
import { listOrganiserIds, listUnclaimedIds, readCompetition, readPodium } from './repository.ts';
import { getSeason } from './seasons.ts';
import type { TournamentRow } from './tables.ts';

const toIsoString = (time: number | null): string | null =>
  time === null ? null : new Date(time).toISOString();

function getRoundEndTime(row: TournamentRow): number | null {
  const { over_the_board, round_minutes, round_started_at, status, next_round_at } = row;
  const isRunning = over_the_board && round_minutes > 0 && status === 'running' && next_round_at === null;
  return isRunning && round_started_at !== null ? round_started_at + round_minutes * 60_000 : null;
}

export function serializeSummary(row: TournamentRow, organiser: Seat, entrants: number): TournamentSummary {
  const endedEarly = row.status === 'finished' && row.format === 'swiss';
  return {
    id: row.id,
    name: row.name,
    format: row.format,
    // Reported as `running` only once all matches of the first round have started.
    status: row.status === 'running' && row.round === 0 ? 'open' : row.status,
    organiser,
    entrants,
    round: row.round,
    rounds: endedEarly
      ? row.round
      : (row.round === 0 && row.rounds) ||
        countPlannedRounds(row.format, entrants, row.planned_rounds ?? row.rounds),
    pause: row.pause_ms / 1000,
    startsAt: toIsoString(row.starts_at),
    clock: row.clock,
    bestOf: row.best_of,
    rated: row.rated === 1,
    visibility: row.visibility,
    targetVp: row.target_vp,
    overTheBoard: row.over_the_board === 1,
    season: row.season_id,
  };
}

async function listCorrections(
  db: Database,
  id: string,
  pairings: readonly Pairing[],
): Promise<TournamentCorrection[]> {
  const rows = await db
    .selectFrom('tournament_corrections')
    .selectAll()
    .where('tournament_id', '=', id)
    .orderBy('version')
    .execute();
  return rows.map(({ round, table_number: table, old_outcome, old_winner_id, winner_id, at }) => ({
    round,
    table,
    players: pairings.find((pairing) => pairing.round === round && pairing.table === table)?.players ?? [],
    before: { outcome: old_outcome, winner: old_winner_id },
    after: { outcome: winner_id ? 'win' : 'draw', winner: winner_id },
    at: new Date(at).toISOString(),
  }));
}

export async function serializeTournament(db: Database, row: TournamentRow): Promise<Tournament> {
  const competition = await readCompetition(db, row);
  const { entrants, pairings } = competition;
  const organiserIds = await listOrganiserIds(db, row);
  const seat = await lookUpUsers(db, [...organiserIds, ...entrants.map(({ id }) => id)]);
  const unclaimedIds = new Set(row.over_the_board ? await listUnclaimedIds(db, row.id) : []);
  const podium = row.status === 'finished' ? await readPodium(db, row.id) : undefined;
  // For a large field, reading, ranking and encoding would together delay moves.
  await yieldToEventLoop();
  const standings = computeStandings(competition);
  await yieldToEventLoop();
  return {
    ...serializeSummary(row, seat(row.organiser_id), entrants.length),
    version: row.version,
    coOrganisers: organiserIds.slice(1).map((id) => ({ ...seat(id), id })),
    seasonName: row.season_id && (await getSeason(db, row.season_id)).name,
    requestedRounds: row.rounds,
    roundMinutes: row.round_minutes,
    roundEndsAt: toIsoString(getRoundEndTime(row)),
    paused: row.paused === 1,
    nextRoundAt: toIsoString(
      row.next_round_at === null ? null : row.next_round_at + (await readSiteTimeOffset(db)),
    ),
    noShowSeconds: getNoShowTimeoutMs(row.clock) / 1000,
    webhook: row.webhook_url !== null,
    standings: standings.map(({ id, points, buchholz, sonnebornBerger, seed, status }, index) => ({
      rank: index + 1,
      user: { ...seat(id), id },
      points,
      buchholz,
      sonnebornBerger,
      seed,
      status,
      place: podium?.get(id),
      ...(unclaimedIds.has(id) && { unclaimed: true as const }),
    })),
    pairings: pairings.map(({ round, table, players, match, series, winner, outcome, reports }) => ({
      round,
      table,
      players,
      match,
      series: row.best_of > 1 ? series : null,
      winner,
      outcome,
      reports,
    })),
    corrections: await listCorrections(db, row.id, pairings),
  };
}
