/** Operations on a side's five strategies. */
import { assertDefined } from '../lists.ts';
import type { PublicSide } from '../state.ts';
import { STRATEGIES, type Side, type Strategy } from '../types.ts';
import { emitEvent, type Step } from './step.ts';

/** The strategies that a side has not discarded. A secret current one is among them (H2). */
export const getStrategyHand = (side: Pick<PublicSide, 'usedStrategies'>): Strategy[] =>
  STRATEGIES.filter((strategy) => !side.usedStrategies.includes(strategy));

export const getCurrentStrategy = (step: Step, side: Side): Strategy =>
  assertDefined(step.state.sides[side].strategy, 'a picked strategy');

export function returnStrategies(step: Step, side: Side): void {
  step.state.sides[side].usedStrategies = [];
  emitEvent(step, { type: 'strategiesReturned', side });
}

/** P2: returns all five strategies to an empty hand. */
export function refillEmptyHand(step: Step, side: Side): void {
  if (step.state.sides[side].usedStrategies.length === STRATEGIES.length) returnStrategies(step, side);
}

export function askStrategy(step: Step, side: Side, by: Side): void {
  step.state.sides[by].asked = { kind: 'strategy', side };
  emitEvent(step, { type: 'strategyAsked', side, by });
}

export function showStrategy(step: Step, side: Side): void {
  step.state.sides[side].strategyKnownTo = 'all';
  emitEvent(step, { type: 'strategyShown', side, strategy: getCurrentStrategy(step, side) });
}

export function discardStrategy(step: Step, side: Side, strategy: Strategy): void {
  const owner = step.state.sides[side];
  owner.usedStrategies = [...owner.usedStrategies, strategy];
  owner.strategy = null;
  owner.strategyKnownTo = 'nobody';
  owner.picked = false;
  emitEvent(step, { type: 'strategyDiscarded', side, strategy });
}

/** P5: discards the current strategy and prompts its owner for another. */
export function askForNewStrategy(step: Step, side: Side): void {
  discardStrategy(step, side, getCurrentStrategy(step, side));
  refillEmptyHand(step, side);
  askStrategy(step, side, side);
}
