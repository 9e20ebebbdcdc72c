/** State transitions within a Clash. The `apply` functions return a new position. */
import { ASSAULT_BONUS, TURN_LIMIT } from '@evr/game';
import { ASSAULT, DECEPTION, getLowestBit, FULL_HAND, getOtherSeat, type Seat } from './cards.ts';
import { exhaustCards, setTop } from './piles.ts';
import { createAction, copyPosition, hasRoom, getCardsInPlay } from './position.ts';
import type { Action, Position, Prompt, Reveal, Step } from './position.ts';
import { POWER_OF_CARD } from './powers.ts';
import { getMover, playFromTop, createPrompt, getTarget } from './steps.ts';

const [PLAY, PASS] = [createAction('play'), createAction('pass')];
const SHOWDOWN: Step = { kind: 'showdown' };

function listTurnActions(position: Position): Action[] {
  const player = getMover(position);
  if (!getCardsInPlay(player)) return [PLAY];
  if (player.turns > TURN_LIMIT) return [PASS];
  const options = hasRoom(position, player) ? [PASS, PLAY] : [PASS];
  for (let remaining = player.ready; remaining; remaining &= remaining - 1)
    options.push(createAction('use', remaining & -remaining));
  if (player.influence === 0) return options;
  for (let remaining = player.exhausted; remaining; remaining &= remaining - 1)
    options.push(createAction('ready', remaining & -remaining));
  return options;
}

function takeTurn(position: Position, { verb, own: card }: Action): void {
  const player = getMover(position);
  if (verb === 'pass' && position.passed) position.step = SHOWDOWN;
  position.passed = verb === 'pass';
  if (verb === 'play') playFromTop(position, 1);
  if (verb === 'use') {
    exhaustCards(player, card);
    if (!(position.event.banned[position.mover] & card))
      POWER_OF_CARD[position.mover][getLowestBit(card)]?.(position);
  }
  if (verb === 'ready') {
    player.influence--;
    player.exhausted &= ~card;
    player.ready |= card;
  }
}

export const TURN: Prompt = createPrompt(listTurnActions, takeTurn);

export function beginTurn(position: Position, seat: Seat): Position {
  position.mover = seat;
  position.players[seat].turns++;
  position.step = TURN;
  return position;
}

function copyWithoutStep(before: Position): Position {
  const position = copyPosition(before);
  position.step = null;
  return position;
}

const advanceTurn = (position: Position): Position =>
  position.step ? position : beginTurn(position, getOtherSeat(position.mover));

export function applyAction(before: Position, prompt: Prompt, chosenAction: Action): Position {
  const position = copyWithoutStep(before);
  prompt.resolve(position, chosenAction);
  return advanceTurn(position);
}

export function applyReveal(before: Position, step: Reveal, card: number): Position {
  const position = copyWithoutStep(before);
  step.resolve(position, card);
  return advanceTurn(position);
}

/** Ends a Recon that kept `card` on top. The discarded card is not modelled. */
export function applyKeptCard(before: Position, card: number): Position {
  const position = copyWithoutStep(before);
  setTop(getTarget(position), card);
  return advanceTurn(position);
}

/** Starts the next turn after the target's new pick. Omit `discarded` if it has already left the hand. */
export function applyRepick(before: Position, discarded?: number): Position {
  const position = copyWithoutStep(before);
  const player = getTarget(position);
  if (discarded !== undefined) player.hand = player.hand & ~(1 << discarded) || FULL_HAND;
  return advanceTurn(position);
}

/** D2 to D4. Null is a draw. */
export function getRoundWinner(
  { event, token }: Position,
  empireCards: number,
  rebelCards: number,
  empireStrategy: number,
  rebelStrategy: number,
): Seat | null {
  const empire = empireCards + (empireStrategy === ASSAULT ? ASSAULT_BONUS : 0);
  const rebels = rebelCards + (rebelStrategy === ASSAULT ? ASSAULT_BONUS : 0);
  if (empire > event.objective) return rebels > event.objective ? null : 1;
  if (rebels > event.objective) return 0;
  const ahead = empire === rebels ? token : empire > rebels ? 0 : 1;
  return empireStrategy === DECEPTION || rebelStrategy === DECEPTION ? getOtherSeat(ahead) : ahead;
}
