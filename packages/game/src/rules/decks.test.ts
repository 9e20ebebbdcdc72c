import { createLeadingTable, SEEDS, createTable } from '../testing/table.ts';

describe('K1: discards', () => {
  test('stay face up between rounds', () => {
    const t = createLeadingTable('rebels', { rebels: { discard: ['luke'] } }).passTwice();
    expect(t.getView('spectator').sides.rebels.discard).toEqual(['luke', 'rebels-recon-3']);
  });

  test('stay where they are when the last card of the deck is played', () => {
    const t = createTable({ rebels: { deck: ['luke'] } }).play('rebels');
    expect([t.rebels.deck.length, t.rebels.discard.length]).toEqual([0, 19]);
  });

  test('are shuffled into a new deck when a play needs a card', () => {
    const tables = SEEDS.map((seed) => createTable({ seed, rebels: { deck: [] } }).play('rebels'));
    for (const { rebels } of tables) expect([rebels.deck.length, rebels.discard.length]).toEqual([19, 0]);
    expect(new Set(tables.map((t) => t.rebels.deck.join())).size).toBe(SEEDS.length);
  });
});

describe.each([
  ['Recon', 'empire-recon-2'],
  ['IG-88', 'ig88'],
])('K1: %s needs 2 cards', (_, card) => {
  const searchRebelDeck = (deck: string[]) =>
    createTable({ turn: 'empire', empire: { ready: [card], deck: [] }, rebels: { deck } })
      .use(card)
      .chooseOption('rebels');

  test('so 2 are enough', () => {
    expect(searchRebelDeck(['luke', 'han']).offered).toEqual(['han', 'luke']);
  });

  test('so the discards go under a last card, in the chosen deck only', () => {
    const t = searchRebelDeck(['luke']);
    expect([t.rebels.deck[0], t.rebels.deck.length, t.rebels.discard]).toEqual(['luke', 20, []]);
    expect(t.empire.deck).toEqual([]);
  });

  test('so an empty deck is refilled', () => {
    expect(searchRebelDeck([]).rebels.deck).toHaveLength(20);
  });
});

describe.each([
  ['veers', 'empire'],
  ['jabba', 'empire'],
  ['han', 'rebels'],
])('K1: %s needs 1 card', (card, side) => {
  const useWithDeck = (deck: string[]) =>
    createTable({ turn: side, [side]: { ready: [card], deck } }).use(card);

  test('so an empty deck is refilled', () => {
    expect(useWithDeck([]).getEvents('refilled')).toEqual([{ type: 'refilled', side }]);
  });

  test('so 1 is enough', () => {
    expect(useWithDeck([`${side}-force-2`]).getEvents('refilled')).toEqual([]);
  });
});

test('K1: Han needs no card at capacity', () => {
  const t = createTable({ event: 'control-of-endor', rebels: { ready: ['han', 'luke'], deck: [] } }).use(
    'han',
  );
  expect(t.rebels.deck).toEqual([]);
});

describe('K1: Lando needs his number after his discards', () => {
  const useLando = (seed: string) =>
    createTable({ seed, rebels: { ready: ['lando', 'luke'], deck: ['rebels-force-2'] } }).use('lando');

  test('so what is left of the deck comes first, and he may draw his own discards again', () => {
    const drawn = SEEDS.map((seed) => useLando(seed).choose('lando', 'luke').rebels.ready);
    expect(new Set(drawn.map(([first]) => first))).toEqual(new Set(['rebels-force-2']));
    expect(drawn.some(([, second]) => second === 'luke' || second === 'lando')).toBe(true);
  });

  test('so a deck that holds enough is left alone', () => {
    expect(useLando('ab').choose('luke').getEvents('refilled')).toEqual([]);
  });
});

describe('K2: with reshuffle everyRound', () => {
  const options = { reshuffle: 'everyRound' };

  test('each discard pile is shuffled together with its deck after a round', () => {
    const layout = { options, rebels: { top: ['rebels-force-2'], discard: ['luke'] } };
    const tables = SEEDS.map((seed) => createLeadingTable('rebels', { ...layout, seed }).passTwice());
    for (const { empire, rebels } of tables) {
      expect([empire.deck.length, rebels.deck.length, empire.discard, rebels.discard]).toEqual([
        20,
        20,
        [],
        [],
      ]);
    }
    expect(tables.some((t) => t.rebels.deck.indexOf('luke') < t.rebels.deck.indexOf('rebels-force-2'))).toBe(
      true,
    );
  });

  test('an empty deck is still refilled during a Clash', () => {
    expect(createTable({ options, rebels: { deck: [] } }).play('rebels').rebels.deck).toHaveLength(19);
  });
});
