import { getEffect } from '../cards/catalog.ts';
import { getEventCard } from '../cards/event-cards.ts';
import { getPowerId } from '../table/values.ts';
import { assertDefined } from '../lists.ts';
import type { PublicTable } from '../state.ts';
import type { CardId, Side } from '../types.ts';
import { changeInfluence, turnCard } from '../table/board.ts';
import { emitEvent, type Step } from '../table/step.ts';

const TURN = { kind: 'turn' } as const;

export function beginTurn(step: Step, side: Side): void {
  step.state.turn = side;
  step.state.sides[side].turns++;
  step.state.sides[side].asked = TURN;
  emitEvent(step, { type: 'turn', side });
}

/** C1: the holder of the balance token takes the first turn. */
export function beginClash(step: Step): void {
  step.state.phase = 'clash';
  emitEvent(step, { type: 'clashStarted' });
  beginTurn(step, assertDefined(step.state.balance, 'a holder of the balance token'));
}

/** The reason that a just-exhausted card's power has no effect, or null (C7). */
export function getFizzleReason(table: PublicTable, side: Side, card: CardId): 'banned' | 'noTarget' | null {
  if (table.event && getEventCard(table.event.id).bans?.(card)) return 'banned';
  return getEffect(getPowerId(card)).hasTarget?.(table, side) === false ? 'noTarget' : null;
}

/** C3: exhausts `card` and resolves its power. */
export function useCard(step: Step, side: Side, card: CardId): void {
  turnCard(step, card, 'used');
  const why = getFizzleReason(step.state, side, card);
  if (why) return emitEvent(step, { type: 'fizzled', side, card, why });
  const source = getPowerId(card);
  getEffect(source).start(step, { source, side });
}

/** C4: spends 1 influence to ready `card`. */
export function readyCard(step: Step, side: Side, card: CardId): void {
  changeInfluence(step, side, -1);
  turnCard(step, card, 'readied');
}
