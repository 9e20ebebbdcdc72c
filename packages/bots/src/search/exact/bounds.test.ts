import {
  randomInt,
  mapSides,
  createCardInPlay,
  CHARACTERS,
  getEventFacts,
  pickRandom,
  REGULARS,
  resample,
  createSeededRandom,
  shuffleArray,
  SIDES,
  STRATEGIES,
  viewFor,
  type GameState,
} from '@evr/game';
import { createMatchStart } from '../../puzzles/puzzle.ts';
import { solveByBruteForce } from '../../testing/brute-force.ts';
import { solveMoveBounds } from './bounds.ts';

const POSITIONS = Number(process.env.POSITIONS ?? 20);
const BRUTE_FORCE_DEPTH = 6;
const ROUNDING = 1e-9;

/** A small Clash with any of the characters in it, and decks short enough to try in every order. */
function smallClash(seed: number) {
  const random = createSeededRandom(seed);
  const player = pickRandom(random, SIDES);
  const event = getEventFacts(
    pickRandom(random, ['control-of-endor', 'shield-generator', 'echo-base-attack', 'diplomatic-freedom']),
  );
  const { state: start } = createMatchStart(seed);
  const sides = mapSides((side) => {
    const characters = shuffleArray(random, CHARACTERS[side]);
    const regulars = shuffleArray(random, REGULARS[side]);
    const cards = shuffleArray(random, [...characters.slice(0, 3), ...regulars.slice(0, 5)]);
    const count = event.capacity - Number(randomInt(random, 3) === 0);
    const [strategy, ...others] = shuffleArray(random, STRATEGIES);
    return {
      ...start.sides[side],
      influence: Number(randomInt(random, 5) === 0),
      inPlay: cards.slice(0, count).map((card) => createCardInPlay(card, randomInt(random, 2) === 0)),
      deck: cards.slice(count, count + 4),
      discard: [...cards.slice(count + 4), ...regulars.slice(5), ...characters.slice(3, 6)],
      reserve: characters.slice(6).sort(),
      reserveCount: 2,
      picked: true,
      strategy,
      usedStrategies: others.slice(1),
      strategyKnownTo: randomInt(random, 3) > 0 ? 'both' : side,
      turns: 3,
      asked: side === player ? { kind: 'turn' } : null,
    };
  });
  const table = { phase: 'clash', round: 1, event, turn: player, passed: randomInt(random, 2) === 0 };
  return { player, state: { ...start, ...table, balance: pickRandom(random, SIDES), sides } as GameState };
}

const clashes = Array.from({ length: POSITIONS }, (_, seed) => smallClash(seed));

test('the bounds hold the value that brute force finds, whatever the opponent really holds', () => {
  let exact = 0;
  for (const [seed, { state, player }] of clashes.entries()) {
    const world = resample(viewFor(state, player), player, createSeededRandom(seed));
    for (const { move, lowerBound, upperBound } of solveMoveBounds(state, player, 1000)) {
      const [low, high] = solveByBruteForce(world, player, move, BRUTE_FORCE_DEPTH);
      const hasToken = lowerBound <= Math.min(high, upperBound) + ROUNDING && low <= upperBound + ROUNDING;
      expect({ seed, move, lowerBound, upperBound, low, high, holds: hasToken }).toMatchObject({
        holds: true,
      });
      if (upperBound - lowerBound + high - low < ROUNDING) exact++;
    }
  }
  expect(exact).toBeGreaterThan(POSITIONS / 2);
});

test('finished bounds do not depend on what the player cannot see', () => {
  let compared = 0;
  for (const [seed, { state, player }] of clashes.slice(0, 20).entries()) {
    const other = resample(viewFor(state, player), player, createSeededRandom(seed));
    const [first, second] = [state, other].map((item) => solveMoveBounds(item, player, 1000));
    for (const [index, { lowerBound, upperBound }] of first.entries()) {
      if (
        upperBound - lowerBound > ROUNDING ||
        second[index].upperBound - second[index].lowerBound > ROUNDING
      )
        continue;
      expect(second[index].lowerBound).toBeCloseTo(lowerBound);
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(10);
});
