import { isCharacter, getOpponent, createSeededRandom, getCardValue, viewFor } from '@evr/game';
import { createFirstRound, generatePositions, getInformationState } from '../testing/matches.ts';
import { getBundledModel } from '../network/bundled-model.ts';
import { HARD_INFERENCE } from '../agents/hard.ts';
import { createDeterminizer } from './determinizer.ts';
import { syncTracker } from './sync-tracker.ts';

const strategies = { empire: 'support', rebels: 'support' };

function sampleStates(position, count = 200) {
  const information = { ...getInformationState(position, 'rebels'), budget: { work: 0 } };
  const determinize = createDeterminizer(
    information,
    syncTracker(getBundledModel(), information, HARD_INFERENCE),
  );
  const random = createSeededRandom(1);
  return Array.from({ length: count }, () => determinize(random));
}

const getFrequency = (position, ...expected) =>
  sampleStates(position).filter(({ sides }) => expected.includes(sides.empire.strategy)).length / 200;

const createYavin = (empire, ...moves) =>
  createFirstRound(
    {
      event: 'battle-of-yavin',
      token: 'empire',
      strategies,
      decks: { empire, rebels: ['recon-4', 'force-4', 'recon-2'] },
    },
    ...moves,
  );

test('an opponent who stops far below the objective is suspected of Deception', () => {
  const position = createYavin(['diplomacy-2'], 'play', 'play', 'pass', 'play', 'pass');
  expect(getFrequency(position, 'deception')).toBeGreaterThan(0.6);
});

test('one who climbs to the objective is suspected of it and of Direct Assault less than a uniform 40%', () => {
  const position = createYavin(
    ['force-5', 'recon-5', 'force-4'],
    'play',
    'play',
    'play',
    'play',
    'play',
    'play',
    'pass',
  );
  expect(getFrequency(position, 'deception', 'assault')).toBeLessThan(0.25);
});

test('the history tells who knows each secret, and only strategies that are left are sampled', () => {
  let exposed = 0;
  for (const position of [1, 2, 3, 4].flatMap((seed) => [...generatePositions(seed)])) {
    const { state, side } = position;
    if (state.phase !== 'clash') continue;
    const { view, history } = getInformationState(position, side);
    const sampled = createDeterminizer({ view, side, history })(createSeededRandom(1));
    const them = getOpponent(side);
    const known = ({ sides }) => [them, 'both', 'all'].includes(sides[side].strategyKnownTo);
    expect(viewFor(sampled, side)).toEqual(view);
    expect(sampled.sides[them].usedStrategies).not.toContain(sampled.sides[them].strategy);
    expect([sampled.sides[side].topKnownTo, sampled.sides[them].topKnownTo]).toEqual([
      state.sides[side].topKnownTo,
      state.sides[them].topKnownTo,
    ]);
    expect(known(sampled)).toBe(known(state));
    exposed += Number(known(state));
  }
  expect(exposed).toBeGreaterThan(0);
});

test('characters that were seen are sampled into the deck after a reshuffle', () => {
  const match = [...generatePositions(2, { targetVp: 7, reshuffle: 'everyRound' })];
  const position = match.findLast(
    ({ state, events }) => state.phase === 'planning' && !events.some(({ type }) => type === 'retired'),
  );
  const seen = position.events.filter(
    ({ type, side, card }) => type === 'played' && side === 'empire' && isCharacter(card),
  );
  expect(seen.length).toBeGreaterThan(0);
  for (const { sides } of sampleStates(position, 20))
    expect(sides.empire.deck).toEqual(expect.arrayContaining(seen.map(({ card }) => card)));
});

test('a card that IG-88 has put on top of its deck fits less often than a uniform one', () => {
  const position = createFirstRound(
    {
      event: 'tatooine-escape',
      token: 'rebels',
      strategies,
      decks: { rebels: ['force-4', 'recon-4'], empire: ['ig88', 'force-3'] },
    },
    'play',
    'play',
    'play',
    { type: 'use', card: 'ig88' },
    { type: 'choose', option: 'rebels' },
    { type: 'choose', cards: ['luke'] },
    { type: 'choose', cards: ['rebels-recon-5'] },
  );
  const fitting = sampleStates(position, 1000).filter(({ sides }) => getCardValue(sides.rebels.deck[0]) <= 3);
  // With a uniform top card, 8 of 17 (47%) would fit.
  expect(fitting.length / 1000).toBeLessThan(0.36);
});
