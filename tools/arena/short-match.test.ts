import { reviewMatch } from '@evr/bots/coach';
import { getBundledModel } from '@evr/bots/master-model';
import { parseReplay, verifyReplay } from '@evr/protocol';
import MEASURED_LENGTHS from '../../packages/client/src/features/match-length/measured-lengths.json' with { type: 'json' };
import { recordReplay } from '../../packages/protocol/src/testing/record-replay.ts';
import { computeDeciles, measureMatch } from './measure-lengths.ts';
import { playPairing } from './pairing.ts';
import { createPlayer, playRandomMove } from './players.ts';

const options = { targetVp: 3, reshuffle: 'whenEmpty' };

test.each([
  ['easy', 100],
  ['medium', 60],
  ['hard', 10],
  ['master', 10],
])('%s wins most matches to 3 against random moves', (level, matches) => {
  const { wins } = playPairing({
    players: [createPlayer({ level }, 100), playRandomMove],
    matches,
    seed: 1,
    options,
  });
  expect(wins / matches).toBeGreaterThan(0.65);
});

test('the replay of a match to 3 opens and verifies, and the coach reviews every step of it', () => {
  const { replay } = parseReplay(recordReplay(4, { options }));
  expect([replay.options, verifyReplay(replay)]).toEqual([options, null]);
  const findings = [...reviewMatch(getBundledModel(), replay, { includeAdvice: false, maxWork: 0 })];
  expect(findings).toHaveLength(replay.steps.length);
  expect(findings.at(-1).winProbability).toBe(replay.result.winner === 'empire' ? 1 : 0);
});

test('the lengths that the forms show are current (run `npm run arena:lengths`)', () => {
  const matches = Array.from({ length: 5 }, (_, index) => measureMatch(3, 1_000 + index));
  for (const measure of ['moves', 'handOvers']) {
    const median = computeDeciles(matches.map((match) => match[measure]))[4];
    expect(median).toBeGreaterThanOrEqual(MEASURED_LENGTHS[3][measure][1]);
    expect(median).toBeLessThanOrEqual(MEASURED_LENGTHS[3][measure][7]);
  }
});
