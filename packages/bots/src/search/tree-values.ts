/** Extracts the values of moves and whole turns from a solved tree. */
import { SIDES, type Move } from '@evr/game';
import { listBits, CARD_IDS, getOtherSeat, type Mask, type Seat } from '../engine/cards.ts';
import { TURN } from '../engine/clash.ts';
import type { Action, Position } from '../engine/position.ts';
import { PROMPTS } from '../engine/powers.ts';
import { computeRoleValue } from './solver.ts';
import type { SearchNode } from './tree.ts';
import { ROLE_COUNT, type RoleBeliefs } from '../engine/distributions.ts';
import type { MoveValue, TurnValue } from './types.ts';

const toCardIds = (seat: Seat, cards: Mask): string[] =>
  listBits(cards).map((card) => CARD_IDS[seat][card] ?? '');

export function toMove({ mover, step }: Position, { verb, own, theirs }: Action): Move {
  const cards = [...toCardIds(mover, own), ...toCardIds(getOtherSeat(mover), theirs)];
  if (verb === 'use' || verb === 'ready') return { type: verb, card: cards[0] ?? '' };
  if (verb === 'pass' || step === TURN) return { type: verb === 'pass' ? 'pass' : 'play' };
  if (verb === 'ownDeck') return { type: 'choose', option: SIDES[mover] };
  if (verb === 'theirDeck') return { type: 'choose', option: SIDES[getOtherSeat(mover)] };
  return { type: 'choose', ...(cards.length > 0 && { cards }), ...(verb !== 'pick' && { option: verb }) };
}

/** Returns the match win probability of `seat` with `role` at a node. */
export function getNodeValue({ values }: SearchNode, beliefs: RoleBeliefs, seat: Seat, role: number): number {
  return Math.max(0, Math.min(1, seat + computeRoleValue(values, beliefs, seat, role)));
}

/** Returns `getNodeValue` against each opposing role that has a positive belief. */
export function getValuesByRole(
  node: SearchNode,
  beliefs: RoleBeliefs,
  seat: Seat,
  role: number,
): MoveValue['byRole'] {
  return beliefs.flatMap((belief, index) => {
    if (belief === 0 || Math.floor(index / ROLE_COUNT) === seat) return [];
    const certain = beliefs.map((_, item) => Number(item === index));
    return { belief, value: getNodeValue(node, certain, seat, role) };
  });
}

export function listTurnValues(node: SearchNode, beliefs: RoleBeliefs, role: number): TurnValue[] {
  return node.children.flatMap((child, index) => {
    const move = toMove(node.position, node.actions[index] as Action);
    // IG-88's options are known only after the deck is searched.
    const { step } = child.position;
    const continuesTurn = child.kind === 'decision' && step !== TURN && step !== PROMPTS['ig88 discard'];
    if (!continuesTurn)
      return [{ moves: [move], value: getNodeValue(child, beliefs, node.position.mover, role) }];
    return listTurnValues(child, beliefs, role).map(({ moves, value }) => ({
      moves: [move, ...moves],
      value,
    }));
  });
}
