/** Positions whose scores are worked out by hand. The objective is 9, the capacity 2, and the Empire wins a tie. */
import { mapSides, createCardInPlay, getEventFacts, type GameState } from '@evr/game';
import { createMatchStart, formatMoveName } from '../../puzzles/puzzle.ts';
import { solveMoveBounds } from './bounds.ts';

/** The Rebels' bounds for each move, in percent. A star marks an exhausted card. */
function scores(layout, passed = true) {
  const { state } = createMatchStart(0);
  const sides = mapSides((side) => {
    const { play, deck = 'force-2 recon-2', discard = '', reserve = '', ...remaining } = layout[side];
    const ids = (names) =>
      (names.match(/[\w-]+/g) ?? []).map((name) => (name.includes('-') ? `${side}-${name}` : name));
    return {
      ...state.sides[side],
      influence: 0,
      inPlay: play.split(' ').map((name) => createCardInPlay(ids(name)[0], name.endsWith('*'))),
      deck: ids(deck),
      discard: ids(discard),
      reserve: ids(reserve),
      strategy: 'support',
      strategyKnownTo: 'both',
      asked: side === 'rebels' ? { kind: 'turn' } : null,
      ...remaining,
    };
  });
  const table = {
    phase: 'clash',
    event: getEventFacts('control-of-endor'),
    balance: 'empire',
    turn: 'rebels',
    passed,
  };
  const moveBounds = solveMoveBounds({ ...state, ...table, sides } as GameState, 'rebels');
  return Object.fromEntries(
    moveBounds.map(({ move, lowerBound, upperBound }) => [
      formatMoveName(move),
      [lowerBound, upperBound].map((end) => Math.round(100 * end)),
    ]),
  );
}

const SEVEN = { play: 'force-4* military-3*' };

test.each(['deck', 'discard'])('three of five cards win, drawn from the %s', (pile) => {
  const rebels = { play: 'force-4*', deck: '', [pile]: 'force-2 force-3 force-5 recon-4 recon-5' };
  expect(scores({ empire: SEVEN, rebels })).toEqual({ play: [60, 60], pass: [0, 0] });
});

test('Recon doubles the chance of the one winning card', () => {
  const rebels = { play: 'recon-4', deck: 'force-2 force-3 force-4 recon-2 recon-3' };
  expect(scores({ empire: SEVEN, rebels })).toEqual({
    play: [20, 20],
    'use rebels-recon-4': [40, 40],
    pass: [0, 0],
  });
});

test('a known top card is not weighed', () => {
  const rebels = { play: 'force-4*', deck: 'recon-5 force-2 force-3', topKnownTo: 'rebels' };
  expect(scores({ empire: SEVEN, rebels }).play).toEqual([100, 100]);
});

test('two unseen characters are two of the four cards', () => {
  const empire = { play: 'force-3*', deck: 'recon-2 recon-5 tarkin palpatine' };
  expect(scores({ empire, rebels: SEVEN }, false)).toEqual({ pass: [25, 25] });
});

test('an unseen character may be Boba Fett, even while he is really in the reserve', () => {
  const empire = { play: 'force-4*', deck: 'recon-2 recon-5 tarkin palpatine', reserve: 'boba' };
  expect(scores({ empire, rebels: SEVEN }, false)).toEqual({ pass: [25, 75] });
});

test("the opponent's Recon may find their one winning card, or leave them a plain draw", () => {
  const empire = { play: 'recon-3', deck: 'force-2 force-3 recon-2 force-5' };
  expect(scores({ empire, rebels: SEVEN }, false)).toEqual({ pass: [0, 75] });
});

test('a lead is sure against a shown strategy, but not while the opponent may hold Deception', () => {
  const ahead = (secret) =>
    scores({ empire: { ...SEVEN, ...secret }, rebels: { play: 'force-5* force-4*' } }).pass;
  expect(ahead({})).toEqual([100, 100]);
  expect(ahead({ strategyKnownTo: 'empire' })).toEqual([0, 100]);
  expect(ahead({ strategyKnownTo: 'empire', usedStrategies: ['assault', 'deception'] })).toEqual([100, 100]);
});
