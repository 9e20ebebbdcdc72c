import type { View } from '@evr/game';
import { useEffect, useState } from 'react';
import { createWorkerClient } from '../../base/browser/worker-client.ts';
import type { ProbabilityApi } from './probability-worker.ts';

/** The Empire's win probability at the latest evaluated view. Null before the first estimate. */
export function useWinProbability(view: View): number | null {
  const [worker] = useState(() =>
    createWorkerClient<ProbabilityApi>(
      () => new Worker(new URL('./probability-worker.ts', import.meta.url), { type: 'module' }),
    ),
  );
  const [probability, setProbability] = useState<number | null>(null);
  const [evaluatedView, setEvaluatedView] = useState<View>();
  const [isBusy, setBusy] = useState(false);
  useEffect(() => worker.terminate, [worker]);

  const canEvaluate = !view.choice && (view.phase === 'planning' || view.phase === 'clash');
  useEffect(() => {
    // One request at a time, so that a slow device skips views instead of falling behind.
    if (!canEvaluate || isBusy || evaluatedView === view) return;
    setBusy(true);
    setEvaluatedView(view);
    void worker
      .call((api) => api.estimateEmpireProbability(view))
      .then(setProbability, console.warn)
      .finally(() => setBusy(false));
  }, [worker, view, canEvaluate, isBusy, evaluatedView]);

  if (!view.result) return probability;
  return view.result.winner ? Number(view.result.winner === 'empire') : null;
}
