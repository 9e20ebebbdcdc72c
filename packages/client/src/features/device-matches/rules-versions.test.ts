import { DEFAULT_OPTIONS, pickRandom, createSeededRandom, getWaitingSides } from '@evr/game';
import { verifyReplay } from '@evr/protocol';
import { addSecondRules, removeSecondRules } from '../../../../game/src/testing/second-rules.ts';
import { toReplay } from './to-replay.ts';
import { decodeMatch, encodeMatch } from './serialization.ts';
import { getMatchRules, startMatch, applyMove } from './match.ts';

const encodeNewMatch = () =>
  encodeMatch(startMatch({ level: null, side: 'empire', options: DEFAULT_OPTIONS }));

function playToEnd(match) {
  const random = createSeededRandom(1);
  while (!match.state.result) {
    const [side] = getWaitingSides(match.state);
    match = applyMove(match, side, pickRandom(random, getMatchRules(match).legalMoves(match.state, side)));
  }
  return toReplay(match, { empire: { name: 'Ada' }, rebels: { name: 'Bo' } });
}

afterEach(removeSecondRules);

test('a saved match keeps its rules through an upgrade, and an older release refuses a newer one', () => {
  const old = encodeNewMatch();
  addSecondRules();
  const current = encodeNewMatch();
  const replays = [old, current].map((text) => playToEnd(decodeMatch(text)));
  expect(replays.map((replay) => [replay.rulesVersion, verifyReplay(replay)])).toEqual([
    [1, null],
    [2, null],
  ]);
  removeSecondRules();
  expect(decodeMatch(current)).toBe('newer');
});
