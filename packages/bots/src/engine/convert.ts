/** Converts the views and moves of the reference rules to the engine's positions and actions. */
import {
  getEventCard,
  getFullChoice,
  getOpponent,
  getStrategyPicker,
  assertDefined,
  SIDES,
  STRATEGIES,
} from '@evr/game';
import type { Choice, Move, Side, Strategy, View } from '@evr/game';
import {
  mapSeats,
  CHARACTER_CARDS,
  countBits,
  getEventById,
  EVENTS,
  FULL_HAND,
  toMask,
  NONE,
} from './cards.ts';
import { getOtherSeat, locateCard, REGULAR_CARDS, toSeat, type Mask, type Seat } from './cards.ts';
import { beginTurn, TURN } from './clash.ts';
import { confirmInDeck, resolveUncertainCards } from './piles.ts';
import { createAction, getCardsInPlay, createPlayer, createPosition } from './position.ts';
import type { Action, Player, Position, Prompt } from './position.ts';
import { PROMPTS, REPICK } from './powers.ts';
import { clearTable, closeRound, resolveStrategy } from './rounds.ts';

/** A side's characters that the history has shown outside its reserve, and in it. */
export interface ObservedCharacters {
  outsideReserve: Mask;
  inReserve: Mask;
}

export const toStrategyIndex = (strategy: Strategy): number => STRATEGIES.indexOf(strategy);

function toPlayer(view: View, seat: Seat, observed?: ObservedCharacters): Player {
  const side = SIDES[seat];
  const sideView = view.sides[side];
  const player = createPlayer(view.options.targetVp - sideView.vp, 0);
  for (const { id, exhausted } of sideView.inPlay)
    player[exhausted ? 'exhausted' : 'ready'] |= toMask(seat, [id]);
  player.discard = toMask(seat, sideView.discard);
  player.top = sideView.knownTop ? locateCard(sideView.knownTop).card : NONE;
  const unseen = (REGULAR_CARDS | CHARACTER_CARDS) & ~getCardsInPlay(player) & ~player.discard;
  player.reserve = sideView.reserve ? toMask(seat, sideView.reserve) : (observed?.inReserve ?? 0) & unseen;
  player.deck = unseen & ~player.reserve;
  if (!sideView.reserve) {
    player.uncertain = player.deck & CHARACTER_CARDS & ~(observed?.outsideReserve ?? 0);
    if (player.top !== NONE) player.uncertain &= ~(1 << player.top);
    player.absentCount = sideView.reserveCount - countBits(player.reserve);
    resolveUncertainCards(player);
  }
  player.influence = sideView.influence;
  player.turns = sideView.turns;
  player.hand = sideView.usedStrategies.reduce(
    (hand, used) => hand & ~(1 << toStrategyIndex(used)),
    FULL_HAND,
  );
  const [picker, last] = [getStrategyPicker(view, side), view.rounds.at(-1)];
  player.picker = picker === 'chance' ? 'chance' : picker === side ? 'owner' : 'opponent';
  player.exposed = last?.winner === getOpponent(side) && getEventCard(last.event).nextPick === 'exposed';
  return player;
}

function enterChoice(position: Position, choice: Choice): void {
  const prompts: Partial<Record<string, Prompt>> = PROMPTS;
  position.step = assertDefined(prompts[`${choice.source} ${choice.prompt}`], 'a prompt of the fast engine');
  if (!choice.deck) return;
  position.target = toSeat(choice.deck);
  const player = position.players[position.target];
  const shown = toMask(position.target, choice.shown ?? []);
  confirmInDeck(player, shown);
  if (choice.source === 'recon') position.shown = shown;
}

/** The reference rules pause Dominance for a choice. This applies the remaining automatic steps. */
function finishDominance(position: Position, view: View): void {
  const last = assertDefined(view.rounds.at(-1), 'a decided round');
  const { source, side } = assertDefined(view.choice, 'a pending choice');
  const seat = toSeat(side);
  const outcome = {
    winner: last.winner && toSeat(last.winner),
    strategies: mapSeats((item) => toStrategyIndex(last.strategies[SIDES[item]])),
  };
  if (source === 'support') {
    position.players[seat].pendingSupport = true;
    if (seat === position.token) resolveStrategy(position, outcome, getOtherSeat(seat));
    clearTable(position, outcome);
  } else position.players[seat].pendingEffect = position.event.after;
  closeRound(position, outcome);
}

/**
 * Returns the position as the viewer knows it. In Planning that is the Clash's first turn. During another player's
 * choice in a Clash, the prompt is hidden and `step` is null.
 */
export function toPosition(view: View, observed?: readonly ObservedCharacters[]): Position {
  const position = createPosition(
    mapSeats((seat) => toPlayer(view, seat, observed?.[seat])),
    view.event ? getEventById(view.event.id) : assertDefined(EVENTS[0], 'an event'),
    toSeat(view.balance ?? 'empire'),
    view.options.reshuffle === 'everyRound',
  );
  if (view.knownEvents[0]) position.nextEvent = getEventById(view.knownEvents[0]).index;
  if (view.phase === 'planning') beginTurn(position, position.token);
  if (view.phase === 'dominance') finishDominance(position, view);
  if (view.phase !== 'clash' || !view.turn) return position;

  position.mover = toSeat(view.turn);
  position.passed = view.passed;
  const choice = getFullChoice(view);
  const repicking = SIDES.find((side) => view.sides[side].asked?.kind === 'strategy');
  if (choice) enterChoice(position, choice);
  else if (repicking) Object.assign(position, { step: REPICK, target: toSeat(repicking) });
  else if (!view.choice) position.step = TURN;
  return position;
}

const isStrategy = (id: string): id is Strategy => STRATEGIES.includes(id as Strategy);

/** Accepts a turn, or a choice of cards, a deck or a strategy. */
export function toAction(move: Move, side: Side): Action {
  const seat = toSeat(side);
  if (move.type === 'play' || move.type === 'pass') return createAction(move.type);
  if (move.type === 'use' || move.type === 'ready') return createAction(move.type, toMask(seat, [move.card]));
  if (move.type !== 'choose') throw new Error(`A ${move.type} move is no action of the fast engine.`);
  const { cards = [], option } = move;
  if (option === 'empire' || option === 'rebels')
    return createAction(option === side ? 'ownDeck' : 'theirDeck');
  if (cards[0] && isStrategy(cards[0])) return createAction('pick', 0, 1 << toStrategyIndex(cards[0]));
  return createAction(option ?? 'pick', toMask(seat, cards), toMask(getOtherSeat(seat), cards));
}
