import * as game from '@evr/game';
import { createClashState, type Layout } from '../../../../game/src/testing/layout.ts';
import { generateRandomMatches } from '../testing/matches.ts';
import { getIllegalMoveReason } from './illegal-moves.ts';
import { getMoveWarning } from './warnings.ts';

const createUseMove = (card: string): game.Move => ({ type: 'use', card });
const PASS: game.Move = { type: 'pass' };

function createView(layout: Layout) {
  const side = layout.turn ?? 'rebels';
  return [game.viewFor(createClashState({ event: 'balance-of-the-force', ...layout }), side), side] as const;
}

// The objective is 7 unless the test case sets another `event`.
test.each<[string, Layout, game.Move, string | null]>([
  [
    'a banned power',
    { event: 'desperate-hour', rebels: { ready: ['rebels-military-2'] }, empire: { ready: ['boba'] } },
    createUseMove('rebels-military-2'),
    'banned',
  ],
  [
    'Military with nothing to hit',
    { rebels: { ready: ['rebels-military-2'] } },
    createUseMove('rebels-military-2'),
    'noTarget',
  ],
  [
    'Military with a target',
    { rebels: { ready: ['rebels-military-2'] }, empire: { ready: ['boba'] } },
    createUseMove('rebels-military-2'),
    null,
  ],
  [
    'Military that must save the opponent',
    { rebels: { ready: ['rebels-military-2'] }, empire: { ready: ['boba', 'empire-force-2'] } },
    createUseMove('rebels-military-2'),
    'rescues',
  ],
  [
    'Military that can leave the opponent over',
    { rebels: { ready: ['rebels-military-2'] }, empire: { ready: ['boba', 'vader', 'empire-force-2'] } },
    createUseMove('rebels-military-2'),
    null,
  ],
  [
    'Force with only my own cards ready',
    { rebels: { ready: ['rebels-force-2', 'rebels-recon-2'] } },
    createUseMove('rebels-force-2'),
    'hitsOwn',
  ],
  [
    'Force with an opposing card ready',
    { rebels: { ready: ['rebels-force-2', 'rebels-recon-2'] }, empire: { ready: ['boba'] } },
    createUseMove('rebels-force-2'),
    null,
  ],
  [
    'Force on my own character while over',
    { rebels: { ready: ['rebels-force-2', 'yoda'] } },
    createUseMove('rebels-force-2'),
    null,
  ],
  [
    'Diplomacy while under',
    { rebels: { ready: ['rebels-diplomacy-4'] } },
    createUseMove('rebels-diplomacy-4'),
    'hitsOwn',
  ],
  [
    'Diplomacy while over',
    { rebels: { ready: ['rebels-diplomacy-4', 'yoda'] } },
    createUseMove('rebels-diplomacy-4'),
    null,
  ],
  [
    'Vader with only himself exhausted',
    { turn: 'empire', empire: { ready: ['vader'] } },
    createUseMove('vader'),
    'hitsOwn',
  ],
  ['Luke with no opposing card', { rebels: { ready: ['luke'] } }, createUseMove('luke'), 'hitsOwn'],
  ['Lando, who may discard nothing', { rebels: { ready: ['lando'] } }, createUseMove('lando'), null],
  [
    'Veers, whose card is unseen',
    { turn: 'empire', empire: { ready: ['veers'] }, rebels: { ready: ['rebels-force-5', 'rebels-force-3'] } },
    createUseMove('veers'),
    null,
  ],
  [
    'readying a character to 8',
    { rebels: { ready: ['rebels-force-2'], exhausted: ['yoda'] } },
    { type: 'ready', card: 'yoda' },
    'goesOver',
  ],
  ['readying a character to 6', { rebels: { exhausted: ['yoda'] } }, { type: 'ready', card: 'yoda' }, null],
  ['a pass on the objective', { rebels: { ready: ['rebels-force-2', 'rebels-force-5'] } }, PASS, null],
  ['a pass while over', { rebels: { ready: ['rebels-force-2', 'yoda'] } }, PASS, 'passOver'],
  [
    'a pass that my Direct Assault takes over',
    { rebels: { ready: ['yoda'], strategy: 'assault' } },
    PASS,
    'passOver',
  ],
])('%s', (_name, layout, move, warning) => {
  expect(getMoveWarning(...createView(layout), move)).toBe(warning);
});

test('every use in random matches can be judged, and is called idle exactly when the rules make it so', () => {
  for (const { state } of generateRandomMatches(6).flat()) {
    const side = state.turn ?? 'rebels';
    for (const move of game.legalMoves(state, side).filter(({ type }) => type === 'use')) {
      const warning = getMoveWarning(game.viewFor(state, side), side, move);
      const fizzled = game.apply(state, side, move).events.find((event) => event.type === 'fizzled');
      expect(warning === 'banned' || warning === 'noTarget' ? warning : undefined).toBe(fizzled?.why);
    }
  }
});

test.each<[string | null, Layout, game.Move]>([
  ['noCard', {}, PASS],
  ['full', { event: 'diversion', rebels: { ready: ['yoda', 'luke'] } }, { type: 'play' }],
  ['noInfluence', { rebels: { exhausted: ['yoda'], influence: 0 } }, { type: 'ready', card: 'yoda' }],
  [null, { rebels: { ready: ['yoda'] } }, PASS],
])('an illegal move is rejected with %s', (expectedReason, layout, move) => {
  expect(getIllegalMoveReason(...createView(layout), move)).toBe(expectedReason);
});

test('moves out of turn and past the turn limit are rejected', () => {
  const [view] = createView({ rebels: { ready: ['yoda'] } });
  expect(getIllegalMoveReason(view, 'empire', { type: 'play' })).toBe('notYourTurn');
  view.sides.rebels.turns = game.TURN_LIMIT + 1;
  expect(getIllegalMoveReason(view, 'rebels', createUseMove('yoda'))).toBe('turnLimit');
});
