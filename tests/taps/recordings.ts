import { chooseMove } from '@evr/bots';
import * as game from '@evr/game';

export interface RecordedMove {
  side: game.Side;
  move: game.Move;
  isForced: boolean;
}

export interface Recording {
  seed: string;
  moves: RecordedMove[];
}

/** Seeded matches to 7 between medium bots. Each side keeps the characters that it picked in the first match. */
export function recordMatches(count: number): Recording[] {
  const teams: Partial<Record<game.Side, game.Move>> = {};
  return Array.from({ length: count }, (_, index) => {
    const seed = index.toString(16).padStart(64, '0');
    const random = game.createSeededRandom(index);
    const moves: RecordedMove[] = [];
    const events: game.RecordedEvent[] = [];
    let state = game.createInitialState(game.DEFAULT_OPTIONS, seed);
    for (let [side] = game.getWaitingSides(state); side; [side] = game.getWaitingSides(state)) {
      const view = game.viewFor(state, side);
      let move = chooseMove({ view, history: game.eventsFor(events, side), side, random, level: 'medium' });
      if (move.type === 'characters') move = teams[side] ??= move;
      moves.push({ side, move, isForced: game.legalMoves(state, side).length === 1 });
      const next = game.apply(state, side, move);
      state = next.state;
      events.push(...next.events);
    }
    return { seed, moves };
  });
}
