export * from './types.ts';
export * from './state.ts';
export * from './events.ts';
export { assertDefined, sortIds, listSubsets, removeItem } from './lists.ts';

export { getCard, CARDS, CHARACTERS, EFFECTS, REGULARS, type Card } from './cards/catalog.ts';
export { EVENT_CARDS, EVENT_IDS, getEventCard, getEventFacts, type EventCard } from './cards/event-cards.ts';
export {
  createCardInPlay,
  CHARACTER_EXHAUSTED,
  CHARACTER_READY,
  isCharacter,
  getPowerId,
  getCardValue,
} from './table/values.ts';

export {
  randomInt,
  randomFloat,
  pickRandom,
  createSeededRandom,
  shuffleArray,
  type Random,
} from './random/random.ts';
export { computeCommitment, generateSeed } from './random/stream.ts';

export {
  apply,
  applyInPlace,
  endEarly,
  outcome,
  startRound,
  type RandomnessOptions,
  type Transition,
} from './rules/apply.ts';
export {
  findLegalMove,
  getFullChoice,
  legalMoves,
  isSameMove,
  getTableAfterUse,
  getWaitingSides,
  wouldFizzle,
  type ProposedMove,
} from './rules/legal.ts';
export { getStrategyPicker } from './rules/planning.ts';
export { createInitialState } from './rules/setup.ts';
export { getStrategyHand } from './table/strategies.ts';
export { judgeRound, type Verdict } from './rules/verdict.ts';

export { getLatestRules, findRules, type Rules } from './versions/versions.ts';

export { advance, advanceAll } from './knowledge/advance.ts';
export { resample, type SamplingPriors } from './knowledge/resample.ts';
export { createInitialView, viewFor, type SideView, type View } from './knowledge/view.ts';

export { createGame, type PlayerG } from './boardgame/definition.ts';
export { getEngine, type Engine, type EngineState } from './boardgame/engine.ts';
export { toPlayerId, toSide, getStages } from './boardgame/seats.ts';
