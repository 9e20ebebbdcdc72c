import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { chooseQuickMove, MASTER_BUDGET } from '@evr/bots';
import {
  findLegalMove,
  createSeededRandom,
  type GameEvent,
  type Move,
  type Side,
  type View,
} from '@evr/game';
import type { BotLevel } from '@evr/protocol';
import workerpool from 'workerpool';
import type { Reporter } from '../../platform/ops/reporter.ts';

/** A bot's entire input: one seat's view and the events visible to that seat. */
export interface BotTask {
  matchId: string;
  level: BotLevel;
  side: Side;
  view: View;
  history: GameEvent[];
}

const WORKER_COUNT = Math.max(1, Math.min(4, availableParallelism() - 1));
const WORKER_TIMEOUT_MS = 5_000;
const MAX_QUEUED_PER_WORKER = 100;
/** Target latency from task submission to result, including the wait for a worker. */
const TARGET_LATENCY_MS = 900;

/**
 * Returns the search budget in ms. The remainder of `TARGET_LATENCY_MS` is divided evenly among this task and the
 * queued ones, so load reduces search time and not latency.
 */
export const computeTimeBudget = (waitedMs: number, waitingPerThread: number): number =>
  Math.max(0, Math.min(MASTER_BUDGET.ms, (TARGET_LATENCY_MS - waitedMs) / (1 + waitingPerThread)));

/** Worker threads that keep bot search off the event loop. `computeMove` always resolves with a legal move. */
export class BotPool {
  private readonly reporter: Reporter;
  private readonly workerTimeoutMs: number;
  private readonly pool: workerpool.Pool;
  /** Tasks queue here and not in workerpool, because the time budget is computed when a worker becomes free. */
  private readonly waiters: (() => void)[] = [];
  private idleWorkerCount = WORKER_COUNT;
  private closed = false;

  constructor(workerFile: string, reporter: Reporter, workerTimeoutMs = WORKER_TIMEOUT_MS) {
    this.reporter = reporter;
    this.workerTimeoutMs = workerTimeoutMs;
    this.pool = workerpool.pool(workerFile, {
      workerType: 'thread',
      maxWorkers: WORKER_COUNT,
      workerTerminateTimeout: 100,
      // The master's search trees become garbage after each move. Without a heap limit, V8 collects them late.
      workerThreadOpts: { resourceLimits: { maxOldGenerationSizeMb: 160 } },
    });
  }

  async computeMove(task: BotTask): Promise<Move> {
    const move =
      this.waiters.length < WORKER_COUNT * MAX_QUEUED_PER_WORKER
        ? await this.computeMoveInWorker(task)
        : null;
    return move ?? chooseQuickMove(task.view, task.side, createSeededRandom(randomInt(2 ** 31)));
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool.terminate(true);
  }

  private async computeMoveInWorker(task: BotTask): Promise<Move | null> {
    const queuedAt = performance.now();
    if (this.idleWorkerCount > 0) this.idleWorkerCount--;
    else await new Promise<void>((resolve) => this.waiters.push(resolve));
    try {
      if (this.closed) return null;
      const ms = computeTimeBudget(performance.now() - queuedAt, this.waiters.length / WORKER_COUNT);
      const move = (await this.pool.exec('think', [task, ms]).timeout(this.workerTimeoutMs)) as Move;
      if (findLegalMove(task.view, task.side, move)) return move;
      throw new Error('The bot worker returned an illegal move.');
    } catch (error) {
      if (!this.closed) this.reporter.reportError('bot', error);
      return null;
    } finally {
      const next = this.waiters.shift();
      if (next) next();
      else this.idleWorkerCount++;
    }
  }
}
