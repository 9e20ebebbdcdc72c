/** The Empire's win probability in one position, given both players' secrets but not the order of the decks. */
import { assertDefined, isSameMove, legalMoves, SIDES, type Move, type Side, type View } from '@evr/game';
import { getRole, ROLE_COUNT, type Beliefs } from '../engine/distributions.ts';
import { syncTracker } from '../beliefs/sync-tracker.ts';
import { PICK_SETTINGS } from '../beliefs/tracker.ts';
import { CHARACTER_CARDS, getOtherSeat, mapSeats, NONE, SEATS, toMask, toSeat } from '../engine/cards.ts';
import type { Seat } from '../engine/cards.ts';
import { applyRepick } from '../engine/clash.ts';
import { toAction, toPosition, toStrategyIndex } from '../engine/convert.ts';
import { sum } from '../math.ts';
import { Evaluator } from '../network/evaluator.ts';
import { evaluateMatch, toSeatValue } from '../network/match-value.ts';
import type { Model } from '../network/model.ts';
import { evaluateRoundChoices } from '../agents/decisions.ts';
import { findActionIndex, getRoleProbabilities } from '../search/policy.ts';
import { searchClash } from '../search/search.ts';
import { dot, isStrategyPublic, solvePlanning, solveRepick } from '../search/strategy-picks.ts';
import { solveTeams, TEAMS } from '../search/teams.ts';
import type { SearchNode } from '../search/tree.ts';
import { capWork, type Perspectives } from './perspectives.ts';

const SEARCH_SETTINGS = { work: 2000, temperature: 0.01, breadth: 0.3 };

/** A position's value, and how it depends on the move that was made there. */
export interface OpenValue {
  readonly value: number;
  /** The value after the move, averaged over any cards that it reveals. */
  readonly moveValue: number;
  /** The derivative of `value` with respect to `moveValue`. In a Clash it is the move's probability. */
  readonly moveWeight: number;
  readonly revealsCard: boolean;
}

function getTrueStrategy(open: View, seat: Seat): number | null {
  const { strategy } = open.sides[SIDES[seat]];
  return strategy && toStrategyIndex(strategy);
}

/**
 * Each player's belief about the opponent. These must not depend on the side to move, or the value alternates with
 * the turn. Each true strategy gets its role's whole probability, so that the round has its true payoffs.
 */
function getBeliefs(model: Model, { seats, open }: Perspectives): Beliefs {
  return mapSeats((seat) => {
    const belief = syncTracker(model, seats[SIDES[getOtherSeat(seat)]]).beliefs[seat];
    const strategy = getTrueStrategy(open, seat);
    const hasTrueRole = (index: number): boolean => strategy !== null && getRole(index) === getRole(strategy);
    const roleProbability = sum(belief.filter((_, index) => hasTrueRole(index)));
    return belief.map((probability, index) =>
      index === strategy ? roleProbability : hasTrueRole(index) ? 0 : probability,
    );
  });
}

/** A known top card is a chance node with one child. */
const hasChance = ({ kind, children }: SearchNode): boolean =>
  kind === 'recon' || (kind === 'chance' && (children.length > 1 || children.some(hasChance)));

function evaluateTurn(model: Model, perspectives: Perspectives, side: Side, move: Move): OpenValue {
  const position = toPosition(perspectives.open);
  const beliefs = getBeliefs(model, perspectives);
  const settings = { ...SEARCH_SETTINGS, work: capWork(perspectives.seats[side], SEARCH_SETTINGS.work) };
  const { root } = searchClash(new Evaluator(model, position), position, beliefs, settings);
  const roles = mapSeats((seat) =>
    getRole(assertDefined(getTrueStrategy(perspectives.open, seat), 'a strategy')),
  );
  const pair = roles[0] * ROLE_COUNT + roles[1];
  const index = findActionIndex(root, toAction(move, side));
  const child = assertDefined(root.children[index], 'a legal move');
  return {
    value: root.values[pair] ?? 0,
    moveValue: child.values[pair] ?? 0,
    moveWeight: getRoleProbabilities(root, index)[roles[position.mover]] ?? 0,
    revealsCard: hasChance(child),
  };
}

function evaluateRoundChoice(model: Model, { seats }: Perspectives, side: Side, move: Move): OpenValue {
  const moves = evaluateRoundChoices(syncTracker(model, seats[side]), legalMoves(seats[side].view, side));
  const played = assertDefined(
    moves.find((item) => isSameMove(item.move, move, true)),
    'a legal move',
  );
  return {
    value: toSeatValue(toSeat(side), Math.max(...moves.map(({ value }) => value))),
    moveValue: toSeatValue(toSeat(side), played.value),
    moveWeight: 1,
    revealsCard: false,
  };
}

function evaluateTeamPick(model: Model, open: View): number {
  const { distributions, values } = solveTeams(model, open.options);
  const seat = SEATS.find((item) => !open.sides[SIDES[item]].asked);
  if (seat === undefined) return dot(distributions[0], values[0]);
  const team = CHARACTER_CARDS & ~toMask(seat, open.sides[SIDES[seat]].reserve ?? []);
  return toSeatValue(seat, values[seat][TEAMS.indexOf(team)] ?? 0.5);
}

function evaluateStrategyPick(model: Model, perspectives: Perspectives): number {
  const { open } = perspectives;
  const position = toPosition(open);
  const [evaluator, picker] = [new Evaluator(model, position), position.target];
  const strategies = mapSeats((seat) => getTrueStrategy(open, seat));
  const publicStrategies = mapSeats((seat) => (isStrategyPublic(position, seat) ? strategies[seat] : null));
  const { value, values } =
    open.phase === 'planning'
      ? solvePlanning(evaluator, position, publicStrategies, PICK_SETTINGS)
      : solveRepick(
          evaluator,
          applyRepick(position),
          picker,
          getBeliefs(model, perspectives)[getOtherSeat(picker)],
          PICK_SETTINGS,
        );
  const seat = SEATS.find((item) => strategies[item] !== null);
  return seat === undefined ? value : (values[seat][strategies[seat] ?? 0] ?? value);
}

/** `side` and `move` are those of the step that follows the position. */
export function evaluateOpenPosition(
  model: Model,
  perspectives: Perspectives,
  side: Side,
  move: Move,
): OpenValue {
  const { open, seats } = perspectives;
  if (open.phase === 'dominance') return evaluateRoundChoice(model, perspectives, side, move);
  if (move.type !== 'characters' && move.type !== 'strategy')
    return evaluateTurn(model, perspectives, side, move);
  const value =
    open.phase === 'setup' ? evaluateTeamPick(model, open) : evaluateStrategyPick(model, perspectives);
  const isForced = legalMoves(seats[side].view, side).length === 1;
  return { value, moveValue: value, moveWeight: Number(isForced), revealsCard: false };
}

/** The value of a round's first view before its event was drawn, and in round 1 before the token was assigned. */
export function evaluateBeforeEvent(model: Model, open: View): number {
  const position = { ...toPosition(open), nextEvent: NONE };
  const tokens = open.round === 1 ? SEATS : [position.token];
  return sum(tokens.map((token) => evaluateMatch(model.match, { ...position, token }))) / tokens.length;
}
