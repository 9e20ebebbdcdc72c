import { PostgresDialect, sql, type RawBuilder } from 'kysely';
import { DEADLINE_MS } from '../config.ts';
import { ConnectionQueue } from './connection-queue.ts';
import { openPrioritizedDatabases } from './prioritized-databases.ts';
import { POOL_SIZE, createPostgresPool } from './postgres-pool.ts';
import type { Append, Database, Storage } from './storage.ts';

/** Reserved per priority, so that a move gets a connection even when all ordinary queries wait for a lock. */
const RESERVED_CONNECTIONS = 2;

/** An additional CTE for the statement in `appendBatch`. */
const buildInsertJobsCte = (jobs: readonly object[]): RawBuilder<unknown> => sql`, added as (
  insert into jobs (kind, key, payload, run_at, revision)
  select kind, key, payload, run_at, revision from json_to_recordset(${JSON.stringify(jobs)}) as job(
    kind text, key text, payload text, run_at bigint, revision text, match_id text, role text, at bigint)
  join stored using (match_id)
  where not exists (
    select 1 from presence where place = job.match_id and role = job.role and (connections > 0 or until > job.at))
  on conflict (kind, key) do update set run_at = excluded.run_at, revision = excluded.revision, attempts = 0
)`;

async function appendBatch(db: Database, batch: readonly Append[]): Promise<boolean[]> {
  // Sorting by `match_id` gives all nodes the same lock order, which prevents deadlocks.
  const rows = batch
    .map(({ entry, row }) => ({ ...entry, snapshot: row?.snapshot, wake_at: row?.wakeAt }))
    .sort((a, b) => (a.match_id < b.match_id ? -1 : 1));
  const jobs = batch.flatMap(({ entry, jobs = [] }) =>
    jobs.map((job) => ({ ...job, match_id: entry.match_id })),
  );
  const stored = await sql<{ id: string }>`
    with batch as (
      select * from json_to_recordset(${JSON.stringify(rows)}) as given(
        match_id text, version integer, kind text, side text, move text, move_key text, entropy text,
        events text, patch text, at bigint, snapshot text, wake_at bigint)
    ), stored as (
      insert into entries (match_id, version, kind, side, move, move_key, entropy, events, patch, at)
      select match_id, version, kind, side, move, move_key, entropy, events, patch, at from batch
      on conflict do nothing returning match_id
    ), rewritten as (
      update matches set version = batch.version, snapshot = batch.snapshot, wake_at = batch.wake_at
      from batch join stored using (match_id) where matches.id = batch.match_id and batch.snapshot is not null
    ) ${jobs.length > 0 ? buildInsertJobsCte(jobs) : sql``}
    select match_id as id from stored`.execute(db);
  const ids = new Set(stored.rows.map(({ id }) => id));
  return batch.map(({ entry }) => ids.has(entry.match_id));
}

/** `patient` disables timeouts, for migrations and copies whose duration depends on the data size. */
export function openPostgres(url: string, { patient = false, deadlineMs = DEADLINE_MS } = {}): Storage {
  const pool = createPostgresPool(url, { connectMs: deadlineMs, queryMs: patient ? 0 : deadlineMs });
  const queue = new ConnectionQueue({
    connections: POOL_SIZE,
    maxPerPriority: POOL_SIZE - RESERVED_CONNECTIONS,
    maxWaitMs: patient ? Infinity : deadlineMs,
  });
  const lanes = openPrioritizedDatabases(new PostgresDialect({ pool }), queue);
  return {
    dialect: 'postgres',
    ...lanes,
    shared: true,
    runUnsynced: (operation) => operation(lanes.db),
    append: (batch) => appendBatch(lanes.urgent, batch),
  };
}
