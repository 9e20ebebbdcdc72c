export { AnalysisButton } from './AnalysisButton.tsx';
export { createEvaluationClient, firstStageWorker, preloadEngine } from './evaluation-client.ts';
export { decodeLinkCode, encodeLinkCode, getAnalysisPath } from './link-code.ts';
export type { BoardPosition } from './position.ts';
export {
  getNextCard,
  listNextCards,
  listNextEvents,
  listStrategies,
  listUnseenCharacters,
} from './secrets.ts';
export { findSetupProblems, type SetupProblem } from './setup-problems.ts';
export { createDefaultSetup, isEditable, toSetup } from './setup.ts';
export { createPuzzleStudy, createReplayStudy } from './sources.ts';
export { createStudy, parseStudy, serializeStudy, type LinkFailure, type Study } from './study.ts';
export {
  addAction,
  deleteSubtree,
  getLine,
  getNode,
  getPath,
  promoteLine,
  ROOT_ID,
  updateNode,
  type BoardAction,
  type TreeNode,
  type VariationTree,
} from './tree.ts';
