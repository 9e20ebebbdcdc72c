/** `medium` evaluates the exact odds without powers, plus the threats of ready powers. Its beliefs are uniform. */
import { ASSAULT_BONUS, createSeededRandom, getOpponent, legalMoves, STRATEGIES } from '@evr/game';
import type { Move, Random, Side, View } from '@evr/game';
import { ASSAULT, ATTACKERS, CHARACTER_CARDS, countBits, DECEPTION, getOtherSeat } from '../engine/cards.ts';
import { getReadyValue, listBits, NONE, SELF_DISCARDERS, toSeat, type Seat } from '../engine/cards.ts';
import { encodeHand, getMoverOdds, scoreShowdown } from '../engine/odds.ts';
import { computeTotal, getCardsInPlay, getValueInPlay, type Position } from '../engine/position.ts';
import { maxBy } from '../math.ts';
import { scoreByLookahead, type EvaluationFunction } from '../search/lookahead.ts';
import { chooseAfterRound, pickStrategy, pickTeam } from './heuristic-picks.ts';
import type { HeuristicPolicy } from './types.ts';

/** Evaluation weights, in units of the probability to win the round. */
const THREAT_WEIGHT = 0.5;
const READY_POWER_VALUE = 0.02;
const INFLUENCE_VALUE_PER_VP = 0.07;
const TEAM_NOISE = 0.5;
/** The change of a side's total when one of its characters is exhausted. */
const EXHAUST_DELTA = -5;

/** Returns a score after adding these deltas to the total and the card count of each side. */
type OddsFunction = (total: number, count: number, opponentTotal: number, opponentCount: number) => number;

function createOddsFunction(
  position: Position,
  seat: Seat,
  strategy: number,
  opponentHand: number,
): OddsFunction {
  const { event, players, passed, step } = position;
  const [player, opponent] = [players[seat], players[getOtherSeat(seat)]];
  const gap = event.objective - computeTotal(player) - (strategy === ASSAULT ? ASSAULT_BONUS : 0);
  const opponentGap = event.objective - computeTotal(opponent);
  const [cards, opponentCards] = [countBits(getCardsInPlay(player)), countBits(getCardsInPlay(opponent))];
  const assault = ((opponentHand >> ASSAULT) & 1) / countBits(opponentHand);
  const deception = ((opponentHand >> DECEPTION) & 1) / countBits(opponentHand);
  const [hasToken, isReversed] = [position.token === seat, strategy === DECEPTION];
  const encode = (handGap: number, count: number): number =>
    encodeHand(handGap, event.capacity - count, count === 0);
  const score = (own: number, other: number, reversed: boolean): number =>
    step?.kind === 'showdown'
      ? scoreShowdown(own, other, reversed, hasToken)
      : 1 - getMoverOdds(other, own, reversed, !hasToken, passed);

  return (total, count, opponentTotal, opponentCount) => {
    const own = encode(gap - total, cards + count);
    const other = encode(opponentGap - opponentTotal, opponentCards + opponentCount);
    const assaulting = encode(opponentGap - opponentTotal - ASSAULT_BONUS, opponentCards + opponentCount);
    return (
      (1 - assault - deception) * score(own, other, isReversed) +
      deception * score(own, other, true) +
      assault * score(own, assaulting, isReversed)
    );
  };
}

/** Returns the weighted largest gain of `seat` from one power, plus a bonus for each ready power. */
function computeThreat({ players, event }: Position, seat: Seat, computeGain: OddsFunction): number {
  const [player, opponent] = [players[seat], players[getOtherSeat(seat)]];
  const usable = player.ready & ~event.banned[seat];
  let maxGain = player.ready & CHARACTER_CARDS ? Math.max(0, computeGain(EXHAUST_DELTA, 0, 0, 0)) : 0;
  if (player.exhausted & CHARACTER_CARDS && player.influence > 0)
    maxGain = Math.max(maxGain, computeGain(-EXHAUST_DELTA, 0, 0, 0));
  for (const card of listBits(usable & (ATTACKERS[seat] | SELF_DISCARDERS[seat]))) {
    const delta = (CHARACTER_CARDS >> card) & 1 ? EXHAUST_DELTA : 0;
    for (const target of listBits((ATTACKERS[seat] >> card) & 1 ? getCardsInPlay(opponent) : 0))
      maxGain = Math.max(maxGain, computeGain(delta, 0, -getValueInPlay(opponent, target), -1));
    for (const target of listBits((SELF_DISCARDERS[seat] >> card) & 1 ? getCardsInPlay(player) : 0)) {
      const change = (target === card ? 0 : delta) - getValueInPlay(player, target);
      maxGain = Math.max(maxGain, computeGain(change, -1, 0, 0));
    }
  }
  return THREAT_WEIGHT * maxGain + READY_POWER_VALUE * countBits(usable);
}

/** Returns the value of known top cards. The opponent's counts little, because they may not draw it. */
function evaluateTops({ players, event }: Position, seat: Seat, computeGain: OddsFunction): number {
  const [player, opponent] = [players[seat], players[getOtherSeat(seat)]];
  const freeSlots = event.capacity - countBits(getCardsInPlay(player));
  let value = 0;
  if (player.top !== NONE && freeSlots > 0)
    value += 0.9 * Math.max(computeGain(getReadyValue(player.top), 1, 0, 0), computeGain(0, freeSlots, 0, 0));
  if (opponent.top !== NONE && countBits(getCardsInPlay(opponent)) < event.capacity)
    value += 0.3 * computeGain(0, 0, getReadyValue(opponent.top), 1);
  return value;
}

function createOddsEvaluation(view: View, side: Side): EvaluationFunction {
  const [seat, opponentSeat] = [toSeat(side), toSeat(getOpponent(side))];
  const knownStrategy = view.sides[getOpponent(side)].strategy;
  return (position, strategy) => {
    const { players, event, step, passed } = position;
    const isKnown = knownStrategy && step?.kind !== 'repick';
    const opponentHand = isKnown ? 1 << STRATEGIES.indexOf(knownStrategy) : players[opponentSeat].hand;
    const computeOdds = createOddsFunction(position, seat, strategy, opponentHand);
    const odds = computeOdds(0, 0, 0, 0);
    const influenceLead = players[seat].influence - players[opponentSeat].influence;
    const influenceValue = (INFLUENCE_VALUE_PER_VP / event.vp) * influenceLead;
    if (step?.kind === 'showdown') return odds + influenceValue;
    const computeGain: OddsFunction = (a, b, c, d) => computeOdds(a, b, c, d) - odds;
    const adjustment =
      computeThreat(position, seat, computeGain) -
      computeThreat(position, opponentSeat, (a, b, c, d) => -computeGain(c, d, a, b)) +
      evaluateTops(position, seat, computeGain);
    // After a pass the opponent can end the Clash, so own threats cannot raise the value.
    return Math.min(passed ? odds : 1, Math.max(0, odds + adjustment)) + influenceValue;
  };
}

export const chooseMediumMove: HeuristicPolicy = (view, side, moves, random) => {
  if (view.phase === 'setup') return pickTeam(side, moves, random, TEAM_NOISE);
  if (view.phase === 'planning') return pickStrategy(view, side, moves, random);
  if (view.phase === 'dominance') return chooseAfterRound(view, side, moves, random);
  return maxBy(scoreByLookahead(view, side, moves, createOddsEvaluation(view, side)), ({ value }) => value)
    .move;
};

/** Returns the legal moves of `side`, and throws if there are none. */
export function listMovesOrThrow(view: View, side: Side): readonly Move[] {
  const moves = legalMoves(view, side);
  if (moves.length === 0) throw new Error(`The bot was asked for a move, but this view offers ${side} none.`);
  return moves;
}

/** Returns the move of `medium`, which needs no model. It is the fallback when a bot's worker fails. */
export const chooseQuickMove = (
  view: View,
  side: Side,
  random: Random = createSeededRandom(view.round),
): Move => chooseMediumMove(view, side, listMovesOrThrow(view, side), random);
