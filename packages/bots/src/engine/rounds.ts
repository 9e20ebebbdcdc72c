/** Transitions from a showdown to the next Clash. Automatic steps apply at once, and choices stay pending. */
import {
  listBits,
  BUREAUCRACY,
  CHARACTER_CARDS,
  FULL_HAND,
  INFILTRATION,
  NONE,
  getOtherSeat,
} from './cards.ts';
import { SEATS, SUPPORT, type Pair, type RoundEvent, type Seat } from './cards.ts';
import { beginTurn } from './clash.ts';
import { changeInfluence, forgetTop, recruitCharacter, retireCharacter } from './piles.ts';
import { createAction, copyPosition, getCardsInPlay, type Action, type Position } from './position.ts';
import { listPicks, SKIP } from './steps.ts';

export interface RoundOutcome {
  readonly winner: Seat | null;
  readonly strategies: Pair<number>;
}

/** D6 for one side. */
export function resolveStrategy(position: Position, { winner, strategies }: RoundOutcome, seat: Seat): void {
  const player = position.players[seat];
  if (strategies[seat] === BUREAUCRACY && winner === getOtherSeat(seat)) changeInfluence(position, player, 2);
  player.pendingSupport = strategies[seat] === SUPPORT;
}

/** D7 and D8. */
export function clearTable(position: Position, { winner, strategies }: RoundOutcome): void {
  for (const seat of SEATS) {
    const player = position.players[seat];
    player.discard |= getCardsInPlay(player);
    player.ready = player.exhausted = player.turns = 0;
    player.hand &= ~(1 << strategies[seat]);
  }
  const { after, afterTargetsWinner } = position.event;
  if (winner === null || !after) return;
  const player = position.players[afterTargetsWinner ? winner : getOtherSeat(winner)];
  if (after === 'loseInfluence') changeInfluence(position, player, -2);
  else if (after === 'regain') player.hand = FULL_HAND;
  else player.pendingEffect = after;
}

/** K2, D9, and who picks the next strategies. */
export function closeRound(position: Position, { winner, strategies }: RoundOutcome): void {
  const { players, event } = position;
  for (const seat of SEATS) {
    const player = players[seat];
    const penalty = winner === getOtherSeat(seat) ? event.nextPick : null;
    const infiltrated = strategies[getOtherSeat(seat)] === INFILTRATION;
    player.picker = infiltrated ? 'opponent' : penalty === 'chance' ? 'chance' : 'owner';
    player.exposed = penalty === 'exposed';
    if (!position.reshuffles) continue;
    player.deck |= player.discard;
    player.discard = 0;
    forgetTop(player);
  }
  if (players[0].vpNeeded !== players[1].vpNeeded)
    position.token = players[0].vpNeeded > players[1].vpNeeded ? 0 : 1;
  else if (winner !== null) position.token = getOtherSeat(winner);
  position.step = null;
  position.passed = false;
}

export function applyRoundOutcome(before: Position, outcome: RoundOutcome): Position {
  const position = copyPosition(before);
  if (outcome.winner !== null) {
    const winner = position.players[outcome.winner];
    winner.vpNeeded -= position.event.vp;
    changeInfluence(position, winner, position.event.influence);
  }
  for (const seat of SEATS) resolveStrategy(position, outcome, seat);
  clearTable(position, outcome);
  closeRound(position, outcome);
  return position;
}

/**
 * Returns the actions of the seat's first pending choice: a character in `own`, or a strategy's bit in `theirs`. If
 * there is nothing to pick, as for the order of the events, the only action is `SKIP`.
 */
export function listPendingActions({ players }: Position, seat: Seat): Action[] {
  const { pendingSupport, pendingEffect, reserve, deck, discard } = players[seat];
  if (pendingSupport || pendingEffect === 'recruit') return [...listPicks(reserve, 0), SKIP];
  const options =
    pendingEffect === 'retire'
      ? listPicks((deck | discard) & CHARACTER_CARDS, 0)
      : listBits(pendingEffect === 'discard' ? players[getOtherSeat(seat)].hand : 0).map((bit) =>
          createAction('pick', 0, 1 << bit),
        );
  return options.length > 0 ? options : [SKIP];
}

export function applyPendingAction(before: Position, seat: Seat, action: Action): Position {
  const position = copyPosition(before);
  const player = position.players[seat];
  if (action.own)
    (player.pendingSupport || player.pendingEffect === 'recruit' ? recruitCharacter : retireCharacter)(
      player,
      action.own,
    );
  position.players[getOtherSeat(seat)].hand &= ~action.theirs;
  if (player.pendingSupport) player.pendingSupport = false;
  else player.pendingEffect = null;
  return position;
}

/** The seat whose choice comes next. Support comes before the event's effect. */
export const findPendingSeat = ({ players }: Position): Seat | undefined =>
  SEATS.find((seat) => players[seat].pendingSupport) ?? SEATS.find((seat) => players[seat].pendingEffect);

/** The first turn of the next Clash. The strategies are not part of a position, so Planning changes nothing. */
export function beginRound(before: Position, event: RoundEvent): Position {
  const position = copyPosition(before);
  position.event = event;
  position.nextEvent = NONE;
  for (const player of position.players) player.hand ||= FULL_HAND;
  return beginTurn(position, position.token);
}
