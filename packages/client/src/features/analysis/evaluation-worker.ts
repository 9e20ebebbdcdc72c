import { evaluateBoard, type BoardEvaluation, type BoardQuery } from '@evr/bots/board';
import { loadModel } from '@evr/bots/master';
import { expose } from 'comlink';

const api = {
  preloadModel: async (): Promise<void> => void (await loadModel()),
  evaluateBoard: async (query: BoardQuery): Promise<BoardEvaluation> =>
    evaluateBoard(await loadModel(), query),
};
export type EvaluationApi = typeof api;
expose(api);
