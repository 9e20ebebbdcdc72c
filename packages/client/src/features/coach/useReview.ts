import type { Finding, MatchRecord } from '@evr/bots/coach';
import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import { createWorkerClient } from '../../base/browser/worker-client.ts';
import type { ReviewApi } from './review-worker.ts';

/** Findings are rendered in batches at this interval, which limits re-renders on a fast device. */
const RENDER_INTERVAL_MS = 100;

export interface Review {
  readonly status: 'idle' | 'working' | 'done' | 'failed';
  /** One finding per step reviewed so far. */
  readonly findings: readonly Finding[];
  readonly retry: () => void;
}

/** Reviews the match in a Web Worker while `enabled`. Terminates the worker on completion or unmount. */
export function useReview({ options, start, steps }: MatchRecord, enabled: boolean): Review {
  const [findings, setFindings] = useState<readonly Finding[]>([]);
  const [failed, setFailed] = useState(false);
  const working = enabled && !failed && findings.length < steps.length;

  useEffect(() => {
    if (!working) return;
    const worker = createWorkerClient<ReviewApi>(
      () => new Worker(new URL('./review-worker.ts', import.meta.url), { type: 'module' }),
    );
    const received: Finding[] = [];
    const timer = setInterval(
      () => setFindings((shown) => (received.length > shown.length ? [...received] : shown)),
      RENDER_INTERVAL_MS,
    );
    const onFinding = proxy((finding: Finding) => received.push(finding));
    worker.call((api) => api.reviewMatch({ options, start, steps }, onFinding)).catch(() => setFailed(true));
    return () => {
      clearInterval(timer);
      worker.terminate();
    };
  }, [options, start, steps, working]);

  const status = !enabled ? 'idle' : failed ? 'failed' : working ? 'working' : 'done';
  return { status, findings, retry: () => setFailed(false) };
}
