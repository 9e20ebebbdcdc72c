import { waitUntil } from '../../testing/client.ts';
import { startNode } from '../../testing/node.ts';
import { describeWithServices } from '../../testing/services.ts';
import { runInTransaction } from '../storage/transaction.ts';
import { defineJobHandler, RetryLaterError } from './job.ts';

let kindCount = 0;

function defineJobTests(startNodes) {
  let nodes, node, db, jobs;
  beforeAll(async () => {
    nodes = await startNodes();
    [node] = nodes;
    ({
      jobs,
      storage: { db },
    } = node.context);
  });
  afterAll(() => Promise.all(nodes.map((each) => each.stop())));

  /** Registers a new job kind on every node. `runs` records each run's payload. */
  function defineJobKind(run = undefined, options = undefined) {
    const kind = { name: `test.${++kindCount}`, runs: [] };
    const handleJob = async (payload, attempt) => kind.runs.push(payload) && run?.(payload, attempt);
    for (const { context } of nodes) context.jobRunner.register(defineJobHandler(kind, handleJob, options));
    return kind;
  }
  const readJobRows = ({ name }) => db.selectFrom('jobs').selectAll().where('kind', '=', name).execute();
  async function advanceAndRunJobs(ms) {
    await node.passTime(ms);
    await Promise.all(nodes.map((each) => each.runJobs()));
  }

  test('a job exists exactly if its transaction commits', async () => {
    const kind = defineJobKind();
    const failing = runInTransaction(db, async (transaction) => {
      await jobs.add(transaction, kind, 'rolled back');
      throw new Error('No');
    });
    await expect(failing).rejects.toThrow('No');
    await runInTransaction(db, (transaction) => jobs.add(transaction, kind, 'committed'));
    await advanceAndRunJobs(0);
    expect([kind.runs, await readJobRows(kind)]).toEqual([['committed'], []]);
  });

  test('each of many jobs runs once, however many nodes look', async () => {
    const kind = defineJobKind();
    const payloads = Array.from({ length: 60 }, (_, number) => number);
    await jobs.addAll(
      db,
      payloads.map((number) => jobs.createRow(kind, number)),
    );
    await advanceAndRunJobs(0);
    expect([...new Set(kind.runs)].sort((a, b) => a - b)).toEqual(payloads);
    expect(kind.runs).toHaveLength(60);
  });

  test('a job waits for its time, and its key replaces or cancels it', async () => {
    const kind = defineJobKind();
    const inAnHour = jobs.now() + 3_600_000;
    await jobs.add(db, kind, 'old', { key: 'a', runAt: inAnHour / 2 + jobs.now() / 2 });
    await jobs.add(db, kind, 'new', { key: 'a', runAt: inAnHour });
    await jobs.add(db, kind, 'cancelled', { key: 'b', runAt: inAnHour });
    await jobs.cancel(db, kind, 'b');
    await advanceAndRunJobs(3_000_000);
    expect(kind.runs).toEqual([]);
    await advanceAndRunJobs(600_000);
    expect(kind.runs).toEqual(['new']);
  });

  test('a job that is added again while it runs, runs again', async () => {
    const kind = defineJobKind((payload) => payload === 1 && jobs.add(db, kind, 2, { key: 'same' }));
    await jobs.add(db, kind, 1, { key: 'same' });
    await advanceAndRunJobs(0);
    expect([kind.runs, await readJobRows(kind)]).toEqual([[1, 2], []]);
  });

  test('a failing job backs off, heeds the wait that it asks for, is counted, and is dropped at its limit', async () => {
    const failures = [new RetryLaterError(600_000), new Error('Broken'), new Error('Broken')];
    const kind = defineJobKind((_, { number }) => Promise.reject(failures[number - 1]), { maxAttempts: 3 });
    await jobs.add(db, kind, null);
    await advanceAndRunJobs(0);
    await advanceAndRunJobs(500_000);
    expect(kind.runs).toHaveLength(1);
    const before = jobs.now();
    await advanceAndRunJobs(100_000);
    expect((await readJobRows(kind))[0].run_at - before).toBeGreaterThanOrEqual(3_900);
    await advanceAndRunJobs(4_000);
    expect([kind.runs.length, await readJobRows(kind)]).toEqual([3, []]);
    const counts = (await Promise.all(nodes.map(({ context }) => context.metrics.jobs.get()))).flatMap(
      ({ values }) => values,
    );
    const outcomes = counts
      .filter(({ labels }) => labels.kind === kind.name)
      .flatMap(({ labels, value }) => Array(value).fill(labels.outcome));
    expect(outcomes.sort()).toEqual(['dropped', 'retried', 'retried']);
  });

  test('jobs that hang or always fail hold up no other', async () => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const hanging = defineJobKind(() => released);
    const mixed = defineJobKind((payload) => payload === 'bad' && Promise.reject(new Error('Broken')));
    for (let count = 0; count < 10; count++) {
      await jobs.add(db, hanging, count);
      await jobs.add(db, mixed, 'bad');
    }
    await jobs.add(db, mixed, 'good');
    await waitUntil(() => mixed.runs.includes('good'));
    release();
    await db.deleteFrom('jobs').where('kind', '=', mixed.name).execute();
  });

  test("a dead node's job is taken up when its lease of 3 s runs out", async () => {
    const kind = defineJobKind();
    const leased_until = node.context.heartbeat.now() + 3_000_000;
    await db
      .insertInto('jobs')
      .values({ ...jobs.createRow(kind, 'orphan'), lease: 'dead', leased_until })
      .execute();
    await advanceAndRunJobs(0);
    expect(kind.runs).toEqual([]);
    await db.updateTable('jobs').set({ leased_until: node.context.heartbeat.confirmed }).execute();
    await advanceAndRunJobs(0);
    expect(kind.runs).toEqual(['orphan']);

    let lease;
    const claimed = defineJobKind(
      async () =>
        (lease =
          (await readJobRows(claimed))[0].leased_until -
          Math.max(...nodes.map(({ context }) => context.heartbeat.now()))),
    );
    await jobs.add(db, claimed, null);
    await advanceAndRunJobs(0);
    expect(lease).toBeLessThanOrEqual(3_100);
  });

  test('of two runs of one job, only one can finish it in its transaction', async () => {
    const finished = [];
    const kind = defineJobKind(async (_, attempt) => {
      for (let run = 0; run < 2; run++)
        finished.push(await runInTransaction(db, attempt.completeInTransaction));
    });
    await jobs.add(db, kind, null);
    await advanceAndRunJobs(0);
    expect(finished).toEqual([true, false]);
  });
}

describe('jobs on SQLite', () => defineJobTests(async () => [await startNode()]));

describeWithServices('jobs on two nodes', (services) =>
  defineJobTests(async () => {
    const env = await services.newSite();
    return [await startNode(env), await startNode(env)];
  }),
);
