import { SIDES, type Side, type View } from '@evr/game';
import { mapSeats } from '../engine/cards.ts';
import { toStrategyIndex } from '../engine/convert.ts';
import { BeliefTracker } from './tracker.ts';
import { ANALYSIS_INFERENCE } from './settings.ts';
import { isStrategyPublic } from '../search/strategy-picks.ts';
import { createPointMass, createUniform } from '../engine/distributions.ts';
import type { Model } from '../network/model.ts';
import type { InformationState } from './information-state.ts';
import { MASTER_BUDGET } from '../search/types.ts';

/** The fraction of a decision's time limit that inference may use. */
const TIME_FRACTION = 0.25;

const getViewKey = ({ phase, round, passed, sides }: View): string =>
  JSON.stringify([
    phase,
    round,
    passed,
    SIDES.map((side) => {
      const { total, turns, deckCount, reserveCount, usedStrategies, strategy, asked } = sides[side];
      return [total, turns, deckCount, reserveCount, usedStrategies, strategy, asked?.kind];
    }),
  ]);

/** Returns a tracker that is in sync with `view`. If `history` does not lead to `view`, its beliefs are uniform. */
export function syncTracker(
  model: Model,
  { side, view, history, budget = MASTER_BUDGET, memory = {} }: InformationState,
  settings = ANALYSIS_INFERENCE,
): BeliefTracker {
  const cached = memory.tracker;
  const isReusable =
    cached?.model === model &&
    cached.settings === settings &&
    SIDES[cached.seat] === side &&
    cached.isPrefixOf(history);
  const tracker = isReusable ? cached : new BeliefTracker(model, side, view.options, settings);
  tracker.budget = {
    work: budget.work,
    deadline: budget.ms === undefined ? Infinity : performance.now() + budget.ms * TIME_FRACTION,
  };
  if (history[0]?.type === 'charactersPicked') tracker.observeHistory(history);
  if (getViewKey(tracker.view) === getViewKey(view)) {
    tracker.view = view;
    return (memory.tracker = tracker);
  }

  delete memory.tracker;
  return createTrackerAt(model, side, view, settings);
}

/** A tracker that starts at `view`, with uniform beliefs about each strategy that is not known. */
export function createTrackerAt(
  model: Model,
  side: Side,
  view: View,
  settings = ANALYSIS_INFERENCE,
): BeliefTracker {
  const blank = new BeliefTracker(model, side, view.options, settings);
  blank.view = view;
  const position = blank.getPosition();
  blank.beliefs = mapSeats((seat) => {
    const { strategy } = view.sides[SIDES[seat]];
    const known = strategy && (seat !== blank.seat || isStrategyPublic(position, seat));
    return known
      ? createPointMass(toStrategyIndex(strategy))
      : createUniform(position.players[seat].hand || 0b11111);
  });
  return blank;
}
