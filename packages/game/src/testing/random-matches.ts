/** Seeded random matches for property tests. */
import fc from 'fast-check';
import * as game from '../index.ts';
import type { GameState, MatchOptions, Move, Random, Side, Transition } from '../index.ts';
import { assertInvariant } from './checks.ts';

/** Uniform play passes early. `busy` play uses powers and empties decks, and `reckless` play draws rounds. */
const STYLES = ['uniform', 'busy', 'reckless'] as const;

export interface MatchSpec {
  seed: number;
  style: (typeof STYLES)[number];
  options: MatchOptions;
}

export interface PlayedMove extends Transition {
  before: GameState;
  side: Side;
  move: Move;
}

/** C10 allows 31 turns a side with up to 3 answers each, in each of 24 rounds. */
const MAX_MOVES = 24 * (2 * 31 * 4 + 10);

const matchSpecs = fc.record<MatchSpec>({
  seed: fc.noBias(fc.nat()),
  style: fc.constantFrom(...STYLES),
  options: fc.record({
    targetVp: fc.constantFrom(7, 5, 3),
    reshuffle: fc.constantFrom('whenEmpty', 'everyRound'),
  }),
});

/** Checks `property` on `count` deterministic matches. The environment variable `MATCHES` raises the count. */
export function forEachMatch(count: number, property: (spec: MatchSpec) => void): Promise<void> {
  const numRuns = Math.max(count, Number(process.env.MATCHES ?? 0));
  return fc.assert(fc.property(matchSpecs, property), { numRuns, seed: count, endOnFailure: true });
}

export const createStartState = ({ options, seed }: MatchSpec) =>
  game.createInitialState(options, seed.toString(16).padStart(8, '0'));

function pickMove(moves: readonly Move[], style: MatchSpec['style'], random: Random): Move {
  const move = game.pickRandom(random, moves);
  if (style === 'reckless' && moves[0].type === 'play') return moves[0];
  return style === 'busy' && move.type === 'pass' ? game.pickRandom(random, moves) : move;
}

/** Plays a match to its end, calling `onMove` after each move. */
export function playMatch(spec: MatchSpec, onMove: (played: PlayedMove) => void): GameState {
  const random = game.createSeededRandom(spec.seed);
  let before = createStartState(spec);
  for (let count = 0; !before.result; count++) {
    assertInvariant(count < MAX_MOVES, 'every match ends');
    const waiting = game.getWaitingSides(before);
    assertInvariant(waiting.length > 0, 'somebody is asked to move');
    const side = game.pickRandom(random, waiting);
    const moves = game.legalMoves(before, side);
    assertInvariant(moves.length > 0, 'whoever is asked has a legal move');
    const move = pickMove(moves, spec.style, random);
    const { state, events } = game.apply(before, side, move);
    onMove({ before, side, move, state, events });
    before = state;
  }
  return before;
}
