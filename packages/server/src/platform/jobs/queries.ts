/** The queries on the `jobs` table. */
import { sql, type Expression, type ExpressionBuilder, type Selectable, type SqlBool } from 'kysely';
import { generateId } from '../ids.ts';
import { splitIntoBatches } from '../storage/batches.ts';
import type { Database, NewJob, Storage } from '../storage/storage.ts';
import type { JobsTable, Tables } from '../storage/tables.ts';

export type JobRow = Selectable<JobsTable>;

/** `wall` is compared with `run_at`, and `site` with `leased_until`. */
export interface Times {
  wall: number;
  site: number;
}

/** Upserts by kind and key. A replaced job that is running keeps its lease and runs again afterwards. */
export async function insertJobs(db: Database, jobs: readonly NewJob[]): Promise<void> {
  for (const batch of splitIntoBatches(jobs)) {
    await db
      .insertInto('jobs')
      .values(batch)
      .onConflict((conflict) =>
        conflict.columns(['kind', 'key']).doUpdateSet(({ ref }) => ({
          payload: ref('excluded.payload'),
          run_at: ref('excluded.run_at'),
          revision: ref('excluded.revision'),
          attempts: 0,
        })),
      )
      .execute();
  }
}

/** The function that expands a JSON array of strings to rows with the column `value`. */
const ARRAY_FUNCTIONS = { sqlite: 'json_each', postgres: 'json_array_elements_text' };

/** Returns the `kinds` that have a claimable job. Read-only, so that an idle site performs no writes. */
export async function listDueKinds(
  { db, dialect }: Pick<Storage, 'db' | 'dialect'>,
  kinds: readonly string[],
  times: Times,
): Promise<string[]> {
  // One parameter for all kinds is several times cheaper to build and bind than one for each.
  const { rows } = await sql<{ kind: string }>`
    select value as kind from ${sql.raw(ARRAY_FUNCTIONS[dialect])}(${JSON.stringify(kinds)}) as requested where exists (
      select 1 from jobs where jobs.kind = requested.value and run_at <= ${times.wall} and leased_until <= ${times.site}
    )`.execute(db);
  return rows.map(({ kind }) => kind);
}

/** Raw SQL, like the other queries that run for every job, because building it would cost more than running it. */
export async function claimJobs(
  { db, dialect }: Pick<Storage, 'db' | 'dialect'>,
  { kind, limit, until }: { kind: string; limit: number; until: number },
  { wall, site }: Times,
): Promise<JobRow[]> {
  const isDue = sql`kind = ${kind} and run_at <= ${wall} and leased_until <= ${site}`;
  const lock = sql.raw(dialect === 'postgres' ? 'for update skip locked' : '');
  const { rows } = await sql<JobRow>`
    update jobs set lease = ${generateId()}, leased_until = ${until}, attempts = attempts + 1
    where ${isDue} and key in (select key from jobs where ${isDue} order by run_at limit ${limit} ${lock})
    returning *`.execute(db);
  return rows;
}

/** Uses one statement per job, because a multi-row update could deadlock with a transaction that adds jobs. */
export async function renewLeases(db: Database, jobs: readonly JobRow[], until: number): Promise<void> {
  for (const job of jobs)
    await db.updateTable('jobs').set({ leased_until: until }).where(buildLeaseCondition(job)).execute();
}

const buildLeaseCondition =
  ({ kind, key, lease }: JobRow) =>
  (where: ExpressionBuilder<Tables, 'jobs'>): Expression<SqlBool> =>
    where.and({ kind, key, lease });

/** Returns false if the job was deleted or replaced after it was claimed. */
export async function deleteJob(db: Database, { kind, key, revision }: JobRow): Promise<boolean> {
  const { numAffectedRows } =
    await sql`delete from jobs where kind = ${kind} and key = ${key} and revision = ${revision}`.execute(db);
  return Boolean(numAffectedRows);
}

/** Releases the lease and sets `run_at` to `runAt`, unless the job was replaced meanwhile. */
export async function releaseJob(db: Database, job: JobRow, runAt: number): Promise<void> {
  await db
    .updateTable('jobs')
    .set((set) => ({
      lease: null,
      leased_until: 0,
      run_at: set
        .case()
        .when('revision', '=', job.revision)
        .then(set.val(runAt))
        .else(set.ref('run_at'))
        .end(),
    }))
    .where(buildLeaseCondition(job))
    .execute();
}
