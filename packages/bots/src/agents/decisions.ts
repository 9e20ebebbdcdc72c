/** Evaluates the legal moves of the decisions that are not turns of a Clash. */
import { getFullChoice, assertDefined, SIDES, type Move } from '@evr/game';
import { maxBy } from '../math.ts';
import { getEventById, toMask, getOtherSeat, toSeat } from '../engine/cards.ts';
import { applyRepick } from '../engine/clash.ts';
import { toAction, toStrategyIndex } from '../engine/convert.ts';
import { applyPendingAction } from '../engine/rounds.ts';
import { SKIP } from '../engine/steps.ts';
import { prunePolicy } from '../search/policy.ts';
import { PICK_SETTINGS, type BeliefTracker } from '../beliefs/tracker.ts';
import { solvePlanning, solveRepick } from '../search/strategy-picks.ts';
import { solveTeams, TEAMS } from '../search/teams.ts';
import { toSeatValue, evaluateMatch } from '../network/match-value.ts';
import type { MoveValue } from '../search/types.ts';

export function evaluateTeamPicks({ model, view, seat }: BeliefTracker, moves: readonly Move[]): MoveValue[] {
  const { distributions, values } = solveTeams(model, view.options);
  const probabilities = prunePolicy(distributions[seat]);
  return moves.map((move) => {
    const team = TEAMS.indexOf(toMask(seat, move.type === 'characters' ? move.cards : []));
    return { move, value: values[seat][team] ?? 0, probability: probabilities[team] ?? 0 };
  });
}

/** In Planning, and when a power asks for a new pick. */
export function evaluateStrategyPicks(tracker: BeliefTracker, moves: readonly Move[]): MoveValue[] {
  const { seat, view, beliefs } = tracker;
  const position = tracker.getPosition();
  const evaluator = tracker.getEvaluator(position);
  const { distributions, values } =
    view.phase === 'planning'
      ? solvePlanning(evaluator, position, tracker.getKnownStrategies(position), PICK_SETTINGS)
      : solveRepick(evaluator, applyRepick(position), seat, beliefs[getOtherSeat(seat)], PICK_SETTINGS);
  return moves.flatMap((move) => {
    if (move.type !== 'strategy') return [];
    const [owner, strategy] = [toSeat(move.side), toStrategyIndex(move.strategy)];
    const value = toSeatValue(seat, values[owner][strategy] ?? 0);
    return { move, value, probability: prunePolicy(distributions[owner])[strategy] ?? 0 };
  });
}

/** Discounts by position in the event deck, because the network evaluates only the next event. */
const WEIGHTS_IN_ORDER = [1, 0.5, 0.25];

export function evaluateRoundChoices(tracker: BeliefTracker, moves: readonly Move[]): MoveValue[] {
  const { seat, view, model } = tracker;
  const position = tracker.getPosition();
  const ordering = assertDefined(getFullChoice(view), 'a pending choice').zone === 'events';
  const evaluateMove = (move: Move): number => {
    const after = applyPendingAction(position, seat, ordering ? SKIP : toAction(move, SIDES[seat]));
    const value = evaluateMatch(model.match, after);
    const events = ordering && move.type === 'choose' ? (move.cards ?? []) : [];
    return events.reduce((total, id, index) => {
      const ifNext = evaluateMatch(model.match, { ...after, nextEvent: getEventById(id).index });
      return total + (WEIGHTS_IN_ORDER[index] ?? 0) * (ifNext - value);
    }, value);
  };
  const valued = moves.map((move) => ({
    move,
    value: Math.max(0, Math.min(1, toSeatValue(seat, evaluateMove(move)))),
  }));
  const chosen = maxBy(valued, ({ value }) => value);
  return valued.map((item) => ({ ...item, probability: Number(item === chosen) }));
}
