import { createHash } from 'node:crypto';
import { chooseQuickMove } from '@evr/bots';
import {
  apply,
  DEFAULT_OPTIONS,
  createInitialState,
  legalMoves,
  pickRandom,
  assertDefined,
  createSeededRandom,
  viewFor,
  getWaitingSides,
  type GameState,
  type MatchOptions,
  type Move,
  type Random,
  type RecordedEvent,
  type Result,
  type Side,
} from '@evr/game';

export interface RecordedMove {
  side: Side;
  move: Move;
  events: readonly RecordedEvent[];
}

export interface Recording {
  seed: string;
  options: MatchOptions;
  moves: RecordedMove[];
  result: Result;
}

type Policy = (state: GameState, side: Side, random: Random) => Move;

const chooseRecordedMove: Policy = (state, side, random) =>
  chooseQuickMove(viewFor(state, side), side, random);

/** Passes whenever that is legal, which produces short matches. */
export const passEarly: Policy = (state, side, random) => {
  const moves = legalMoves(state, side);
  return moves.find(({ type }) => type === 'pass') ?? pickRandom(random, moves);
};

/** Deterministic for a given `number`. */
export function createRecording(
  number: number,
  options = DEFAULT_OPTIONS,
  policy = chooseRecordedMove,
): Recording {
  const seed = createHash('sha256').update(`bench ${number}`).digest('hex');
  const random = createSeededRandom(number);
  const moves: RecordedMove[] = [];
  let state = createInitialState(options, seed);
  while (!state.result) {
    const side = assertDefined(getWaitingSides(state)[0], 'somebody to move');
    const move = policy(state, side, random);
    const next = apply(state, side, move);
    moves.push({ side, move, events: next.events });
    state = next.state;
  }
  return { seed, options, moves, result: state.result };
}

export const createRecordings = (count: number): Recording[] =>
  Array.from({ length: count }, (_, number) => createRecording(number));

export const countMoves = (recordings: readonly Recording[]): number =>
  recordings.reduce((sum, { moves }) => sum + moves.length, 0);
