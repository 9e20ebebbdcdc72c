import { setTimeout as sleep } from 'node:timers/promises';
import { MIN_ENTRANTS } from '@evr/protocol';
import { splitIntoBatches } from '../../platform/storage/batches.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { loadBlockCheck } from '../../platform/users/reachability.ts';
import { enqueueAnnouncement } from './announcements.ts';
import { cancelTournament, startTournament } from './commands.ts';
import { forfeitUnreportedTable } from './over-the-board.ts';
import { forfeitTable } from './results.ts';
import type { Pairing } from './rules/competition.ts';
import { pairNextRound, countRemainingRounds } from './rules/rounds.ts';
import { computePodium } from './rules/standings.ts';
import { listUnnotifiedIds, sendNotices } from './notices.ts';
import { toDecisionColumns, startTableBatch } from './seating.ts';
import {
  ADVANCE_JOB,
  storePodium,
  changeTournament,
  findTournament,
  isOver,
  getTablePlayers,
  readCompetition,
  readEntrants,
  readPodium,
  listUndecidedTables,
} from './repository.ts';
import type { PairingRow, TournamentRow } from './tables.ts';
import type { MatchDependencies } from './dependencies.ts';

/** A move needs several event loop iterations. Yielding for only one would delay each of them by a whole step. */
const yieldToEventLoop = (): Promise<void> => sleep(3);

async function runCooperatively<Result>(task: Generator<void, Result>): Promise<Result> {
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value;
    await yieldToEventLoop();
  }
}

async function insertPairings(
  transaction: Database,
  id: string,
  pairings: readonly Pairing[],
): Promise<void> {
  const rows = pairings.map(({ round, table, players: [first = '', second = null], ...decision }) => ({
    tournament_id: id,
    round,
    table_number: table,
    first_id: first,
    second_id: second,
    ...toDecisionColumns(decision),
  }));
  for (const batch of splitIntoBatches(rows))
    await transaction.insertInto('tournament_pairings').values(batch).execute();
}

/**
 * Advances a tournament's state machine in short steps. Each step is derived from the database and revalidated under
 * the row lock, so any node can run it and none is applied twice.
 */
export class TournamentScheduler {
  private readonly services: MatchDependencies;
  private readonly pendingRuns = new Map<string, Promise<void>>();

  constructor(services: MatchDependencies) {
    this.services = services;
  }

  /**
   * Runs all due steps. Calls for one tournament are serialized per node, so that a round's pairing is computed once.
   */
  async advanceTournament(id: string): Promise<void> {
    const runSteps = async (): Promise<void> => {
      while (await this.runStep(id)) await yieldToEventLoop();
    };
    const task = (this.pendingRuns.get(id) ?? Promise.resolve()).then(runSteps, runSteps);
    this.pendingRuns.set(id, task);
    await task.finally(() => this.pendingRuns.get(id) === task && this.pendingRuns.delete(id));
  }

  /** Enqueues an `ADVANCE_JOB` for each tournament whose start time, expiry or next round is due. */
  async enqueueDueTournaments(): Promise<void> {
    const { storage, jobs, heartbeat } = this.services;
    const rows = await storage.db
      .selectFrom('tournaments')
      .select('id')
      .where('status', 'in', ['open', 'running'])
      .where((where) =>
        where.or([
          where('status', '=', 'open').and(
            where('starts_at', '<=', Math.floor(jobs.now())).or('expires_at', '<=', heartbeat.now()),
          ),
          where('paused', '=', 0).and('next_round_at', '<=', heartbeat.now()),
        ]),
      )
      .execute();
    await jobs.addAll(
      storage.db,
      rows.map(({ id }) => jobs.createRow(ADVANCE_JOB, id, { key: id })),
    );
  }

  /** Returns true if another step may be due. */
  private async runStep(id: string): Promise<boolean> {
    const {
      storage: { db },
      heartbeat,
    } = this.services;
    const row = await findTournament(db, id);
    if (row?.status === 'finished') await this.correctPodium(row);
    if (!row || isOver(row)) return false;
    if (row.status === 'open') return this.startOrCancelTournament(row);
    if (row.round < row.paired_round) {
      await startTableBatch(this.services, id);
    } else if (row.next_round_at === null) {
      const undecidedPairings = await listUndecidedTables(db, row);
      if (undecidedPairings.length > 0) return this.forfeitWithdrawnPlayers(id, undecidedPairings);
      await this.closeRound(row);
    } else {
      if (row.paused || row.next_round_at > heartbeat.now()) return false;
      await this.pairRound(row);
    }
    return true;
  }

  /**
   * The start time is wall-clock time. Cancelling cannot be undone, so it also waits for `expires_at`, which a jump of
   * the system clock does not bring closer. Returns true if the tournament has started.
   */
  private async startOrCancelTournament(snapshot: TournamentRow): Promise<boolean> {
    const { jobs, heartbeat } = this.services;
    const isDue = ({ starts_at, expires_at }: TournamentRow): boolean =>
      starts_at === null ? expires_at <= heartbeat.now() : starts_at <= jobs.now();
    if (!isDue(snapshot)) return false;
    let hasStarted = false;
    await changeTournament(this.services, snapshot.id, async (transaction, row) => {
      if (row.status !== 'open' || !isDue(row)) return null;
      hasStarted = row.starts_at !== null && (await readEntrants(transaction, row.id)).length >= MIN_ENTRANTS;
      if (hasStarted) return startTournament(transaction, row, heartbeat.now());
      return row.expires_at <= heartbeat.now() ? cancelTournament(this.services, transaction, row) : null;
    });
    return hasStarted;
  }

  /** Returns false, because settling a table enqueues an `ADVANCE_JOB`. */
  private async forfeitWithdrawnPlayers(
    id: string,
    undecidedPairings: readonly PairingRow[],
  ): Promise<false> {
    const withdrawnEntrants = await this.services.storage.db
      .selectFrom('tournament_entrants')
      .select(['user_id', 'status'])
      .where('tournament_id', '=', id)
      .where('status', 'in', ['left', 'removed'])
      .execute();
    for (const table of undecidedPairings) {
      const withdrawnEntrant = withdrawnEntrants.find(({ user_id }) =>
        getTablePlayers(table).includes(user_id),
      );
      if (withdrawnEntrant && table.match_id === null) await forfeitUnreportedTable(this.services, table);
      else if (withdrawnEntrant)
        await forfeitTable(
          this.services,
          table,
          withdrawnEntrant.user_id,
          withdrawnEntrant.status === 'removed',
        );
    }
    return false;
  }

  private async closeRound(snapshot: TournamentRow): Promise<void> {
    const competition = await readCompetition(this.services.storage.db, snapshot);
    if (countRemainingRounds(competition) <= 0) return this.finishTournament(snapshot);
    const played = competition.pairings.some(({ round, seated }) => round === snapshot.round && seated);
    await changeTournament(this.services, snapshot.id, async (transaction, row) => {
      if (row.status !== 'running' || row.paired_round !== snapshot.round || row.next_round_at !== null)
        return null;
      // A dispute may have reopened a table.
      if ((await listUndecidedTables(transaction, row)).length > 0) return null;
      await enqueueAnnouncement(this.services, transaction, row, 'results');
      return { next_round_at: this.services.heartbeat.now() + (played ? row.pause_ms : 0) };
    });
  }

  /** Runs before the lock is taken, because a transaction cannot yield. */
  private async computeCurrentPodium(snapshot: TournamentRow): Promise<Map<string, number>> {
    const competition = await readCompetition(this.services.storage.db, snapshot);
    await yieldToEventLoop();
    return computePodium(competition);
  }

  /** Stores and announces the podium of a finished tournament, if a correction has changed it. */
  private async correctPodium(snapshot: TournamentRow): Promise<void> {
    const stored = await readPodium(this.services.storage.db, snapshot.id);
    const podium = await this.computeCurrentPodium(snapshot);
    const movedIds = [...stored.keys(), ...podium.keys()].filter((id) => stored.get(id) !== podium.get(id));
    if (movedIds.length === 0) return;
    await changeTournament(this.services, snapshot.id, async (transaction, row) => {
      // A later change has enqueued its own `ADVANCE_JOB`.
      if (row.version !== snapshot.version) return null;
      await storePodium(transaction, row, podium);
      await enqueueAnnouncement(this.services, transaction, row, 'correctedPodium');
      const recipientIds = await listUnnotifiedIds(transaction, row.id, movedIds);
      await sendNotices(this.services, transaction, row, 'tournamentCorrected', recipientIds);
      return {};
    });
  }

  private async finishTournament(snapshot: TournamentRow): Promise<void> {
    const podium = await this.computeCurrentPodium(snapshot);
    await changeTournament(this.services, snapshot.id, async (transaction, row) => {
      if (row.version !== snapshot.version) return null;
      await storePodium(transaction, row, podium);
      await enqueueAnnouncement(this.services, transaction, row, 'podium');
      return {
        status: 'finished',
        next_round_at: null,
        paused: 0,
        finished_at: Math.floor(this.services.jobs.now()),
      };
    });
  }

  /** The pairing is computed cooperatively and before the lock is taken, so that it does not delay moves. */
  private async pairRound(snapshot: TournamentRow): Promise<void> {
    const { db } = this.services.storage;
    const competition = await readCompetition(db, snapshot);
    const isBlocked = await loadBlockCheck(
      db,
      competition.entrants.map(({ id }) => id),
    );
    await yieldToEventLoop();
    const pairings = await runCooperatively(pairNextRound(competition, isBlocked));
    await yieldToEventLoop();
    if (!pairings) return this.finishTournament(snapshot);
    await changeTournament(this.services, snapshot.id, async (transaction, row) => {
      if (row.status !== 'running' || row.paused || row.paired_round !== snapshot.round) return null;
      if (row.next_round_at === null) return null;
      // A Swiss pairing is kept even if the version changed, or repeated late entries could block the round
      // indefinitely.
      if (row.version !== snapshot.version && row.format !== 'swiss') return null;
      // It is discarded if an entry has been transferred to another user.
      const entrantIds = new Set((await readEntrants(transaction, row.id)).map(({ id }) => id));
      if (!competition.entrants.every(({ id }) => entrantIds.has(id))) return null;
      await insertPairings(transaction, row.id, pairings);
      return { paired_round: snapshot.round + 1, next_round_at: null };
    });
  }
}
