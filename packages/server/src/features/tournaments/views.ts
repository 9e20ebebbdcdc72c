import { mapSides, SIDES } from '@evr/game';
import type { LiveTable, Tournament, TournamentLive } from '@evr/protocol';
import type { AdmissionController } from '../../platform/limits/admission-controller.ts';
import { serializeTournament } from './serialize.ts';
import { getTournament, listUndecidedTables } from './repository.ts';
import type { TournamentRow } from './tables.ts';
import type { Services } from '../feature.ts';
import { selectLines } from '../chat/index.ts';

export type Dependencies = Services<'storage' | 'jobs' | 'matches' | 'admissionController'>;

const CACHE_TTL_MS = 900;

/** Caches one value per tournament version for `CACHE_TTL_MS`, and coalesces concurrent loads. */
class VersionedCache<Value> {
  private readonly requests: AdmissionController;
  private readonly entries = new Map<string, { version: number; answer: Promise<Value>; ready: boolean }>();

  constructor(requests: AdmissionController) {
    this.requests = requests;
  }

  async get({ id, version }: TournamentRow, load: () => Promise<Value>): Promise<Value> {
    const cached = this.entries.get(id);
    if (cached?.version === version) {
      if (cached.ready) return cached.answer;
      // Waiters resume through admission control, because serializing all their responses at once would delay moves.
      return cached.answer.finally(() => this.requests.waitForAdmission(id));
    }
    const entry = { version, answer: load(), ready: false };
    const evictEntry = (): unknown => this.entries.get(id) === entry && this.entries.delete(id);
    this.entries.set(id, entry);
    entry.answer.then(() => {
      entry.ready = true;
      setTimeout(evictEntry, CACHE_TTL_MS).unref();
    }, evictEntry);
    return entry.answer;
  }

  clear(): void {
    this.entries.clear();
  }
}

/** Cached reads for the endpoints and the feed. */
export class TournamentViews {
  private readonly services: Dependencies;
  private readonly tournamentCache: VersionedCache<Tournament>;
  private readonly tableCache: VersionedCache<LiveTable[]>;

  constructor(services: Dependencies) {
    this.services = services;
    this.tournamentCache = new VersionedCache(services.admissionController);
    this.tableCache = new VersionedCache(services.admissionController);
  }

  async getTournament(id: string): Promise<Tournament> {
    const { db } = this.services.storage;
    const row = await getTournament(db, id);
    return this.tournamentCache.get(row, () => serializeTournament(db, row));
  }

  async getLiveState(id: string): Promise<TournamentLive> {
    const { storage, jobs } = this.services;
    const row = await getTournament(storage.db, id);
    const lines = selectLines(storage.db, [id]).orderBy('seq', 'desc');
    const playing = row.status === 'running' && row.round === row.paired_round;
    return {
      version: row.version,
      round: row.round,
      lastChatLine: (await lines.limit(1).executeTakeFirst())?.id ?? null,
      tables: playing ? await this.tableCache.get(row, () => this.readTables(row)) : [],
      now: new Date(jobs.now()).toISOString(),
    };
  }

  /** Called when a user is renamed, which does not change the tournament's `version`. */
  invalidateNames(): void {
    this.tournamentCache.clear();
  }

  private async readTables(row: TournamentRow): Promise<LiveTable[]> {
    const { storage, matches } = this.services;
    const tables = [];
    for (const { table_number: table, match_id: match } of await listUndecidedTables(storage.db, row)) {
      if (match === null) continue;
      const { seats, snapshot } = await matches.read(match);
      const players = mapSides((side) => seats[side]?.id ?? '');
      const wins = Object.fromEntries(SIDES.map((side) => [players[side], snapshot.score[side]]));
      const vp = mapSides((side) => snapshot.state?.sides[side].vp ?? 0);
      tables.push({ table, match, seats: players, vp, wins: row.best_of > 1 ? wins : null });
    }
    return tables;
  }
}
