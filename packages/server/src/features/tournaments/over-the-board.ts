/** Tables that are played with real cards: reported results, disputes, swaps and the round clock. */
import type { PairingDecision, ResultRequest, User } from '@evr/protocol';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { assertMayAdvance, assertRunning, correctResult, type Command } from './commands.ts';
import type { ChangeDependencies } from './dependencies.ts';
import { notifyInboxes } from './inbox.ts';
import {
  changeTournament,
  findTable,
  getTablePlayers,
  listOrganiserIds,
  matchesTable,
  readCompetition,
  readField,
  type Changes,
} from './repository.ts';
import { decideDoubleForfeit } from './rules/competition.ts';
import { decideWalkover } from './rules/rounds.ts';
import { toDecisionColumns } from './seating.ts';
import type { PairingRow, TournamentRow } from './tables.ts';

export function assertOverTheBoard(row: TournamentRow): void {
  if (!row.over_the_board) throw new ApiError('illegal', 'This tournament is not played over the board.');
}

/** True until the next round is paired or the tournament ends. After that, a change of result is a correction. */
const isRoundOpen = (row: TournamentRow, { round }: PairingRow): boolean =>
  row.status === 'running' && round === row.paired_round;

const updateTable = (
  transaction: Database,
  table: PairingRow,
  columns: Partial<PairingRow>,
): Promise<unknown> =>
  transaction.updateTable('tournament_pairings').set(columns).where(matchesTable(table)).execute();

const toDecision = (winner: string | null): PairingDecision => ({ outcome: winner ? 'win' : 'draw', winner });

async function settleResult(
  services: ChangeDependencies,
  transaction: Database,
  row: TournamentRow,
  table: PairingRow,
  request: ResultRequest,
): Promise<Changes> {
  const { winner, forfeit } = request;
  await updateTable(transaction, table, { settled: 1 });
  const players = getTablePlayers(table);
  const field = await readField(transaction, row, players);
  const forfeited = winner ? ({ outcome: 'forfeit', winner } as const) : decideDoubleForfeit(field, players);
  const decision = forfeit ? forfeited : toDecision(winner);
  if (decision.outcome === table.outcome && decision.winner === table.winner_id) return {};
  if (isRoundOpen(row, table)) await updateTable(transaction, table, toDecisionColumns(decision));
  else if (forfeit) throw new ApiError('illegal', 'A forfeit can be set only while its round is open.');
  else await correctResult(services, transaction, row, request);
  return {};
}

async function storeReport(
  transaction: Database,
  row: TournamentRow,
  table: PairingRow,
  winner: string | null,
  userId: string,
): Promise<Changes> {
  const report = winner === null ? 'draw' : winner === table.first_id ? 'first' : 'second';
  const [own, other] =
    userId === table.first_id
      ? (['first_report', 'second_report'] as const)
      : (['second_report', 'first_report'] as const);
  const isFinal = table.settled === 1 || (table.outcome !== null && !table[own] && !table[other]);
  if (isFinal ? table.winner_id === winner : table[own] === report) return null;
  if (isFinal) throw new ApiError('illegal', 'Only an organiser can change this result.');
  if (!isRoundOpen(row, table)) {
    // The result has been used, so a late dispute leaves it in place until an organiser decides.
    if (table[own] || (row.format === 'knockout' && table.round < row.paired_round))
      throw new ApiError('illegal', 'That round is over. Ask an organiser.');
    await updateTable(transaction, table, { [own]: report });
    return {};
  }
  const isDisputed = table[other] !== null && table[other] !== report;
  const decision = isDisputed ? { outcome: null, winner: null } : toDecision(winner);
  await updateTable(transaction, table, { [own]: report, ...toDecisionColumns(decision) });
  // A dispute during the pause reopens the round.
  return isDisputed ? { next_round_at: null } : {};
}

/** A player's report decides the table unless the opponent's differs. An organiser's result overrides both. */
export const reportResult = (
  services: ChangeDependencies,
  id: string,
  request: ResultRequest,
  user: User,
): Promise<void> =>
  changeTournament(services, id, async (transaction, row) => {
    const { round, winner, forfeit } = request;
    const table = await findTable(transaction, { tournament_id: id, round, table_number: request.table });
    const players = table ? getTablePlayers(table) : [];
    const organiserIds = await listOrganiserIds(transaction, row);
    const isOrganiser = organiserIds.includes(user.id);
    if (!isOrganiser && (forfeit || !players.includes(user.id)))
      throw new ApiError('forbidden', 'Only an organiser or a player at that table can report that.');
    assertOverTheBoard(row);
    if (!table || round > row.round) throw new ApiError('notFound', 'There is no such table.');
    if (row.status === 'cancelled') throw new ApiError('finished', 'This tournament was cancelled.');
    if (table.second_id === null) throw new ApiError('illegal', 'A bye has no result.');
    if (winner === null ? row.format === 'knockout' && !forfeit : !players.includes(winner))
      throw new ApiError('illegal', 'The winner must be one of the two players.');
    await assertMayAdvance(transaction, row, winner);
    // Their inboxes list disputes, and only a table that has a report can have one.
    if (table.first_report ?? table.second_report) notifyInboxes(services, transaction, organiserIds);
    return isOrganiser
      ? settleResult(services, transaction, row, table, request)
      : storeReport(transaction, row, table, winner, user.id);
  });

/** Decides a table that a player has withdrawn from. A disputed one is left to the organisers. */
export const forfeitUnreportedTable = (services: ChangeDependencies, key: PairingRow): Promise<void> =>
  changeTournament(services, key.tournament_id, async (transaction, row) => {
    const table = await findTable(transaction, key);
    if (table?.outcome !== null || table.first_report) return null;
    const players = getTablePlayers(table);
    const decision = decideWalkover(await readField(transaction, row, players), players);
    return decision && updateTable(transaction, table, toDecisionColumns(decision)).then(() => ({}));
  });

/** Exchanges two players' seats. At one table that swaps their sides. */
export const swapPlayers: Command<{ round: number; players: string[] }> = async (
  _services,
  transaction,
  row,
  { round, players },
) => {
  assertOverTheBoard(row);
  assertRunning(row);
  if (round !== row.round || round !== row.paired_round)
    throw new ApiError('illegal', 'Only the current round can be changed.');
  const { pairings, entrants } = await readCompetition(transaction, row);
  const affected = pairings.filter(
    (pairing) => pairing.round === round && pairing.players.some((id) => players.includes(id)),
  );
  const isSwappable = (id: string): boolean =>
    entrants.some((entrant) => entrant.id === id && entrant.status === 'active') &&
    affected.some(
      (pairing) =>
        pairing.players.includes(id) && !pairing.reports && [null, 'bye'].includes(pairing.outcome),
    );
  if (players[0] === players[1] || !players.every(isSwappable))
    throw new ApiError('illegal', 'Choose two players whose tables have no result.');
  if (affected.length > 1 && row.format !== 'swiss' && !(row.format === 'knockout' && round === 1))
    throw new ApiError(
      'illegal',
      "This round's opponents follow from the format, so only sides can be swapped.",
    );

  for (const pairing of affected) {
    const [first_id = '', second_id = null] = pairing.players.map((id) =>
      players.includes(id) ? players[1 - players.indexOf(id)] : id,
    );
    const haveMet = pairings.some(
      (earlier) =>
        earlier.round < round &&
        earlier.players.includes(first_id) &&
        earlier.players.includes(second_id ?? ''),
    );
    if (haveMet && affected.length > 1)
      throw new ApiError('illegal', 'That would pair two players who have already met.');
    await transaction
      .updateTable('tournament_pairings')
      .set({ first_id, second_id, winner_id: second_id === null ? first_id : null })
      .where(matchesTable({ tournament_id: row.id, round, table_number: pairing.table }))
      .execute();
  }
  return {};
};

export const restartRoundClock: Command = ({ jobs }, _transaction, row) => {
  assertOverTheBoard(row);
  assertRunning(row);
  return { round_started_at: Math.floor(jobs.now()) };
};
