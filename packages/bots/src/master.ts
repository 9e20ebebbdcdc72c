/** The `master` level and its analysis. See docs/programmers/master.md. */
export { analyzeDecision, estimateWinProbability, chooseMasterMove } from './agents/analyze.ts';
export { HARD_INFERENCE } from './agents/hard.ts';
export { MASTER_BUDGET } from './search/types.ts';
export { computeCharacterValues } from './search/character-values.ts';
export type { AgentMemory, InformationState } from './beliefs/information-state.ts';
export type { Analysis, SearchBudget, MoveValue, StrategyProbabilities, TurnValue } from './search/types.ts';
export { loadModel } from './network/load.ts';
export { unpackModel, type Model, type PackedModel } from './network/model.ts';
export { createScalarKernel } from './network/kernel.ts';
export { syncTracker } from './beliefs/sync-tracker.ts';
export type { BeliefTracker } from './beliefs/tracker.ts';
