/** `easy` evaluates only the current totals, ignores the opponent's secret strategy, and overlooks powers at random. */
import {
  ASSAULT_BONUS,
  getOpponent,
  pickRandom,
  randomFloat,
  STRATEGIES,
  type Side,
  type View,
} from '@evr/game';
import { ASSAULT, DECEPTION, getOtherSeat, getReadyValue, NONE, toSeat } from '../engine/cards.ts';
import { toPosition } from '../engine/convert.ts';
import { computeTotal, type Position } from '../engine/position.ts';
import { maxBy } from '../math.ts';
import { scoreByLookahead, type EvaluationFunction } from '../search/lookahead.ts';
import { chooseAfterRound, pickTeam } from './heuristic-picks.ts';
import type { HeuristicPolicy } from './types.ts';

/** The probabilities with which a useful `use` or `ready` move is considered. */
const USE_PROBABILITY = 0.65;
const READY_PROBABILITY = 0.4;
const OVER_PENALTY = 30;
const TEAM_NOISE = 3;

const computeGap = ({ event, players }: Position, side: Side, strategy = NONE): number =>
  event.objective - computeTotal(players[toSeat(side)]) - (strategy === ASSAULT ? ASSAULT_BONUS : 0);

const isReversed = (view: View, side: Side, strategy: number): boolean =>
  strategy === DECEPTION || view.sides[getOpponent(side)].strategy === 'deception';

/** The value is positive if `side` would win a showdown with the visible totals. */
const createTotalsEvaluation =
  (view: View, side: Side): EvaluationFunction =>
  (position, strategy) => {
    const [gap, opponentGap] = [
      computeGap(position, side, strategy),
      computeGap(position, getOpponent(side)),
    ];
    if (gap < 0) return gap - (opponentGap < 0 ? 0 : OVER_PENALTY);
    if (opponentGap < 0) return OVER_PENALTY;
    const lead = opponentGap - gap + (position.token === getOtherSeat(toSeat(side)) ? -0.5 : 0.5);
    return isReversed(view, side, strategy) ? -lead : lead;
  };

export const chooseEasyMove: HeuristicPolicy = (view, side, moves, random) => {
  if (view.phase === 'setup') return pickTeam(side, moves, random, TEAM_NOISE);
  if (view.phase === 'dominance') return chooseAfterRound(view, side, moves, random);
  if (view.phase === 'planning') return pickRandom(random, moves);
  const evaluate = createTotalsEvaluation(view, side);
  const scored = scoreByLookahead(view, side, moves, evaluate);
  const bestMove = maxBy(scored, ({ value }) => value).move;
  if (view.sides[side].asked?.kind !== 'turn') return bestMove;

  const [position, { passed }] = [toPosition(view), view];
  const strategy = STRATEGIES.findIndex((item) => item === view.sides[side].strategy);
  const [currentValue, gap] = [evaluate(position, strategy), computeGap(position, side, strategy)];
  const isLosing = currentValue < 0;
  const improvements = scored.filter(({ move: { type }, value }) => {
    if (value <= currentValue + 1e-6 || (passed && !isLosing)) return false;
    if (type === 'use') return gap < 0 || passed || randomFloat(random) < USE_PROBABILITY;
    return type === 'ready' && isLosing && randomFloat(random) < READY_PROBABILITY;
  });
  if (improvements.length > 0) return maxBy(improvements, ({ value }) => value).move;

  const { top } = position.players[toSeat(side)];
  const mayFit = !isReversed(view, side, strategy) && gap >= (top === NONE ? 2 : getReadyValue(top));
  const shouldDraw = isLosing
    ? passed || top !== NONE || gap >= 2 + 2 * randomFloat(random)
    : !passed && computeGap(position, getOpponent(side)) >= 0 && gap >= 3 + 3 * randomFloat(random);
  const findMove = (type: string) => moves.find((move) => move.type === type);
  return (mayFit && shouldDraw && findMove('play')) || findMove('pass') || bestMove;
};
