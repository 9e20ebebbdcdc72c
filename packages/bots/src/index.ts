export { needsModel, type AgentId } from './agents/campaign.ts';
export { chooseMove, type Decision } from './agents/choose.ts';
export { chooseQuickMove } from './agents/medium.ts';
export { LEVELS, type Level } from './agents/types.ts';
export { createDeterminizer } from './beliefs/determinizer.ts';
export { MASTER_BUDGET } from './search/types.ts';
