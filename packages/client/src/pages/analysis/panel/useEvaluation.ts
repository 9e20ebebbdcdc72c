import type { BoardEvaluation } from '@evr/bots/board';
import type { Side } from '@evr/game';
import { useEffect, useRef, useState } from 'react';
import {
  createEvaluationClient,
  firstStageWorker,
  type BoardPosition,
} from '../../../features/analysis/index.ts';

/** The search budget of each stage, in evaluated positions. */
const STAGE_WORK = [0, 5000, 50_000, 150_000];
/** Refinement starts after this delay, so that stepping through a line starts no searches. */
const REFINEMENT_DELAY_MS = 200;

export interface StageResult {
  readonly position: BoardPosition;
  readonly side: Side;
  readonly evaluation: BoardEvaluation;
  readonly stageCount: number;
}

const cache = new WeakMap<BoardPosition, Partial<Record<Side, StageResult>>>();

export interface EvaluationState {
  /** Until the first stage is done, it is that of an earlier position, so that the layout does not collapse. */
  readonly result: StageResult | undefined;
  readonly status: 'working' | 'done' | 'failed';
  readonly retry: () => void;
}

const isFinal = (result: StageResult | undefined): boolean =>
  result !== undefined && (!result.evaluation.isRefinable || result.stageCount === STAGE_WORK.length);

/**
 * Evaluates `position` for `side` with growing budgets. A search can only be cancelled by terminating its worker, so
 * the first stage has a worker of its own.
 */
export function useEvaluation(position: BoardPosition, side: Side): EvaluationState {
  const [refinementWorker] = useState(createEvaluationClient);
  const [latest, setLatest] = useState<StageResult>();
  const firstStageCall = useRef<Promise<unknown>>(undefined);
  const [failedPosition, setFailedPosition] = useState<BoardPosition | null>(null);
  const hasFailed = failedPosition === position;

  useEffect(() => refinementWorker.terminate, [refinementWorker]);

  useEffect(() => {
    if (hasFailed) return;
    let isCurrent = true;
    let isRefining = false;
    async function runStages(): Promise<void> {
      let result = cache.get(position)?.[side];
      while (isCurrent && !isFinal(result)) {
        const stage = result?.stageCount ?? 0;
        if (stage > 0 && !isRefining)
          await new Promise((resolve) => setTimeout(resolve, REFINEMENT_DELAY_MS));
        // Waiting here, and not in the worker's queue, skips the positions that are left in the meantime.
        if (stage === 0) await Promise.allSettled([firstStageCall.current]);
        if (!isCurrent) return;
        isRefining = stage > 0;
        const query = { ...position, side, work: STAGE_WORK[stage] ?? 0 };
        const worker = isRefining ? refinementWorker : firstStageWorker;
        const call = worker.call((api) => api.evaluateBoard(query));
        if (stage === 0) firstStageCall.current = call;
        result = { position, side, evaluation: await call, stageCount: stage + 1 };
        cache.set(position, { ...cache.get(position), [side]: result });
        if (isCurrent) setLatest(result);
      }
      isRefining = false;
    }
    runStages().catch(() => isCurrent && setFailedPosition(position));
    return () => {
      isCurrent = false;
      if (isRefining) refinementWorker.terminate();
    };
  }, [position, side, hasFailed, refinementWorker]);

  const result = cache.get(position)?.[side];
  if (result && result !== latest) setLatest(result);
  return {
    result: hasFailed ? result : (result ?? latest),
    status: hasFailed ? 'failed' : isFinal(result) ? 'done' : 'working',
    retry: () => setFailedPosition(null),
  };
}
