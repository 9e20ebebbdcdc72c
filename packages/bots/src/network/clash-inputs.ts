/**
 * Encodes the start of a turn as inputs of the Clash network, from the mover's perspective. A change needs new
 * weights.
 */
import {
  CARDS_BY_VALUE,
  CHARACTER_CARDS,
  countBits,
  EVENTS,
  getLowestBit,
  FIRST_CHARACTER,
} from '../engine/cards.ts';
import { NONE, getOtherSeat, getReadyValue, ASSAULT, DECEPTION, type Seat } from '../engine/cards.ts';
import { getDeckSize, getDrawWeight, getPresenceProbability } from '../engine/piles.ts';
import { getCardsInPlay, computeTotal, type Player, type Position } from '../engine/position.ts';
import { InputRanges, type Network, type Shape } from './network.ts';
import { ROLE_COUNT, type RoleBeliefs } from '../engine/distributions.ts';
import { addTacticsInputs, TACTICS_INPUTS } from './tactics-inputs.ts';

/** The 16 regular cards are shared by both sides, and each of the 16 characters is distinct. */
const CARD_TYPES = 32;
const [MIN_GAP, MAX_GAP] = [-7, 14];
const MAX_LEAD = 12;
/** A belief is linearly interpolated between the two nearest of `KNOTS` evenly spaced inputs. */
const KNOTS = 6;

const side = new InputRanges();
const READY = side.allocate(CARD_TYPES);
const EXHAUSTED = side.allocate(CARD_TYPES);
const BANNED = side.allocate(10);
const GAP_AND_ROOM = side.allocate((MAX_GAP - MIN_GAP + 1) * 3);
const ROOM = side.allocate(7);
const EMPTY = side.allocate(1);
const INFLUENCE = side.allocate(7);
const TOP = side.allocate(CARD_TYPES);
const TOP_FITS = side.allocate(4);
const NEXT_VALUE = side.allocate(5);
const NEXT_IS_SAFE = side.allocate(2);
const DECK_KIND = side.allocate(2);
const DECK_CHARACTER = side.allocate(16);
const HAND = side.allocate(4);
const NEED = side.allocate(7);
const MATCH_POINT = side.allocate(1);
const BELIEF = side.allocate(2 * KNOTS);

const all = new InputRanges();
const [MOVER, OPPONENT] = [all.allocate(side.size), all.allocate(side.size)];
const LEAD_AND_PASS = all.allocate((2 * MAX_LEAD + 2) * 2);
const TOKEN_AND_PASS = all.allocate(4);
const EVENT = all.allocate(EVENTS.length);
const TACTICS = all.allocate(TACTICS_INPUTS);

/** The first nine outputs are used: the mover's lead in the round, from -0.5 to 0.5, by both sides' roles. */
export const CLASH_SHAPE: Shape = [all.size, 320, 96, 64, 32];

const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));
const getCardType = (seat: Seat, card: number): number => (card < FIRST_CHARACTER ? card : card + seat * 8);

function addCards(network: Network, offset: number, { players, event }: Position, seat: Seat): void {
  const player = players[seat];
  for (let remaining = getCardsInPlay(player); remaining; remaining &= remaining - 1) {
    const card = getLowestBit(remaining);
    const exhausted = (player.exhausted >> card) & 1;
    if ((event.banned[seat] >> card) & 1)
      network.add(offset + BANNED + (getReadyValue(card) - 2) * 2 + exhausted, 1);
    else network.add(offset + (exhausted ? EXHAUSTED : READY) + getCardType(seat, card), 1);
  }
}

function sumDrawWeights(player: Player, cards: number): number {
  if (!player.topWeights) return countBits(cards) - (cards & player.uncertain ? player.absentCount : 0);
  let weight = 0;
  for (let remaining = cards; remaining; remaining &= remaining - 1)
    weight += getDrawWeight(player, getLowestBit(remaining));
  return weight;
}

function addDeck(network: Network, offset: number, player: Player, seat: Seat, gap: number): void {
  const { top } = player;
  const deck = getDeckSize(player) > 0 ? player.deck : player.deck | player.discard;
  const weight = 1 / sumDrawWeights(player, deck);
  let safe = 0;
  let safeWithAssault = 0;
  for (let index = 0; index < CARDS_BY_VALUE.length; index++) {
    const cards = deck & (CARDS_BY_VALUE[index] ?? 0);
    const probability = top === NONE ? sumDrawWeights(player, cards) * weight : (cards >> top) & 1;
    if (probability > 0) network.add(offset + NEXT_VALUE + index, probability * (top === NONE ? 2 : 1));
    if (index + 2 <= gap) safe += probability;
    if (index + 4 <= gap) safeWithAssault += probability;
  }
  if (safe > 0) network.add(offset + NEXT_IS_SAFE, safe);
  if (safeWithAssault > 0) network.add(offset + NEXT_IS_SAFE + 1, safeWithAssault);
  if (top !== NONE) {
    const left = gap - getReadyValue(top);
    network.add(offset + TOP + getCardType(seat, top), 1);
    network.add(offset + TOP_FITS + (left < 0 ? 0 : left === 0 ? 1 : left < 3 ? 2 : 3), 1);
  }
  const scale = Math.min(1, 4 / (countBits(deck) - player.absentCount));
  network.add(offset + DECK_KIND, (countBits(deck & 0xf) * scale) / 2);
  network.add(offset + DECK_KIND + 1, (countBits(deck & 0xf0) * scale) / 2);
  for (let remaining = deck & CHARACTER_CARDS; remaining; remaining &= remaining - 1) {
    const card = getLowestBit(remaining);
    const present = (player.uncertain >> card) & 1 ? getPresenceProbability(player) : 1;
    network.add(offset + DECK_CHARACTER + getCardType(seat, card) - FIRST_CHARACTER, scale * present);
  }
}

function addBelief(network: Network, offset: number, probability: number): void {
  const index = probability * (KNOTS - 1);
  const knot = Math.min(KNOTS - 2, Math.floor(index));
  // The first knot, probability 0, has no input.
  if (knot > 0) network.add(offset + knot, knot + 1 - index);
  if (index > knot) network.add(offset + knot + 1, index - knot);
}

function addSide(network: Network, offset: number, position: Position, seat: Seat, total: number): void {
  const { event, players } = position;
  const player = players[seat];
  const gap = event.objective - total;
  const freeSlots = event.capacity - countBits(getCardsInPlay(player));
  addCards(network, offset, position, seat);
  addDeck(network, offset, player, seat, gap);
  network.add(
    offset + GAP_AND_ROOM + (clamp(gap, MIN_GAP, MAX_GAP) - MIN_GAP) * 3 + Math.min(2, freeSlots),
    1,
  );
  network.add(offset + ROOM + freeSlots, 1);
  if (total === 0) network.add(offset + EMPTY, 1);
  network.add(offset + INFLUENCE + Math.min(6, player.influence), 1);
  network.add(offset + HAND + ((player.hand >> ASSAULT) & 1) + 2 * ((player.hand >> DECEPTION) & 1), 1);
  network.add(offset + NEED + player.vpNeeded - 1, 1);
  if (player.vpNeeded <= event.vp) network.add(offset + MATCH_POINT, 1);
}

export function setPositionInputs(network: Network, position: Position): void {
  const { mover, players, token, event } = position;
  const opponent = getOtherSeat(mover);
  const [own, theirs] = [computeTotal(players[mover]), computeTotal(players[opponent])];
  const [passed, hasToken] = [Number(position.passed), Number(token === mover)];
  network.clear();
  addSide(network, MOVER, position, mover, own);
  addSide(network, OPPONENT, position, opponent, theirs);
  // The token wins a tie, so it counts as half a point of the lead.
  network.add(
    LEAD_AND_PASS + (clamp(own - theirs, -MAX_LEAD, MAX_LEAD) + MAX_LEAD + hasToken) * 2 + passed,
    1,
  );
  network.add(TOKEN_AND_PASS + hasToken * 2 + passed, 1);
  network.add(EVENT + event.index, 1);
  addTacticsInputs(network, TACTICS, position, event.objective - own, event.objective - theirs);
}

export function addBeliefInputs(network: Network, mover: Seat, beliefs: RoleBeliefs): void {
  const opponent = getOtherSeat(mover);
  for (let role = 1; role < ROLE_COUNT; role++) {
    addBelief(network, MOVER + BELIEF + (role - 1) * KNOTS, beliefs[mover * ROLE_COUNT + role] ?? 0);
    addBelief(network, OPPONENT + BELIEF + (role - 1) * KNOTS, beliefs[opponent * ROLE_COUNT + role] ?? 0);
  }
}
