/** The match win probability between two rounds. A change to the inputs needs new weights. */
import {
  CHARACTER_CARDS,
  countBits,
  DECEPTION,
  EVENTS,
  getLowestBit,
  FIRST_CHARACTER,
} from '../engine/cards.ts';
import {
  FULL_HAND,
  NONE,
  getOtherSeat,
  STRATEGY_COUNT,
  type AfterEffect,
  type Seat,
} from '../engine/cards.ts';
import { getDeckSize, getPresenceProbability } from '../engine/piles.ts';
import type { Player, Position } from '../engine/position.ts';
import { InputRanges, type Network, type Shape } from './network.ts';

const MAX_NEED = 7;
const MAX_INFLUENCE = 9;
const POINTS_PER_INFLUENCE = 0.3;
const PENDING_EFFECTS: readonly AfterEffect[] = ['recruit', 'retire', 'discard', 'order'];

const side = new InputRanges();
const NEED = side.allocate(MAX_NEED);
const INFLUENCE = side.allocate(MAX_INFLUENCE);
const STRATEGY_BY_HAND_SIZE = side.allocate(STRATEGY_COUNT * STRATEGY_COUNT);
const HAS_DECEPTION = side.allocate(1);
const PICK = side.allocate(3);
const PENDING = side.allocate(PENDING_EFFECTS.length + 1);
const OUTSIDE_RESERVE = side.allocate(16);
const IN_DECK = side.allocate(16);
const DECK_SIZE = side.allocate(1);

const all = new InputRanges();
const [HOLDER, OPPONENT] = [all.allocate(side.size), all.allocate(side.size)];
const NEEDS = all.allocate(MAX_NEED * MAX_NEED);
const NEXT_EVENT = all.allocate(EVENTS.length);
const HOLDER_IS_EMPIRE = all.allocate(1);
const RESHUFFLES = all.allocate(1);

/** The first output is used: a correction to the log-odds of the token's holder. */
export const MATCH_SHAPE: Shape = [all.size, 64, 32, 32];

function addSide(network: Network, offset: number, player: Player, seat: Seat): void {
  const hand = player.hand || FULL_HAND;
  network.add(offset + NEED + player.vpNeeded - 1, 1);
  for (let token = Math.min(player.influence, MAX_INFLUENCE); token > 0; token--) {
    network.add(offset + INFLUENCE + token - 1, 0.5);
  }
  for (let remaining = hand; remaining; remaining &= remaining - 1) {
    network.add(
      offset + STRATEGY_BY_HAND_SIZE + getLowestBit(remaining) * STRATEGY_COUNT + countBits(hand) - 1,
      0.5,
    );
  }
  if ((hand >> DECEPTION) & 1) network.add(offset + HAS_DECEPTION, 1);
  if (player.picker !== 'owner') network.add(offset + PICK + Number(player.picker === 'chance'), 1);
  if (player.exposed) network.add(offset + PICK + 2, 1);
  if (player.pendingSupport) network.add(offset + PENDING, 0.5);
  if (player.pendingEffect)
    network.add(offset + PENDING + 1 + PENDING_EFFECTS.indexOf(player.pendingEffect), 0.5);
  for (
    let remaining = (player.deck | player.discard) & CHARACTER_CARDS;
    remaining;
    remaining &= remaining - 1
  ) {
    const card = getLowestBit(remaining);
    const character = card - FIRST_CHARACTER + seat * 8;
    const present = (player.uncertain >> card) & 1 ? getPresenceProbability(player) : 1;
    network.add(offset + OUTSIDE_RESERVE + character, 0.3 * present);
    if ((player.deck >> card) & 1) network.add(offset + IN_DECK + character, 0.3 * present);
  }
  network.add(offset + DECK_SIZE, getDeckSize(player) / 20);
}

export function setMatchInputs(network: Network, position: Position): void {
  const { token, players, nextEvent } = position;
  const [holder, opponent] = [players[token], players[getOtherSeat(token)]];
  network.clear();
  addSide(network, HOLDER, holder, token);
  addSide(network, OPPONENT, opponent, getOtherSeat(token));
  network.add(NEEDS + (holder.vpNeeded - 1) * MAX_NEED + opponent.vpNeeded - 1, 1);
  if (nextEvent !== NONE) network.add(NEXT_EVENT + nextEvent, 1);
  if (token === 0) network.add(HOLDER_IS_EMPIRE, 0.5);
  if (position.reshuffles) network.add(RESHUFFLES, 0.5);
}

/** The log-odds of the token's holder by the points and the influence alone. */
export function computeBaselineLogOdds({ token, players }: Position): number {
  const [holder, opponent] = [players[token], players[getOtherSeat(token)]];
  const lead =
    opponent.vpNeeded - holder.vpNeeded + POINTS_PER_INFLUENCE * (holder.influence - opponent.influence);
  return (1.2 * lead) / Math.sqrt(holder.vpNeeded + opponent.vpNeeded + 2);
}

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Converts the Empire's win probability to that of `seat`, or back. */
export const toSeatValue = (seat: Seat, probability: number): number =>
  seat === 0 ? probability : 1 - probability;

/** Returns the Empire's win probability. */
export function evaluateMatch(network: Network, position: Position): number {
  if (position.players[0].vpNeeded <= 0) return 1;
  if (position.players[1].vpNeeded <= 0) return 0;
  setMatchInputs(network, position);
  return toSeatValue(position.token, logistic(computeBaselineLogOdds(position) + (network.run()[0] ?? 0)));
}
