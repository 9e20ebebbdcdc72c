/** Lets a test advance the time of its in-process nodes and await their background work. */

export class NodeTime {
  readonly context;
  private held = false;
  private areJobsAllowed = false;
  private readonly beats = new Set();
  readonly beat;

  constructor(context) {
    this.context = context;
    const { heartbeat, jobRunner } = context;
    const [beat, wake] = [heartbeat.beat.bind(heartbeat), jobRunner.wake.bind(jobRunner)];
    this.beat = beat;
    heartbeat.beat = async () => {
      if (this.held) return;
      const beating = beat();
      this.beats.add(beating);
      await beating.finally(() => this.beats.delete(beating));
    };
    jobRunner.wake = () => void ((this.held && !this.areJobsAllowed) || wake());
    // The database shares this machine's clock. Query latency would be measured as an offset and delay due jobs.
    heartbeat.getWallTime = () => Date.now();
  }

  get isRunningJobs() {
    const { polling, running } = this.context.jobRunner;
    return polling !== undefined || running.size > 0;
  }

  waitForPeriodicTasks() {
    return Promise.all(this.context.heartbeat.tasks.map(({ busy }) => busy));
  }

  /** Suspends heartbeats and jobs until `release`, and resolves when those in progress have completed. */
  async hold() {
    this.held = true;
    await Promise.all(this.beats);
    await this.waitForPeriodicTasks();
    await this.context.jobRunner.waitForIdle();
  }

  async runJobsWhileHeld() {
    this.areJobsAllowed = true;
    await runJobs([this]).finally(() => (this.areJobsAllowed = false));
  }

  release() {
    this.held = false;
    this.context.jobRunner.wake();
  }
}

/** Resolves when all due jobs, including those that they enqueue, have run on any node. */
export async function runJobs(nodes: NodeTime[]) {
  for (const { context } of nodes) context.jobRunner.wake();
  while (nodes.some((node) => node.isRunningJobs))
    await Promise.all(nodes.map(({ context }) => context.jobRunner.waitForIdle()));
}

/**
 * Advances site time, job due times and start times by `ms`. The nodes are suspended meanwhile, because an operation that spans
 * the change would lose its lease or be postponed by `ms`.
 */
export async function passTime(nodes: NodeTime[], ms: number) {
  const { db } = nodes[0].context.storage;
  const shiftColumn = (table, column, by) =>
    db
      .updateTable(table)
      .set((set) => ({ [column]: set(column, '+', by) }))
      .execute();

  async function advanceSiteTime(by) {
    await shiftColumn('heartbeat', 'site_time', by);
    await shiftColumn('nodes', 'seen_at', by);
    await shiftColumn('jobs', 'leased_until', by);
    await Promise.all(nodes.map((node) => node.beat()));
    await Promise.all(nodes.map((node) => node.waitForPeriodicTasks()));
  }

  await Promise.all(nodes.map(({ context }) => context.presence.flush()));
  await runJobs(nodes);
  try {
    await Promise.all(nodes.map((node) => node.hold()));
    const targetTime = Math.max(...nodes.map(({ context }) => context.heartbeat.now())) + ms;
    await shiftColumn('jobs', 'run_at', -ms);
    await shiftColumn('tournaments', 'starts_at', -ms);
    await advanceSiteTime(ms);
    const missing = targetTime - Math.min(...nodes.map(({ context }) => context.heartbeat.confirmed));
    if (missing > 0) await advanceSiteTime(missing);
  } finally {
    for (const node of nodes) node.release();
  }
}
