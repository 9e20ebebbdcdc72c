/**
 * A public move is included in its bus message, so that other nodes can apply it with their reducer and skip a query.
 * Secret moves are only read from the database.
 */
import type { Move, Side } from '@evr/game';
import { requireState } from './changes.ts';
import { reduceMove } from './engine.ts';
import type { Change, MatchRecord, Snapshot } from './record.ts';

export interface MoveMessage {
  side: Side;
  move: Move;
  key?: string;
  /** The stored snapshot without the game state. */
  rest: Snapshot & { state: null };
}

const PUBLIC_MOVE_TYPES: readonly Move['type'][] = ['play', 'use', 'ready', 'pass'];

export function toMoveMessage({
  record,
  entry: { side, move, key, events },
}: Change): MoveMessage | undefined {
  if (!side || !move || record.status !== 'running') return undefined;
  const isPublicChoice = move.type === 'choose' && events.every(({ type }) => type !== 'secret');
  if (!PUBLIC_MOVE_TYPES.includes(move.type) && !isPublicChoice) return undefined;
  return { side, move, key, rest: { ...record.snapshot, state: null } };
}

/** `before` is the record to which the move was applied. */
export function applyMoveMessage(before: MatchRecord, { side, move, key, rest }: MoveMessage): Change {
  const { state, events } = reduceMove(before.rulesVersion, requireState(before), { side, move });
  const version = before.version + 1;
  return {
    record: { ...before, version, snapshot: { ...rest, state } },
    entry: { version, kind: 'move', side, events, move, key },
  };
}
