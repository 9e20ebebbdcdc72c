import {
  CARDS,
  CHARACTERS,
  DEFAULT_OPTIONS,
  EVENT_IDS,
  REGULARS,
  SIDES,
  getInfluenceSupply,
} from '../index.ts';
import { createSetupTable, SEEDS } from '../testing/table.ts';

const EMPIRE = ['vader', 'boba', 'jabba', 'tarkin'];
const REBELS = ['luke', 'leia', 'han', 'yoda'];

const createDealtMatch = (seed?: string, entropy?: string) =>
  createSetupTable(seed)
    .move('empire', { type: 'characters', cards: EMPIRE }, entropy)
    .move('rebels', { type: 'characters', cards: REBELS });

test('the default match is to 7 points, and reshuffles when a deck is empty', () => {
  expect(DEFAULT_OPTIONS).toEqual({ targetVp: 7, reshuffle: 'whenEmpty' });
});

test.each(SIDES)('the %s have four kinds in the values 2 to 5, and eight characters', (side) => {
  const cards = CARDS.filter((card) => card.side === side);
  for (const kind of ['military', 'diplomacy', 'recon', 'force']) {
    const ofKind = cards.filter((card) => card.kind === kind);
    expect(ofKind).toEqual(
      [2, 3, 4, 5].map((value) => ({ id: `${side}-${kind}-${value}`, side, kind, value })),
    );
  }
  expect(cards).toHaveLength(24);
  expect(CHARACTERS[side].join(' ')).toBe(
    side === 'empire'
      ? 'boba ig88 jabba palpatine piett tarkin vader veers'
      : 'chewbacca droids han lando leia luke obiwan yoda',
  );
});

describe('S1: picking characters', () => {
  test('both pick at once, among all 70 sets of four', () => {
    const t = createSetupTable();
    expect(t.waitingFor).toEqual(['empire', 'rebels']);
    for (const side of SIDES)
      expect(new Set(t.getLegalMoves(side).map((move) => JSON.stringify(move))).size).toBe(70);
  });

  test.each([
    ['three', ['luke', 'leia', 'han']],
    ['five', [...REBELS, 'lando']],
    ['one twice', ['luke', 'luke', 'leia', 'han']],
    ["the opponent's", ['vader', 'luke', 'leia', 'han']],
    ['a regular card', ['rebels-force-2', 'luke', 'leia', 'han']],
  ])('a pick of %s is rejected', (_, cards) => {
    expect(createSetupTable().isLegal('rebels', { type: 'characters', cards })).toBe(false);
  });

  test('a pick is secret and final', () => {
    const t = createSetupTable().move('rebels', { type: 'characters', cards: REBELS });
    expect(t.getViewersOfEvent('luke')).toEqual(['rebels']);
    expect(t.getView('empire').sides.rebels).toMatchObject({ picked: true, deckCards: null, reserve: null });
    expect(t.getLegalMoves('rebels')).toEqual([]);
  });

  test('the four join the 16 regular cards, and the others are the reserve', () => {
    const t = createDealtMatch();
    expect([...t.rebels.deck].sort()).toEqual([...REGULARS.rebels, ...REBELS].sort());
    expect(t.rebels.reserve).toEqual(['chewbacca', 'droids', 'lando', 'obiwan']);
    expect(t.empire.reserve).toEqual(['ig88', 'palpatine', 'piett', 'veers']);
  });

  test('each deck is shuffled', () => {
    const matches = SEEDS.map((seed) => createDealtMatch(seed));
    for (const side of SIDES) expect(new Set(matches.map((t) => t.getSide(side).deck.join())).size).toBe(40);
  });

  test("a player's entropy changes the deal, and the order of the picks does not", () => {
    expect(createDealtMatch('ab', '01').rebels.deck).not.toEqual(createDealtMatch('ab').rebels.deck);
    const reversed = createSetupTable('ab')
      .move('rebels', { type: 'characters', cards: [...REBELS].reverse() })
      .move('empire', { type: 'characters', cards: EMPIRE }, '01');
    expect(reversed.state).toEqual(createDealtMatch('ab', '01').state);
  });
});

test('S2: the 24 events are shuffled, and each side has 2 of the 16 influence and 5 strategies', () => {
  const t = createDealtMatch();
  expect([t.state.event?.id, ...t.state.eventDeck].sort()).toEqual(EVENT_IDS);
  expect(createDealtMatch('cd').state.eventDeck).not.toEqual(t.state.eventDeck);
  expect([t.empire.influence, t.rebels.influence, getInfluenceSupply(t.state)]).toEqual([2, 2, 12]);
  for (const side of SIDES) expect(t.getLegalMoves(side)).toHaveLength(5);
});

test('S3: a coin toss gives out the balance token', () => {
  expect(new Set(SEEDS.map((seed) => createDealtMatch(seed).state.balance))).toEqual(new Set(SIDES));
});
