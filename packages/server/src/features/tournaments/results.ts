/** Derives a table's result from its match or series. */
import { SIDES, type Side } from '@evr/game';
import { NO_SHOWS_BEFORE_PAUSE, type PairingDecision } from '@evr/protocol';
import { createAbortOutcome } from '../../match/outcomes.ts';
import type { MatchRecord } from '../../match/record.ts';
import type { JobKind } from '../../platform/jobs/job.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { readSeries, stopSeries } from '../series/index.ts';
import { notifyInboxes } from './inbox.ts';
import { decideDoubleForfeit } from './rules/competition.ts';
import { decideWalkover } from './rules/rounds.ts';
import { startTables, toDecisionColumns } from './seating.ts';
import {
  changeTournament,
  findTable,
  matchesEntry,
  matchesTable,
  getTablePlayers,
  readField,
} from './repository.ts';
import type { PairingRow } from './tables.ts';
import type { MatchDependencies } from './dependencies.ts';

type TableContest = Pick<PairingRow, 'match_id' | 'series_id'>;

/** Cancels the match or series of a table whose result no longer depends on it. */
export const CANCEL_CONTEST_JOB: JobKind<TableContest> = { name: 'tournament.callOff' };

/** Players are identified by side, because a guest's merge can change the user IDs in the seats and in the table. */
interface Progress {
  last: MatchRecord;
  /** The side of the table's first player in `last`. */
  firstSide: Side;
  /** `void` means finished with neither a winner nor a draw. Null while unfinished. */
  decision: { outcome: PairingDecision['outcome']; winner: Side | null } | 'void' | null;
}

function getMatchDecision({ result, snapshot: { ending } }: MatchRecord): Progress['decision'] {
  if (!result) return null;
  if (!result.winner) return ending ? 'void' : { outcome: 'draw', winner: null };
  const forfeited = ending?.cause === 'noShow' || ending?.cause === 'departed';
  return { outcome: forfeited ? 'forfeit' : 'win', winner: result.winner };
}

async function getTableProgress(
  services: MatchDependencies,
  { match_id, series_id }: TableContest,
): Promise<Progress> {
  if (series_id === null) {
    const last = await services.matches.read(match_id ?? '');
    return { last, firstSide: 'empire', decision: getMatchDecision(last) };
  }
  const { last, matches, status, winner, forfeited } = await readSeries(services, series_id);
  const firstSide = matches.length % 2 === 1 ? 'empire' : 'rebels';
  if (status !== 'finished') return { last, firstSide, decision: null };
  const side = SIDES.find((each) => winner !== null && matches.at(-1)?.seats[each]?.id === winner);
  return {
    last,
    firstSide,
    decision: side ? { outcome: forfeited ? 'forfeit' : 'win', winner: side } : 'void',
  };
}

async function recordNoShow(transaction: Database, id: string, userId: string): Promise<void> {
  const entry = transaction.updateTable('tournament_entrants').where(matchesEntry(id, userId));
  await entry.set((set) => ({ no_shows: set('no_shows', '+', 1) })).execute();
  await entry
    .set({ status: 'paused' })
    .where('status', '=', 'active')
    .where('no_shows', '>=', NO_SHOWS_BEFORE_PAUSE)
    .execute();
}

/** Updates a table's `match_id` and outcome from its match or series. Idempotent. */
export async function settleTable(services: MatchDependencies, table: PairingRow): Promise<void> {
  if (table.outcome !== null) return;
  const { last, firstSide, decision } = await getTableProgress(services, table);
  if (!decision && last.id === table.match_id) return;
  await changeTournament(services, table.tournament_id, async (transaction, row) => {
    const { id, status } = row;
    const current = await findTable(transaction, table);
    if (status !== 'running' || current?.outcome !== null) return null;
    const update = transaction.updateTable('tournament_pairings').where(matchesTable(table));
    if (!decision) {
      // Compare-and-set: another node may have stored a newer match.
      await update.set({ match_id: last.id }).where('match_id', '=', table.match_id).execute();
      return {};
    }
    // A series replays its own matches.
    if (table.series_id === null && last.snapshot.ending?.cause === 'restored') {
      if (current.match_id !== last.id) return null;
      await startTables(services, transaction, row, [current]);
      return {};
    }
    const players = getTablePlayers(current);
    const getPlayerId = (side: Side): string =>
      side === firstSide ? current.first_id : (current.second_id ?? '');
    const field = await readField(transaction, row, players);
    const final =
      decision === 'void'
        ? (decideWalkover(field, players) ?? decideDoubleForfeit(field, players))
        : { ...decision, winner: decision.winner && getPlayerId(decision.winner) };
    await update.set({ ...toDecisionColumns(final), match_id: last.id }).execute();
    const { ending } = last.snapshot;
    if (ending?.cause === 'noShow') {
      for (const side of ending.sides) await recordNoShow(transaction, id, getPlayerId(side));
      notifyInboxes(services, transaction, players);
    }
    return {};
  });
}

export async function settleTableByContest(
  services: MatchDependencies,
  id: string,
  contest: { match_id: string } | { series_id: string },
): Promise<void> {
  const table = await services.storage.db
    .selectFrom('tournament_pairings')
    .selectAll()
    .where((where) => where.and({ tournament_id: id, outcome: null, ...contest }))
    .executeTakeFirst();
  if (table) await settleTable(services, table);
}

/** Ends the match or series with no result, so that an organiser cannot affect ratings. */
export async function cancelContest(
  services: MatchDependencies,
  { match_id, series_id }: TableContest,
): Promise<void> {
  if (series_id) await stopSeries(services, series_id);
  else if (match_id) await services.matches.endMatch(match_id, () => createAbortOutcome('cancelled', []));
}

/** Ends the match or series of a player who has left or been removed. An existing result is kept. */
export async function forfeitTable(
  services: MatchDependencies,
  table: PairingRow,
  userId: string,
  removed: boolean,
): Promise<void> {
  if (removed) await cancelContest(services, table);
  else if (table.series_id) await stopSeries(services, table.series_id, userId);
  else if (table.match_id) await services.matches.withdrawFromMatch(table.match_id, userId);
  await settleTable(services, table);
}
