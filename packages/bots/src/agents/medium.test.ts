import { chooseQuickMove } from '../index.ts';
import { encodeHand, getMoverOdds } from '../engine/odds.ts';
import { createFirstRound, getInformationState } from '../testing/matches.ts';

const strategies = { empire: 'support', rebels: 'support' };
const chooseRebelsMove = (event, decks, ...moves) =>
  chooseQuickMove(
    getInformationState(createFirstRound({ event, token: 'rebels', strategies, decks }, ...moves), 'rebels')
      .view,
    'rebels',
  );

test('the odds of a last card are those counted by hand', () => {
  // Four below the objective against two below: a 3 or a 4 wins, and a 2 wins with the token.
  const [mine, theirs] = [encodeHand(4, 1, false), encodeHand(2, 0, false)];
  expect(getMoverOdds(mine, theirs, false, false, true)).toBeCloseTo(2 / 5);
  expect(getMoverOdds(mine, theirs, false, true, true)).toBeCloseTo(3 / 5);
  expect(getMoverOdds(mine, theirs, true, true, true)).toBe(1);
});

test('medium discards its way back to the objective', () => {
  const decks = { rebels: ['force-4', 'recon-5', 'diplomacy-2'], empire: ['recon-4', 'recon-3'] };
  const opening = ['play', 'play', 'play', 'play', 'play', 'pass'];
  const use = { type: 'use', card: 'rebels-diplomacy-2' };
  expect(chooseRebelsMove('locate-the-base', decks, ...opening)).toEqual(use);
  expect(chooseRebelsMove('locate-the-base', decks, ...opening, use)).toEqual({
    type: 'choose',
    cards: [use.card],
  });
});

test('medium does not attack an opponent who is over the objective', () => {
  const decks = { rebels: ['military-4', 'force-3'], empire: ['recon-5', 'force-5'] };
  expect(chooseRebelsMove('control-of-endor', decks, 'play', 'play', 'play', 'play')).not.toEqual({
    type: 'use',
    card: 'rebels-military-4',
  });
});

test('medium discards the card that puts the opponent ahead', () => {
  const decks = { rebels: ['military-4', 'recon-3'], empire: ['recon-5', 'recon-4'] };
  expect(chooseRebelsMove('control-of-endor', decks, 'play', 'play', 'play', 'play')).toEqual({
    type: 'use',
    card: 'rebels-military-4',
  });
});
