import { apply, createInitialState, createSeededRandom, eventsFor, findLegalMove } from '@evr/game';
import { getWaitingSides, mapSides, SIDES, viewFor } from '@evr/game';
import type { BySide, GameEvent, GameState, MatchOptions, Move, Side } from '@evr/game';
import type { Player } from './players.ts';

export interface MatchConfig {
  readonly players: BySide<Player>;
  readonly options: MatchOptions;
  readonly seed: number;
  readonly onMove?: (before: GameState, side: Side, move: Move, cpuMs: number) => void;
}

/** Plays one match to its end. Each player gets only their own view and events, and every move is validated. */
export function playMatch({ players, options, seed, onMove }: MatchConfig): GameState {
  const dealRandom = createSeededRandom(seed * 3);
  const randoms = mapSides((side) => createSeededRandom(seed * 3 + 1 + SIDES.indexOf(side)));
  const histories = mapSides((): GameEvent[] => []);
  let state = createInitialState(options, '');
  for (let [side] = getWaitingSides(state); side; [side] = getWaitingSides(state)) {
    const decision = { side, view: viewFor(state, side), history: histories[side], random: randoms[side] };
    const startUsage = process.threadCpuUsage();
    const proposed = players[side](decision);
    const { user, system } = process.threadCpuUsage(startUsage);
    const move = findLegalMove(state, side, proposed);
    if (!move) throw new Error(`Illegal move by ${side} with seed ${seed}: ${JSON.stringify(proposed)}`);
    onMove?.(state, side, move, (user + system) / 1000);
    const next = apply(state, side, move, { random: dealRandom });
    for (const viewer of SIDES) histories[viewer].push(...eventsFor(next.events, viewer));
    state = next.state;
  }
  return state;
}
