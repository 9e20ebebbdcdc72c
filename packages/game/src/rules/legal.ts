/** Legal moves depend only on what the player can see, so these functions accept a state or that player's view. */
import { CHARACTERS } from '../cards/catalog.ts';
import { setCardExhausted } from '../table/values.ts';
import { listSubsets } from '../lists.ts';
import { CHARACTERS_PICKED, hasCapacity, TURN_LIMIT, type PublicTable } from '../state.ts';
import {
  mapSides,
  SIDES,
  type CardId,
  type Choice,
  type Move,
  type PublicChoice,
  type Side,
} from '../types.ts';
import { getFizzleReason } from './clash.ts';
import { getStrategyHand } from '../table/strategies.ts';

type Position = PublicTable & { choice: PublicChoice | Choice | null };

const PLAY: Move = { type: 'play' };
const PASS: Move = { type: 'pass' };

const CHARACTER_PICKS = mapSides((side) =>
  listSubsets(CHARACTERS[side], CHARACTERS_PICKED, CHARACTERS_PICKED).map((cards): Move => ({
    type: 'characters',
    cards,
  })),
);

function getTurnMoves(table: PublicTable, side: Side): Move[] {
  const { inPlay, influence, turns } = table.sides[side];
  if (inPlay.length === 0) return [PLAY];
  if (turns > TURN_LIMIT) return [PASS];
  const moves: Move[] = hasCapacity(table, side) ? [PLAY] : [];
  for (const { id, exhausted } of inPlay) {
    if (!exhausted) moves.push({ type: 'use', card: id });
    else if (influence > 0) moves.push({ type: 'ready', card: id });
  }
  moves.push(PASS);
  return moves;
}

/** The pending choice in full, if this state or view holds it. */
export const getFullChoice = ({ choice }: Position): Choice | null =>
  choice && 'answers' in choice ? choice : null;

export function legalMoves(position: Position, side: Side): readonly Move[] {
  const { asked } = position.sides[side];
  switch (asked?.kind) {
    case undefined:
      return [];
    case 'characters':
      return CHARACTER_PICKS[side];
    case 'strategy':
      return getStrategyHand(position.sides[asked.side]).map((strategy) => ({
        type: 'strategy',
        side: asked.side,
        strategy,
      }));
    case 'turn':
      return getTurnMoves(position, side);
    case 'choose':
      return getFullChoice(position)?.answers.map((answer) => ({ type: 'choose', ...answer })) ?? [];
  }
}

export const getWaitingSides = (table: PublicTable): Side[] =>
  SIDES.filter((side) => table.sides[side].asked);

/** A move from a client: well-formed, but not yet validated against the rules. */
export interface ProposedMove {
  readonly type: string;
  readonly side?: string;
  readonly strategy?: string;
  readonly card?: string;
  readonly cards?: readonly string[];
  readonly option?: string;
}

export function isSameMove(a: ProposedMove, b: ProposedMove, ordered = false): boolean {
  if (a.type !== b.type || a.card !== b.card || a.option !== b.option) return false;
  if (a.side !== b.side || a.strategy !== b.strategy) return false;
  const [first, second] = [a.cards ?? [], b.cards ?? []];
  if (first.length !== second.length) return false;
  return first.every((id, index) => (ordered ? second[index] === id : second.includes(id)));
}

/** The legal move that equals the proposed one, if there is one. */
export function findLegalMove(position: Position, side: Side, proposed: ProposedMove): Move | undefined {
  const ordered = getFullChoice(position)?.ordered;
  return legalMoves(position, side).find((move) => isSameMove(move, proposed, ordered));
}

/** The public table after `side` has exhausted `card` to use it. */
export function getTableAfterUse(table: PublicTable, side: Side, card: CardId): PublicTable {
  const owner = { ...table.sides[side], inPlay: setCardExhausted(table.sides[side].inPlay, card, true) };
  return { ...table, sides: { ...table.sides, [side]: owner } };
}

/** The reason that using a ready card would have no effect but to exhaust it, or null (C7). */
export const wouldFizzle = (table: PublicTable, side: Side, card: CardId): 'banned' | 'noTarget' | null =>
  getFizzleReason(getTableAfterUse(table, side, card), side, card);
