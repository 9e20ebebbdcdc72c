/** Primitives for turns and powers. */
import { getOtherSeat, type Mask, type Seat } from './cards.ts';
import { refillDeck, takeFromDeck } from './piles.ts';
import {
  createAction,
  type Action,
  type Player,
  type Position,
  type Prompt,
  type Reveal,
} from './position.ts';

export const getMover = (position: Position): Player => position.players[position.mover];
export const getNonMover = (position: Position): Player => position.players[getOtherSeat(position.mover)];
export const getTarget = (position: Position): Player => position.players[position.target];

export const SKIP = createAction('skip');

export const createPrompt = (listActions: Prompt['listActions'], resolve: Prompt['resolve']): Prompt => ({
  kind: 'prompt',
  listActions,
  resolve,
});

export const createReveal = (resolve: Reveal['resolve']): Reveal => ({ kind: 'reveal', resolve });

/** Returns one `pick` action for each card. */
export function listPicks(ownCards: Mask, theirCards: Mask): Action[] {
  const actions: Action[] = [];
  for (let remaining = ownCards; remaining; remaining &= remaining - 1)
    actions.push(createAction('pick', remaining & -remaining));
  for (let remaining = theirCards; remaining; remaining &= remaining - 1)
    actions.push(createAction('pick', 0, remaining & -remaining));
  return actions;
}

/** Returns one `pick` action for each of the `target` seat's `cards`. */
export const listTargetPicks = ({ target, mover }: Position, cards: Mask): Action[] =>
  target === mover ? listPicks(cards, 0) : listPicks(0, cards);

/** As in the reference rules, a prompt with one action resolves immediately. */
export function startPrompt(position: Position, prompt: Prompt): void {
  const [only, second] = prompt.listActions(position);
  if (second) position.step = prompt;
  else if (only) prompt.resolve(position, only);
}

export function startReveal(position: Position, deck: Seat, step: Reveal): void {
  position.target = deck;
  refillDeck(position.players[deck], 1);
  position.step = step;
}

export const DRAW: Reveal = createReveal((position, card) => {
  const player = getMover(position);
  takeFromDeck(player, 1 << card);
  player.ready |= 1 << card;
  playFromTop(position, position.draws - 1);
});

export function playFromTop(position: Position, draws: number): void {
  position.draws = draws;
  if (draws > 0) startReveal(position, position.mover, DRAW);
}
