import * as game from '@evr/game';
import { createClashState } from '../../../../game/src/testing/layout.ts';
import { generateRandomMatches } from '../testing/matches.ts';
import { createPick } from './pick.ts';
import { findCompletedMove, getFollowUps, getQueuedPassKey, isSafeTarget } from './shortcuts.ts';

const createView = (layout) =>
  game.viewFor(createClashState({ event: 'battle-of-hoth', ...layout }), 'rebels');

test('every follow-up is legal in the true state, whatever the hidden cards are', () => {
  const sources = new Set();
  for (const { state } of generateRandomMatches(8).flat()) {
    const side = state.turn ?? 'rebels';
    for (const use of game.legalMoves(state, side).filter(({ type }) => type === 'use')) {
      const next = game.apply(state, side, use).state;
      for (const followUp of getFollowUps(game.viewFor(state, side), side, use.card)) {
        expect(game.findLegalMove(next, side, followUp)).toBeDefined();
        sources.add(next.choice.source);
      }
    }
  }
  expect([...sources]).toEqual(expect.arrayContaining(['military', 'recon', 'force']));
});

test('a target is safe only if it is an opposing card and the opponent is not over', () => {
  const rebels = { ready: ['rebels-force-2'] };
  const under = createView({ rebels, empire: { ready: ['boba'] } });
  const over = createView({ event: 'balance-of-the-force', rebels, empire: { ready: ['boba', 'vader'] } });
  expect(isSafeTarget(under, 'rebels', 'boba')).toBe(true);
  expect(isSafeTarget(under, 'rebels', 'rebels-force-2')).toBe(false);
  expect(isSafeTarget(over, 'rebels', 'boba')).toBe(false);
});

test('a selection is complete only when no further card can be added', () => {
  const state = createClashState({
    rebels: { ready: ['chewbacca'] },
    empire: { ready: ['boba', 'vader', 'jabba'] },
  });
  const view = game.viewFor(game.apply(state, 'rebels', { type: 'use', card: 'chewbacca' }).state, 'rebels');
  const pick = createPick(view, 'rebels', game.legalMoves(view, 'rebels'));
  expect([[], ['boba']].map((selected) => findCompletedMove(pick, selected))).toEqual([undefined, undefined]);
  expect(findCompletedMove(pick, ['boba', 'vader']).cards.toSorted()).toEqual(['boba', 'vader']);
});

test.each([
  [
    'stays while the lead exceeds a Direct Assault',
    { empire: { ready: ['empire-force-2', 'empire-recon-2'] } },
    true,
  ],
  [
    'ends when a Direct Assault could close the gap',
    { empire: { ready: ['empire-force-2', 'empire-recon-5'] } },
    false,
  ],
  ['ends when the opponent takes the lead', { empire: { ready: ['boba', 'empire-force-4'] } }, false],
  ['ends when an own card is hit', { rebels: { ready: ['yoda'], exhausted: ['rebels-force-3'] } }, false],
])('a queued pass %s', (_name, change, isKept) => {
  const layout = {
    rebels: { ready: ['yoda', 'rebels-force-3'], strategy: 'support' },
    empire: { ready: ['empire-force-2'] },
  };
  const [before, after] = [layout, { ...layout, ...change }].map((item) =>
    getQueuedPassKey(createView(item), 'rebels'),
  );
  expect(before === after).toBe(isKept);
});
