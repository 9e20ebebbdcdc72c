import * as game from '@evr/game';

export interface Transition {
  state: game.GameState;
  /** The events of the last move. */
  events: readonly game.RecordedEvent[];
}

/** Yields every position of a match of seeded random moves. */
export function* generateRandomMatch(seed: number): Generator<Transition> {
  const random = game.createSeededRandom(seed);
  const reshuffle = seed % 3 === 0 ? 'everyRound' : 'whenEmpty';
  let state = game.createInitialState({ targetVp: 7, reshuffle }, 'ab');
  while (!state.result) {
    const side = game.pickRandom(random, game.getWaitingSides(state));
    const transition = game.apply(state, side, game.pickRandom(random, game.legalMoves(state, side)), {
      random,
    });
    state = transition.state;
    yield transition;
  }
}

export const generateRandomMatches = (count: number) =>
  Array.from({ length: count }, (_, seed) => [...generateRandomMatch(seed)]);
