import { viewFor } from '@evr/game';
import { createClashState } from '../../../../game/src/testing/layout.ts';
import { findTip } from './tips.ts';

test.each([
  [{ rebels: { ready: ['yoda', 'luke'] } }, ['play'], 'over'],
  [{ rebels: { ready: ['yoda'] } }, ['play'], 'power'],
  [{ rebels: { exhausted: ['yoda'] } }, ['play'], 'influence'],
  [{ rebels: { exhausted: ['yoda'], influence: 0 } }, ['play'], undefined],
  [{ rebels: { ready: ['rebels-force-2', 'rebels-force-3'] } }, ['play', 'power'], 'balance'],
  [{ turn: 'empire' }, [], undefined],
])('in %j, after the tips %j, the next is %s', (layout, seenIds, expected) => {
  const view = viewFor(createClashState({ event: 'balance-of-the-force', ...layout }), 'rebels');
  expect(findTip(view, 'rebels', seenIds)).toBe(expected);
});
