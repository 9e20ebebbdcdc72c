import type { SideLayout } from '../testing/layout.ts';
import { createTable } from '../testing/table.ts';

/** Uses the character `card`, which is placed first among the Empire's ready cards. */
const useCharacter = (card: string, empire: SideLayout = {}, rebels: SideLayout = {}, event?: string) =>
  createTable({
    event,
    turn: 'empire',
    rebels,
    empire: { ...empire, ready: [card, ...(empire.ready ?? [])] },
  }).use(card);

test.each([
  ['vader', 'empire'],
  ['luke', 'rebels'],
])("Admiral Piett puts %s from a discard pile on top of its owner's deck", (card, side) => {
  const t = useCharacter('piett', { discard: ['vader'] }, { discard: ['luke'] });
  expect(t.offered).toEqual(['luke', 'vader']);
  const { deck } = t.getSide(side);
  expect(t.choose(card).getSide(side)).toMatchObject({ deck: [card, ...deck], discard: [] });
});

describe('Boba Fett', () => {
  const useBoba = () =>
    useCharacter('boba', { ready: ['vader'] }, { ready: ['luke', 'han'], exhausted: ['yoda'] });

  test('discards an opposing card, and may then exhaust a ready card on either side', () => {
    const t = useBoba();
    expect(t.offered).toEqual(['han', 'luke', 'skip', 'yoda']);
    expect(t.choose('luke').offered).toEqual(['han', 'skip', 'vader']);
    expect(t.choose('han').rebels).toMatchObject({ discard: ['luke'], ready: [] });
  });

  test('may stop after the discard', () => {
    expect(useBoba().choose('luke').chooseOption('skip').rebels.ready).toEqual(['han']);
  });

  test('must exhaust if he does not discard', () => {
    const t = useBoba().chooseOption('skip');
    expect(t.offered).toEqual(['han', 'luke', 'vader']);
    expect(t.choose('vader').empire.ready).toEqual([]);
  });

  test('must do the one thing that he can', () => {
    expect(useCharacter('boba', {}, { exhausted: ['luke', 'yoda'] }).offered).toEqual(['luke', 'yoda']);
    expect(useCharacter('boba', { ready: ['vader'] }).empire.ready).toEqual([]);
  });
});

describe('Darth Vader', () => {
  const useVader = () =>
    useCharacter(
      'vader',
      { exhausted: ['empire-force-2'] },
      { ready: ['han'], exhausted: ['luke'], reserve: [] },
    );

  test('discards an exhausted card on either side', () => {
    expect(useVader().offered).toEqual(['empire-force-2', 'luke', 'vader']);
    expect(useVader().choose('empire-force-2').empire.discard).toEqual(['empire-force-2']);
  });

  test("sends a character to its owner's reserve instead", () => {
    expect(useVader().choose('luke').rebels).toMatchObject({ reserve: ['luke'], discard: [], exhausted: [] });
  });

  test('with no other target goes to the reserve himself', () => {
    expect(useCharacter('vader', { reserve: [] }).empire).toMatchObject({ inPlay: [], reserve: ['vader'] });
  });
});

describe('Emperor Palpatine', () => {
  test('makes the opponent discard their strategy face up and pick another, and then it is their turn', () => {
    const t = useCharacter('palpatine', {}, { strategy: 'deception' });
    expect([t.getView('spectator').sides.rebels.usedStrategies, t.waitingFor]).toEqual([
      ['deception'],
      ['rebels'],
    ]);
    t.pick('rebels', 'assault');
    expect([t.getViewersOfEvent('assault'), t.rebels.asked]).toEqual([['rebels'], { kind: 'turn' }]);
  });

  test('leaves a discarded Infiltration without effect', () => {
    const t = useCharacter('palpatine', {}, { strategy: 'infiltration', ready: ['luke'] });
    expect(t.pick('rebels', 'assault').passTwice().waitingFor).toEqual(['empire', 'rebels']);
  });
});

describe('General Veers', () => {
  const rebels = {
    ready: ['rebels-force-3', 'rebels-force-4', 'rebels-force-5', 'luke'],
    exhausted: ['yoda'],
  };

  test('discards your top card, and every opposing card of a lower current value', () => {
    const t = useCharacter('veers', { top: ['empire-recon-4'], ready: ['empire-force-2'] }, rebels);
    expect([t.empire.discard, t.rebels.discard]).toEqual([['empire-recon-4'], ['rebels-force-3', 'yoda']]);
  });

  test('counts a character on top as 6', () => {
    expect(useCharacter('veers', { top: ['vader'] }, rebels).rebels.inPlay.map(({ id }) => id)).toEqual([
      'luke',
    ]);
  });

  test('discards your top card even with no opposing card', () => {
    expect(useCharacter('veers', { top: ['vader'] }).empire.discard).toEqual(['vader']);
  });
});

test('Grand Moff Tarkin makes the opponent lose 2 influence, to the supply', () => {
  const t = useCharacter('tarkin', {}, { influence: 5 });
  expect([t.rebels.influence, t.empire.influence]).toEqual([3, 2]);
});

test.each(['empire', 'rebels'])(
  'IG-88 searches the deck of the %s, discards a card and tops another',
  (side) => {
    const t = useCharacter('ig88');
    expect(t.offered).toEqual(['empire', 'rebels']);
    const [gone, kept] = [`${side}-recon-5`, `${side}-force-2`];
    expect(t.chooseOption(side).offered).toEqual([...t.getSide(side).deck].sort());
    expect(t.choose(gone).offered).not.toContain(gone);
    const { deck, discard } = t.choose(kept).getSide(side);
    expect([deck[0], discard, t.getEvents('shuffled')]).toEqual([kept, [gone], [{ type: 'shuffled', side }]]);
  },
);

describe('Jabba the Hutt', () => {
  const useJabba = (event?: string) =>
    useCharacter('jabba', { ready: ['boba'], top: ['vader'] }, { ready: ['luke'] }, event);

  test('shows your top card, may discard one of yours, and may then play the top card', () => {
    const t = useJabba();
    expect([t.state.choice?.shown, t.offered]).toEqual([['vader'], ['boba', 'jabba', 'skip']]);
    expect(t.choose('jabba').offered).toEqual(['play', 'skip']);
    expect(t.chooseOption('play').empire).toMatchObject({ ready: ['boba', 'vader'], discard: ['jabba'] });
  });

  test('may play without discarding, or do neither', () => {
    expect(useJabba().chooseOption('skip').chooseOption('play').empire.ready).toEqual(['boba', 'vader']);
    expect(useJabba().chooseOption('skip').chooseOption('skip').empire.deck[0]).toBe('vader');
  });

  test('at capacity may play only after a discard (C8)', () => {
    expect(useJabba('control-of-endor').chooseOption('skip').waitingFor).toEqual(['rebels']);
    expect(useJabba('control-of-endor').choose('boba').chooseOption('play').empire.ready).toEqual(['vader']);
  });
});
