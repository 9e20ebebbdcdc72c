/** The stored form of a puzzle, and its conversion to a position. */
import {
  apply,
  DEFAULT_OPTIONS,
  createInitialState,
  legalMoves,
  getOpponent,
  assertDefined,
  createSeededRandom,
  type GameState,
  type Move,
  type RecordedEvent,
  type Side,
} from '@evr/game';
import { withSide } from '../search/exact/copy.ts';
import { getAskedSide } from '../search/exact/expectiminimax.ts';

export const THEMES = [
  'counting',
  'deception',
  'character',
  'influence',
  'powers',
  'assault',
  'patience',
] as const;
export type Theme = (typeof THEMES)[number];

export interface Puzzle {
  /** Its number, from 1. A number is never given to another puzzle. */
  readonly id: number;
  /** The match's seed. */
  readonly seed: number;
  /** The match up to the position. Each character encodes an index into the legal moves. */
  readonly moves: string;
  /** Whether the puzzle shows the opponent's strategy although the match had not. */
  readonly told: boolean;
  /** The first moves that are accepted, as `formatMoveName` writes them. */
  readonly answers: readonly string[];
  /** An estimate of its difficulty. */
  readonly rating: number;
  readonly themes: readonly Theme[];
}

/** A state of a puzzle's match. */
export interface Position {
  readonly seed: number;
  readonly moves: string;
  readonly state: GameState;
  readonly events: readonly RecordedEvent[];
}

const FIRST_CHARACTER = '0'.charCodeAt(0);
const MOVES_PER_SEED = 1024;

export const formatMoveName = (move: Move): string => Object.values(move).flat().join(' ');

export const createMatchStart = (seed: number): Position => ({
  seed,
  moves: '',
  state: createInitialState(DEFAULT_OPTIONS, ''),
  events: [],
});

/** Applies the legal move at `index`. All randomness derives from `seed`, so a puzzle is deterministic. */
export function applyMoveAt({ seed, moves, state, events }: Position, index: number): Position {
  const side = getAskedSide(state);
  const move = assertDefined(legalMoves(state, side)[index], 'a legal move');
  const next = apply(state, side, move, { random: createSeededRandom(seed * MOVES_PER_SEED + moves.length) });
  return {
    seed,
    moves: moves + String.fromCharCode(FIRST_CHARACTER + index),
    state: next.state,
    events: [...events, ...next.events],
  };
}

/** Turns the strategy of the side that is not to move face up. */
export function revealOpponentStrategy(position: Position): Position {
  const side = getOpponent(getAskedSide(position.state));
  const strategy = assertDefined(position.state.sides[side].strategy, 'a picked strategy');
  return {
    ...position,
    state: withSide(position.state, side, { strategyKnownTo: 'all' }),
    events: [...position.events, { type: 'strategyShown', side, strategy }],
  };
}

export function replayToStart({ seed, moves, told }: Pick<Puzzle, 'seed' | 'moves' | 'told'>): Position {
  let position = createMatchStart(seed);
  for (const character of moves) position = applyMoveAt(position, character.charCodeAt(0) - FIRST_CHARACTER);
  return told ? revealOpponentStrategy(position) : position;
}

/** The side that is asked, or null outside a Clash. */
export const getClashMover = ({ state }: Position): Side | null =>
  state.phase === 'clash' ? getAskedSide(state) : null;
