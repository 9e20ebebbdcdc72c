import * as game from '@evr/game';
import { generateRandomMatch } from '../testing/matches.ts';
import { getStanding, getDeceptionOutcome } from './standing.ts';
import { getPickedCharacters, findTurningPoint } from './highlights.ts';

/** Event ids by victory points. Each has an objective above 6. */
const EVENT_BY_VP = { 1: 'diplomatic-freedom', 2: 'death-star-plans', 3: 'battle-of-hoth' };

const createRound = (winner, vp, { strategy = 'support', loserTotal = 5 } = {}) => ({
  event: EVENT_BY_VP[vp],
  winner,
  totals: game.mapSides((side) => (side === winner ? 6 : loserTotal)),
  strategies: { empire: 'support', rebels: strategy },
});

describe('the turning point', () => {
  const bluff = { strategy: 'deception' };
  test.each([
    [
      'is the round that took the lead for good',
      [
        createRound('empire', 2),
        createRound('rebels', 2),
        createRound('rebels', 1),
        createRound('rebels', 3),
      ],
      'comeback',
      3,
    ],
    [
      'is not a lead that was lost again',
      [
        createRound('empire', 1),
        createRound('rebels', 2),
        createRound('empire', 2),
        createRound('rebels', 2),
      ],
      'comeback',
      4,
    ],
    [
      'is a Deception before a larger plain win',
      [createRound('rebels', 1, bluff), createRound('rebels', 3)],
      'deception',
      1,
    ],
    [
      'is no Deception when a side went over',
      [createRound('rebels', 2, { ...bluff, loserTotal: 30 })],
      'over',
      1,
    ],
    [
      'is otherwise the latest of the largest wins',
      [createRound('rebels', 3), createRound('rebels', 3), createRound('rebels', 1)],
      'plain',
      2,
    ],
  ])('%s', (_name, rounds, kind, number) => {
    expect(findTurningPoint(rounds, 'rebels')).toEqual({ kind, number, round: rounds[number - 1] });
  });

  test('is missing when the winner was handed the match from behind, or before any round', () => {
    expect(findTurningPoint([createRound('rebels', 1), createRound('empire', 3)], 'rebels')).toBeNull();
    expect(findTurningPoint([], 'rebels')).toBeNull();
  });
});

test('a player stands with the characters that they picked, and a spectator sees some of that side', () => {
  const steps = [...generateRandomMatch(1)];
  const { state } = steps.at(-1);
  const getVisibleEvents = (viewer) =>
    game.eventsFor(
      steps.flatMap(({ events }) => events),
      viewer,
    );
  const { cards } = getVisibleEvents('open').find(
    ({ type, side }) => type === 'charactersPicked' && side === 'empire',
  );
  expect(getPickedCharacters(game.viewFor(state, 'empire'), getVisibleEvents('empire'), 'empire')).toEqual(
    cards,
  );
  const watched = getPickedCharacters(
    game.viewFor(state, 'spectator'),
    getVisibleEvents('spectator'),
    'empire',
  );
  expect(watched.length).toBeGreaterThan(0);
  expect(game.CHARACTERS.empire).toEqual(expect.arrayContaining([...watched]));
});

test('a Deception takes the lead from one side to the other, and steals the round or backfires', () => {
  const decision = {
    reason: 'higher',
    deceived: true,
    result: createRound('rebels', 2, { strategy: 'deception' }),
  };
  const getStandings = (side) =>
    ['assault', 'compare', 'deception', 'award'].map((stage) => getStanding({ stage, decision }, side));
  expect(getStandings('rebels')).toEqual(['open', 'behind', 'ahead', 'won']);
  expect(getStandings('empire')).toEqual(['open', 'ahead', 'behind', 'lost']);
  expect(getDeceptionOutcome(decision)).toBe('stolen');
  expect(
    getDeceptionOutcome({ ...decision, result: createRound('empire', 2, { strategy: 'deception' }) }),
  ).toBe('backfired');
  expect(getDeceptionOutcome({ ...decision, deceived: false })).toBeNull();
});
