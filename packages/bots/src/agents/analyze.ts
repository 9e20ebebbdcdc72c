/** Evaluates decisions and positions from one seat's information state. */
import { legalMoves, assertDefined, STRATEGIES, type Move, type Random } from '@evr/game';
import { sum, sampleWeighted } from '../math.ts';
import { getOtherSeat } from '../engine/cards.ts';
import { applyRepick, beginTurn } from '../engine/clash.ts';
import { toAction, toStrategyIndex } from '../engine/convert.ts';
import type { Position } from '../engine/position.ts';
import { getRoleProbabilities, findActionIndex, toPlayedPolicy } from '../search/policy.ts';
import { PICK_SETTINGS, type BeliefTracker } from '../beliefs/tracker.ts';
import { ANALYSIS_INFERENCE, PLAY_INFERENCE, type InferenceSettings } from '../beliefs/settings.ts';
import { dot, solvePlanning, solveRepick } from '../search/strategy-picks.ts';
import { searchClash } from '../search/search.ts';
import { solveTeams } from '../search/teams.ts';
import type { SearchNode } from '../search/tree.ts';
import { getRole, type Distribution } from '../engine/distributions.ts';
import { toSeatValue, evaluateMatch } from '../network/match-value.ts';
import type { Model } from '../network/model.ts';
import { evaluateRoundChoices, evaluateStrategyPicks, evaluateTeamPicks } from './decisions.ts';
import { syncTracker } from '../beliefs/sync-tracker.ts';
import { getNodeValue, getValuesByRole, listTurnValues } from '../search/tree-values.ts';
import { MASTER_BUDGET } from '../search/types.ts';
import type { InformationState } from '../beliefs/information-state.ts';
import type { Analysis, SearchBudget, MoveValue, StrategyProbabilities } from '../search/types.ts';

/** The softmax temperature of `master`, in swings. */
export const PLAY_TEMPERATURE = 0.004;
/** Analysis also searches the worse moves, so that their loss is accurate. */
const ANALYSIS_BREADTH = 0.3;

export const toStrategyRecord = (distribution: Distribution): StrategyProbabilities =>
  Object.fromEntries(
    STRATEGIES.map((strategy, index) => [strategy, distribution[index] ?? 0]),
  ) as StrategyProbabilities;

const sortByValue = <T extends { value: number }>(items: readonly T[]): T[] =>
  items.toSorted((a, b) => b.value - a.value);

const getOwnRole = ({ view, side }: InformationState): number =>
  getRole(toStrategyIndex(assertDefined(view.sides[side].strategy, 'a picked strategy')));

/** The time since `start`, which inference has used, is subtracted from `budget.ms`. */
function searchWithinBudget(
  tracker: BeliefTracker,
  position: Position,
  budget: SearchBudget,
  start: number,
  breadth: number,
  isAdaptive = false,
): SearchNode {
  const ms = budget.ms === undefined ? undefined : Math.max(0.1, budget.ms - (performance.now() - start));
  const settings = { work: budget.work, ms, temperature: PLAY_TEMPERATURE, breadth, isAdaptive };
  return searchClash(tracker.getEvaluator(position), position, tracker.beliefs, settings).root;
}

export interface SearchedDecision {
  readonly analysis: Analysis;
  /** The search tree of a turn or choice in a Clash. Other decisions have none. */
  readonly root?: SearchNode;
}

function evaluateDecision(
  model: Model,
  seat: InformationState,
  breadth: number,
  inference: InferenceSettings,
): SearchedDecision {
  const start = performance.now();
  const { side, view, budget = MASTER_BUDGET } = seat;
  const legal = legalMoves(view, side);
  if (legal.length === 0) throw new Error(`The bot was asked for a move, but this view offers ${side} none.`);
  const tracker = syncTracker(model, seat, inference);
  const position = tracker.getPosition();
  let moves: MoveValue[];
  let root: SearchNode | undefined;
  let turns: Analysis['turns'] | undefined;
  if (view.phase === 'setup') moves = evaluateTeamPicks(tracker, legal);
  else if (view.phase === 'dominance') moves = evaluateRoundChoices(tracker, legal);
  else if (legal[0]?.type === 'strategy') moves = evaluateStrategyPicks(tracker, legal);
  else {
    root = searchWithinBudget(tracker, position, budget, start, breadth, inference === PLAY_INFERENCE);
    const [{ children, beliefs }, role, policy] = [root, getOwnRole(seat), toPlayedPolicy(root)];
    // An analysis must not depend on which earlier decisions were analyzed with the same memory.
    if (inference !== ANALYSIS_INFERENCE) tracker.setPendingPolicy(position, policy);
    turns = listTurnValues(root, beliefs, role);
    moves = legal.map((move) => {
      const index = findActionIndex(policy, toAction(move, side));
      const child = assertDefined(children[index], 'a child node for a legal move');
      return {
        move,
        value: getNodeValue(child, beliefs, tracker.seat, role),
        byRole: getValuesByRole(child, beliefs, tracker.seat, role),
        probability: getRoleProbabilities(policy, index)[role] ?? 0,
      };
    });
  }
  const { beliefs, seat: own } = tracker;
  const analysis: Analysis = {
    value: sum(moves.map(({ value, probability }) => value * probability)),
    moves: sortByValue(moves),
    turns: sortByValue(turns ?? moves.map(({ move, value }) => ({ moves: [move], value }))),
    beliefs:
      view.phase === 'clash'
        ? { opponent: toStrategyRecord(beliefs[getOtherSeat(own)]), own: toStrategyRecord(beliefs[own]) }
        : null,
    swing: view.phase === 'clash' || view.phase === 'planning' ? tracker.getEvaluator(position).swing : null,
  };
  return { analysis, root };
}

export const searchDecision = (model: Model, seat: InformationState): SearchedDecision =>
  evaluateDecision(model, seat, ANALYSIS_BREADTH, ANALYSIS_INFERENCE);

/** Evaluates every legal move, deterministically. Throws if the seat has nothing to decide. */
export const analyzeDecision = (
  model: Model,
  seat: InformationState,
  inference: InferenceSettings = ANALYSIS_INFERENCE,
): Analysis => evaluateDecision(model, seat, ANALYSIS_BREADTH, inference).analysis;

/** Samples a move from the solved policy. */
export function chooseMasterMove(model: Model, seat: InformationState & { readonly random: Random }): Move {
  const [only, second] = legalMoves(seat.view, seat.side);
  if (only && !second) return only;
  return sampleWeighted(
    seat.random,
    evaluateDecision(model, seat, 0, PLAY_INFERENCE).analysis.moves.filter(
      ({ probability }) => probability > 0,
    ),
    ({ probability }) => probability,
  ).move;
}

/** Returns the seat's match win probability in any state, whichever side is to move. */
export function estimateWinProbability(model: Model, seat: InformationState): number {
  const start = performance.now();
  const { side, view, budget = MASTER_BUDGET } = seat;
  if (view.result) return view.result.winner ? Number(view.result.winner === side) : 0.5;
  const tracker = syncTracker(model, seat);
  const own = tracker.seat;
  if (view.phase === 'setup') {
    const { distributions, values: probabilities } = solveTeams(model, view.options);
    return dot(distributions[own], probabilities[own]);
  }
  const position = tracker.getPosition();
  if (view.phase === 'dominance') return toSeatValue(own, evaluateMatch(model.match, position));
  const { strategy } = view.sides[side];
  if (view.phase === 'planning' || position.step?.kind === 'repick') {
    const [evaluator, picker] = [tracker.getEvaluator(position), position.target];
    const { value, values } =
      view.phase === 'planning'
        ? solvePlanning(evaluator, position, tracker.getKnownStrategies(position), PICK_SETTINGS)
        : solveRepick(
            evaluator,
            applyRepick(position),
            picker,
            tracker.beliefs[getOtherSeat(picker)],
            PICK_SETTINGS,
          );
    return Math.max(
      0,
      Math.min(1, toSeatValue(own, (strategy && values[own][toStrategyIndex(strategy)]) ?? value)),
    );
  }
  // The opponent's pending choice is hidden, so it is evaluated as if it had no effect.
  const root = searchWithinBudget(
    tracker,
    position.step ? position : beginTurn(position, own),
    budget,
    start,
    0,
  );
  return getNodeValue(root, root.beliefs, own, getOwnRole(seat));
}
