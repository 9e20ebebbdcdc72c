import { DEFAULT_OPTIONS } from '@evr/game';
import { parseIntegerOption } from './arguments.ts';
import { computeWilsonInterval, playPairing } from './pairing.ts';
import { playRandomMove, resolvePlayers } from './players.ts';

const countWins = (players, matches) =>
  playPairing({ players, matches, seed: 900_000, options: DEFAULT_OPTIONS }).wins;

test('a player against itself wins exactly half, since each deal is played from both sides', async () => {
  expect(countWins(await resolvePlayers('medium:medium', 0), 10)).toBe(5);
});

test.each(['easy:random', 'medium:easy', 'hard:medium'])(
  'the first player of %s wins most matches',
  async (pairing) => {
    expect(countWins(await resolvePlayers(pairing, 0), 8)).toBeGreaterThan(4);
  },
);

test.each([
  ['hard', 'takes two players'],
  ['hard:nobody', 'unknown player "nobody"'],
  ['master@many:hard', 'takes a whole number'],
])('the pairing "%s" is rejected', async (pairing, message) => {
  await expect(resolvePlayers(pairing, 0)).rejects.toThrow(message);
});

test('an illegal move stops the arena', () => {
  expect(() => countWins([() => ({ type: 'pass' }), playRandomMove], 1)).toThrow(
    'Illegal move by rebels with seed 900000',
  );
});

test('the interval is Wilson’s', () => {
  expect(computeWilsonInterval(50, 100).map((end) => end.toFixed(4))).toEqual(['0.4038', '0.5962']);
  expect(computeWilsonInterval(10, 10).map((end) => end.toFixed(4))).toEqual(['0.7225', '1.0000']);
});

test.each(['', '0', '-3', '1.5', 'many'])('"%s" is no count of matches', (text) => {
  expect(() => parseIntegerOption('matches', text, 1)).toThrow('--matches takes a whole number from 1');
});
