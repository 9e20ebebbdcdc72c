import { chooseQuickMove, needsModel } from '@evr/bots';
import { findLegalMove, createSeededRandom, type Move } from '@evr/game';
import { WorkerLoadError, type WorkerClient } from '../../../base/browser/worker-client.ts';
import type { BotRequest } from './bot-request.ts';
import type { BotApi } from './bot-worker.ts';

/** A search ends within a second. The remainder is for loading the worker's script on a slow phone. */
export const MOVE_TIMEOUT_MS = 8000;
/** After this many consecutive fallback moves, no further worker is started. */
export const MAX_FALLBACK_MOVES = 2;
export const MODEL_RETRY_MS = 5000;
const LOADING_STATUS_DELAY_MS = 3000;
const ATTEMPTS_PER_MOVE = 2;

/** Why the bot cannot move yet: its model is loading or could not be fetched. */
export type ModelStatus = 'loading' | 'unreachable';

/** Computes a bot's moves in a worker, with a retry on a new worker and then a fallback to `chooseQuickMove`. */
export class BotWorkerClient {
  readonly worker: WorkerClient<BotApi>;
  private readonly onStatus: (status: ModelStatus | null) => void;
  private fallbackCount = 0;

  constructor(worker: WorkerClient<BotApi>, onStatus: (status: ModelStatus | null) => void) {
    this.worker = worker;
    this.onStatus = onStatus;
  }

  /** Resolves to a legal move, or to null if `signal` has aborted. */
  async requestMove(
    request: BotRequest,
    signal: AbortSignal,
  ): Promise<{ move: Move; isFallback: boolean } | null> {
    let lastError: unknown;
    for (let attempt = 0; attempt < ATTEMPTS_PER_MOVE && this.fallbackCount < MAX_FALLBACK_MOVES; attempt++) {
      try {
        if (needsModel(request)) await this.waitForModel(signal);
        const move = await this.computeMove(request);
        this.fallbackCount = 0;
        return signal.aborted ? null : { move, isFallback: false };
      } catch (error) {
        if (signal.aborted) return null;
        this.worker.terminate();
        lastError = error;
      }
    }
    if (this.fallbackCount++ < MAX_FALLBACK_MOVES)
      console.warn('The bot made a fallback move, because its worker failed:', lastError);
    return {
      move: chooseQuickMove(request.view, request.side, createSeededRandom(request.seed)),
      isFallback: true,
    };
  }

  private async computeMove(request: BotRequest): Promise<Move> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeout = new Promise<never>((_, reject) => {
      timer = setTimeout(reject, MOVE_TIMEOUT_MS, new Error(`No move within ${MOVE_TIMEOUT_MS} ms`));
    });
    const proposed = await Promise.race([
      this.worker.call<Move>((api) => api.computeMove(request)),
      timeout,
    ]).finally(() => clearTimeout(timer));
    const move = findLegalMove(request.view, request.side, proposed);
    if (!move) throw new Error(`Move ${JSON.stringify(proposed)} is not legal for side=${request.side}`);
    return move;
  }

  /** A slow or missing network is no worker failure, so this retries without limit. */
  private async waitForModel(signal: AbortSignal): Promise<void> {
    for (;;) {
      const timer = setTimeout(() => signal.aborted || this.onStatus('loading'), LOADING_STATUS_DELAY_MS);
      let isLoaded = false;
      try {
        isLoaded = await this.worker.call((api) => api.loadModel());
      } catch (error) {
        if (!(error instanceof WorkerLoadError)) throw error;
      } finally {
        clearTimeout(timer);
      }
      signal.throwIfAborted();
      if (isLoaded) return;
      this.onStatus('unreachable');
      this.worker.terminate();
      await new Promise((resolve) => setTimeout(resolve, MODEL_RETRY_MS));
      signal.throwIfAborted();
    }
  }
}
