import type { SideLayout } from '../testing/layout.ts';
import { createTable } from '../testing/table.ts';

/** Uses the character `card`, which is placed first among the Rebels' ready cards. */
const useCharacter = (card: string, rebels: SideLayout = {}, empire: SideLayout = {}, event?: string) =>
  createTable({ event, empire, rebels: { ...rebels, ready: [card, ...(rebels.ready ?? [])] } }).use(card);

const CAPACITY_2 = 'control-of-endor';

describe('Chewbacca', () => {
  const useChewbacca = () =>
    useCharacter(
      'chewbacca',
      { ready: ['luke'] },
      { ready: ['boba', 'jabba', 'vader'], exhausted: ['veers'] },
    );

  test("exhausts up to 2 of the opponent's ready cards", () => {
    const t = useChewbacca();
    expect(t.offered).toEqual(['boba', 'boba jabba', 'boba vader', 'jabba', 'jabba vader', 'skip', 'vader']);
    expect(t.choose('vader', 'boba').empire.ready).toEqual(['jabba']);
  });

  test('may exhaust none', () => expect(useChewbacca().chooseOption('skip').empire.ready).toHaveLength(3));
});

test('Han Solo puts any card of the deck into play, ready, and shuffles the deck', () => {
  const t = useCharacter('han', { deck: ['yoda', 'rebels-force-2', 'luke'] });
  expect(t.offered).toEqual(['luke', 'rebels-force-2', 'yoda']);
  expect(t.choose('luke').rebels.ready).toEqual(['luke']);
  expect(t.getEvents('shuffled')).toEqual([{ type: 'shuffled', side: 'rebels' }]);
});

describe('Lando Calrissian', () => {
  const useLando = () =>
    useCharacter('lando', { ready: ['luke'], top: ['han', 'yoda'] }, { ready: ['vader'] }, CAPACITY_2);

  test('discards any of your cards, himself too, and plays as many, even at capacity', () => {
    expect(useLando().offered).toEqual(['lando', 'lando luke', 'luke', 'skip']);
    expect(useLando().choose('luke').rebels).toMatchObject({ ready: ['han'], exhausted: ['lando'] });
    expect(useLando().choose('lando', 'luke').rebels).toMatchObject({
      ready: ['han', 'yoda'],
      discard: ['lando', 'luke'],
    });
  });

  test('may discard none', () => {
    expect(useLando().chooseOption('skip').rebels).toMatchObject({ ready: ['luke'], discard: [] });
  });
});

describe('Leia Organa', () => {
  const useLeia = (event?: string) =>
    useCharacter('leia', { ready: ['han'], reserve: ['luke', 'yoda'] }, {}, event);

  test('puts a reserve character into play, ready', () => {
    expect(useLeia().offered).toEqual(['luke play', 'luke shuffle', 'yoda play', 'yoda shuffle']);
    expect(useLeia().chooseOption('play', 'luke').rebels).toMatchObject({
      ready: ['han', 'luke'],
      reserve: ['yoda'],
    });
  });

  test('or shuffles it into the deck, unseen', () => {
    const t = useLeia().chooseOption('shuffle', 'luke');
    expect(t.rebels.deck).toContain('luke');
    expect([t.getViewersOfEvent('luke'), t.getEvents('shuffled').length]).toEqual([['rebels'], 1]);
  });

  test('at capacity can only shuffle', () => {
    expect(useLeia(CAPACITY_2).offered).toEqual(['luke shuffle', 'yoda shuffle']);
  });
});

describe('Luke Skywalker', () => {
  test("discards one of your cards, one of the opponent's, or one of each", () => {
    const t = useCharacter('luke', { ready: ['han'] }, { exhausted: ['vader'] });
    expect(t.offered).toEqual(['han', 'han vader', 'luke', 'luke vader', 'vader']);
    t.choose('vader', 'han');
    expect([t.rebels.discard, t.empire.discard]).toEqual([['han'], ['vader']]);
  });

  test('with no other target discards himself', () =>
    expect(useCharacter('luke').rebels.discard).toEqual(['luke']));
});

test('Obi-Wan Kenobi puts a card from your own discard pile into play, ready', () => {
  const t = useCharacter('obiwan', { discard: ['luke', 'rebels-force-2'] }, { discard: ['vader'] });
  expect(t.offered).toEqual(['luke', 'rebels-force-2']);
  expect(t.choose('luke').rebels).toMatchObject({ ready: ['luke'], discard: ['rebels-force-2'] });
});

test('R2-D2 and C-3PO discard your strategy face up, and you pick another', () => {
  const t = useCharacter('droids', { strategy: 'deception' });
  expect(t.getView('spectator').sides.rebels.usedStrategies).toEqual(['deception']);
  expect(t.isLegal('rebels', { type: 'strategy', side: 'rebels', strategy: 'deception' })).toBe(false);
  expect([t.pick('rebels', 'assault').rebels.strategy, t.waitingFor]).toEqual(['assault', ['empire']]);
});

test('Yoda gains 1 influence', () => expect(useCharacter('yoda').rebels.influence).toBe(3));
