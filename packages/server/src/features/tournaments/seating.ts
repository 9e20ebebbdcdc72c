/** Starts the matches of a round that has been paired. */
import type { PairingDecision, Policy } from '@evr/protocol';
import type { StartRequest } from '../../match/match-factory.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { isActive, lockUsers } from '../../platform/users/user-rows.ts';
import { getNoShowTimeoutMs, startSeries } from '../series/index.ts';
import { enqueueAnnouncement } from './announcements.ts';
import { decideWalkover } from './rules/rounds.ts';
import {
  changeTournament,
  matchesTable,
  getTablePlayers,
  readField,
  listUndecidedTables,
} from './repository.ts';
import type { PairingRow, TournamentRow } from './tables.ts';
import type { MatchDependencies } from './dependencies.ts';

/** SQLite has a single writer, so starting all matches in one transaction would delay every move. */
const TABLES_PER_TRANSACTION = 3;
/** Idle timeout for matches without a clock, which would otherwise never end if both players left. */
const UNTIMED_IDLE_MS = 60 * 60_000;

const getMatchPolicy = ({ clock }: TournamentRow): Partial<Policy> => ({
  abort: false,
  rematch: false,
  arranged: true,
  noShowMs: getNoShowTimeoutMs(clock),
  ...(clock === 'none' && { claim: true, idleMs: UNTIMED_IDLE_MS }),
});

export const toDecisionColumns = ({
  outcome,
  winner,
}: PairingDecision): Pick<PairingRow, 'outcome' | 'winner_id'> => ({
  outcome,
  winner_id: winner,
});

async function startTable(
  { matchFactory }: MatchDependencies,
  transaction: Database,
  row: TournamentRow,
  { first_id, second_id }: PairingRow,
): Promise<Partial<PairingRow>> {
  const { clock, visibility } = row;
  const request: StartRequest = {
    seats: { empire: first_id, rebels: second_id },
    settings: {
      clock,
      visibility,
      rated: row.rated === 1,
      targetVp: row.target_vp,
      opponent: 'human',
      reshuffle: 'whenEmpty',
    },
    creatorId: row.organiser_id,
    origin: { type: 'tournament', id: row.id },
    policy: getMatchPolicy(row),
  };
  if (row.best_of === 1 && row.format !== 'knockout')
    return { match_id: (await matchFactory.startMatch(transaction, request)).id };
  const { id, first } = await startSeries(matchFactory, transaction, request, row.best_of);
  return { match_id: first.id, series_id: id };
}

/** Starts the match or series of each table, or decides the table if a player has left or been deleted. */
export async function startTables(
  services: MatchDependencies,
  transaction: Database,
  row: TournamentRow,
  tables: readonly PairingRow[],
): Promise<void> {
  if (tables.length === 0) return;
  const players = tables.flatMap(getTablePlayers);
  const field = await readField(transaction, row, players);
  const users = await lockUsers(transaction, players);
  // An entrant may have left or been deleted since the round was paired.
  const entrants = field.entrants.map((entrant) =>
    isActive(users.get(entrant.id)) ? entrant : { ...entrant, status: 'left' as const },
  );
  for (const table of tables) {
    const decision = decideWalkover({ ...field, entrants }, getTablePlayers(table));
    if (!decision && row.over_the_board) continue;
    const columns = decision
      ? toDecisionColumns(decision)
      : await startTable(services, transaction, row, table);
    await transaction.updateTable('tournament_pairings').set(columns).where(matchesTable(table)).execute();
  }
}

/** Starts up to `TABLES_PER_TRANSACTION` tables. The last batch updates `round`, which publishes the round. */
export function startTableBatch(services: MatchDependencies, id: string): Promise<void> {
  return changeTournament(services, id, async (transaction, row) => {
    if (row.status !== 'running' || row.round === row.paired_round) return null;
    const unstartedTables = (await listUndecidedTables(transaction, row)).filter(
      ({ match_id }) => match_id === null,
    );
    const tables = row.over_the_board ? unstartedTables : unstartedTables.slice(0, TABLES_PER_TRANSACTION);
    await startTables(services, transaction, row, tables);
    if (unstartedTables.length > tables.length) return {};
    await enqueueAnnouncement(services, transaction, row, 'pairings');
    return { round: row.paired_round, round_started_at: Math.floor(services.jobs.now()) };
  });
}
