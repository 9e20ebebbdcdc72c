/** The fixture was written by release 1.0. Every later release must open it; never regenerate it. */
import { readFileSync } from 'node:fs';
import { readReplay, verifyReplay } from '@evr/protocol';
import { createTimeline } from '../packages/client/src/pages/replay/position/timeline.ts';

const { replay } = readReplay(readFileSync('tests/fixtures/replay-v1.json'));

test('a replay file of format 1 opens, and shows its match to the end', () => {
  const timeline = createTimeline(replay, 'spectator');
  const { view } = timeline.getFrame(timeline.last);
  expect([view.result, view.rounds.length, view.sides.empire.vp, view.sides.rebels.vp]).toEqual([
    { winner: 'empire', reason: 'points' },
    6,
    7,
    6,
  ]);
});

test('it verifies, under version 1 of the rules', () => {
  expect(verifyReplay(replay)).toBeNull();
});
