import { findDefenceIndex, explainMove, gradeMoves } from '@evr/bots/puzzles';
import { expose } from 'comlink';

const api = { gradeMoves, findDefenceIndex, explainMove };
export type SolverApi = typeof api;
expose(api);
