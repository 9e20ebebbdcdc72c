import { createHash } from 'node:crypto';
import type { Move } from '@evr/game';
import { readEntryRows } from '../../packages/server/src/match/repository/archive.ts';
import type { Database } from '../../packages/server/src/platform/storage/storage.ts';
import { auditStoredMatch, type StoredMatch } from './audit.ts';
import type { ClientHistory, PlayedMatch } from './client-history.ts';

/** The entry that links a series' next match may be written after archiving, so only move entries are checked. */
async function isArchived(db: Database, id: string): Promise<boolean> {
  const unarchivedMoves = db.selectFrom('entries').where('match_id', '=', id).where('move', 'is not', null);
  return !(await unarchivedMoves.select('version').limit(1).executeTakeFirst());
}

async function readMatch(db: Database, id: string): Promise<StoredMatch | undefined> {
  const row = db.selectFrom('matches').select(['status', 'version']).where('id', '=', id);
  const match = await row.executeTakeFirst();
  if (!match) return undefined;
  const archived = await isArchived(db, id);
  const entries = (await readEntryRows(db, id))
    .filter(({ version, move }) => version <= match.version || move !== null)
    .map(({ version, side, move, move_key }) => ({
      version,
      side,
      move: JSON.parse(move ?? 'null') as Move | null,
      key: JSON.parse(move_key ?? 'null') as string | null,
    }));
  return { ...match, archived, entries };
}

const computeDigest = (stored?: StoredMatch): string =>
  createHash('sha256')
    .update(JSON.stringify([stored?.status, stored?.entries.filter(({ move }) => move)]))
    .digest('base64');

/** Audits each match once it is archived and then keeps only its digest, which bounds memory use. */
export class Auditor {
  private readonly history: ClientHistory;
  readonly totals = { acknowledged: 0, lost: 0, doubled: 0 };
  private readonly digests = new Map<string, string>();

  constructor(history: ClientHistory) {
    this.history = history;
  }

  /** Returns the number of finished matches that are not yet archived. */
  async auditArchived(db: Database): Promise<number> {
    let waiting = 0;
    for (const [id, played] of [...this.history.matches].filter(([, { ended }]) => ended)) {
      if (await isArchived(db, id)) await this.auditMatch(db, id, played);
      else waiting++;
    }
    return waiting;
  }

  /** Rechecks the digest of every audited match, which a later fault could have corrupted, then audits the rest. */
  async auditRemaining(db: Database): Promise<void> {
    for (const [id, digest] of this.digests)
      if (computeDigest(await readMatch(db, id)) !== digest)
        this.history.unexpectedErrors.push(`Match ${id} changed after its audit.`);
    for (const [id, played] of this.history.matches) await this.auditMatch(db, id, played);
    for (const table of ['matches', 'tournaments'] as const)
      for (const { id } of await db.selectFrom(table).select('id').where('status', '=', 'running').execute())
        if (!this.digests.has(id)) this.history.stuck.add(`${id} still runs among the ${table}.`);
  }

  private async auditMatch(db: Database, id: string, played: PlayedMatch): Promise<void> {
    const stored = await readMatch(db, id);
    const verdict = auditStoredMatch(played, stored);
    for (const count of ['acknowledged', 'lost', 'doubled'] as const) this.totals[count] += verdict[count];
    if (verdict.stuck) this.history.stuck.add(`Match ${id} was not played to its end and archived.`);
    this.digests.set(id, computeDigest(stored));
    this.history.matches.delete(id);
  }
}
