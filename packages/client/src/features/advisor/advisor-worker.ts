import { adviseMove, reviewMove } from '@evr/bots/coach';
import { loadModel } from '@evr/bots/master';
import { expose } from 'comlink';
import type { AdviceResponse, AdviceRequest } from './advice-types.ts';

async function computeAdvice({ side, view, history, move }: AdviceRequest): Promise<AdviceResponse> {
  const [model, seat] = [await loadModel(), { side, view, history, memory: {} }];
  const { grade, advice } = move ? reviewMove(model, seat, move) : {};
  return grade && advice ? { best: advice, cost: grade.loss } : { best: adviseMove(model, seat), cost: 0 };
}

const api = { computeAdvice };
export type AdvisorApi = typeof api;
expose(api);
