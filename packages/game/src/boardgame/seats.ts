/** Maps sides and pending questions to boardgame.io's player ids and stages. */
import type { PlayerID } from 'boardgame.io';
import type { PublicTable } from '../state.ts';
import { SIDES, type Side } from '../types.ts';

export const toPlayerId = (side: Side): PlayerID => (side === 'empire' ? '0' : '1');

export const toSide = (playerID: PlayerID | null | undefined): Side | null =>
  playerID === '0' ? 'empire' : playerID === '1' ? 'rebels' : null;

/** The stage of each active player. Null during a plain Clash turn, which belongs to `ctx.currentPlayer`. */
export function getStages(table: PublicTable): Record<PlayerID, string> | null {
  let stages: Record<PlayerID, string> | null = null;
  for (const side of SIDES) {
    const kind = table.sides[side].asked?.kind;
    if (kind && kind !== 'turn') (stages ??= {})[toPlayerId(side)] = kind;
  }
  return stages;
}
