import { endEarly, SIDES, viewFor } from '../index.ts';
import { VIEWERS } from '../testing/checks.ts';
import type { Layout } from '../testing/layout.ts';
import { createLeadingTable, createTable, type Table } from '../testing/table.ts';

const getTopCardViewers = (t: Table, side: string) => t.filterViewers((view) => view.sides[side].knownTop);

test.each(VIEWERS)('H1: %s sees the public facts', (viewer) => {
  const t = createTable({
    rebels: { ready: ['luke'], discard: ['han'], influence: 3, vp: 4, used: ['support'], reserve: ['yoda'] },
  });
  expect(t.getView(viewer)).toMatchObject({ event: { id: 'battle-of-hoth' }, balance: 'rebels', rounds: [] });
  expect(t.getView(viewer).sides.rebels).toMatchObject({
    inPlay: [{ id: 'luke', value: 6, exhausted: false }],
    discard: ['han'],
    influence: 3,
    vp: 4,
    deckCount: 21,
    reserveCount: 1,
    usedStrategies: ['support'],
    picked: true,
  });
});

describe('H2', () => {
  test.each(['deckCards', 'reserve', 'strategy'])('only the owner knows their %s', (field) => {
    for (const side of SIDES)
      expect(createTable().filterViewers((view) => view.sides[side][field])).toEqual([side]);
  });

  test('others learn of a choice only its source and who makes it', () => {
    const t = createTable({ rebels: { ready: ['han'] } }).use('han');
    for (const viewer of ['empire', 'spectator']) {
      expect(t.getView(viewer).choice).toEqual({ source: 'han', side: 'rebels' });
    }
    expect(t.getViewersOfEvent('rebels-force-2')).toEqual(['rebels']);
  });

  test("IG-88's search shows the searcher which cards the opposing deck holds", () => {
    const t = createTable({
      turn: 'empire',
      empire: { ready: ['ig88'] },
      rebels: { deck: ['yoda', 'han', 'luke'] },
    });
    expect(t.use('ig88').chooseOption('rebels').getView('empire').choice.shown).toEqual([
      'han',
      'luke',
      'yoda',
    ]);
    expect(t.getViewersOfEvent('yoda')).toEqual(['empire']);
  });
});

describe('H3', () => {
  test('the events ordered by Balance of the Force are known to the winner, until they have come', () => {
    const coming = ['securing-yavin', 'control-of-endor', 'diplomatic-freedom', 'diversion'];
    const t = createLeadingTable('rebels', { event: 'balance-of-the-force', coming }).passTwice();
    t.choose(...coming.slice(0, 3));
    expect(t.getViewersOfEvent('diplomatic-freedom')).toEqual(['rebels']);
    for (const [index, strategy] of ['assault', 'deception'].entries()) {
      expect(t.filterViewers((view) => view.knownEvents.length)).toEqual(['rebels']);
      expect(t.getView('rebels').knownEvents).toEqual(coming.slice(index + 1, 3));
      t.pick('empire', strategy).pick('rebels', strategy);
      t.play(t.state.turn).play(t.state.turn).passTwice();
    }
    expect(t.getView('rebels').knownEvents).toEqual([]);
  });

  test('the card left on top by IG-88 is known to the searcher, and not to its owner', () => {
    const t = createTable({ turn: 'empire', empire: { ready: ['ig88'] }, rebels: { top: ['luke', 'han'] } });
    t.use('ig88').chooseOption('rebels').choose('luke').choose('han');
    expect([getTopCardViewers(t, 'rebels'), t.getView('empire').sides.rebels.knownTop]).toEqual([
      ['empire'],
      'han',
    ]);
  });

  /** The Rebels' Recon has left Vader on top of the Empire's deck, and it is the Empire's turn. */
  const createScoutedTable = (ready: string[], layout: Layout = {}) =>
    createTable({
      ...layout,
      rebels: { ready: ['rebels-recon-2'] },
      empire: { ready, top: ['empire-force-2', 'vader', 'empire-force-3'], ...layout.empire },
    })
      .use('rebels-recon-2')
      .chooseOption('empire')
      .choose('empire-force-2');

  test('the card left on top by Recon is known to the looker, also in the next round', () => {
    const t = createScoutedTable(['boba']);
    expect([t.getView('rebels').sides.empire.knownTop, t.getViewersOfEvent('vader')]).toEqual([
      'vader',
      ['rebels'],
    ]);
    expect(getTopCardViewers(t.passTwice(), 'empire')).toEqual(['rebels']);
  });

  test("Jabba's look adds a knower, and does not make the other forget", () => {
    const t = createScoutedTable(['jabba']).use('jabba').chooseOption('skip').chooseOption('skip');
    expect(getTopCardViewers(t, 'empire')).toEqual(['empire', 'rebels']);
  });

  test('the card that Piett moves is public', () => {
    const t = createScoutedTable(['piett']).use('piett');
    expect(t.getView('spectator').sides.empire.knownTop).toBe('empire-force-2');
    expect(getTopCardViewers(t, 'empire')).toHaveLength(3);
  });

  test.each([
    ['drawn from', () => createScoutedTable([]).play('empire')],
    ['milled by Veers', () => createScoutedTable(['veers']).use('veers')],
    ['searched', () => createScoutedTable(['ig88']).use('ig88').chooseOption('empire')],
    ['shuffled', () => createScoutedTable(['boba'], { options: { reshuffle: 'everyRound' } }).passTwice()],
    [
      'reached by Recon',
      () => createScoutedTable(['empire-recon-2']).use('empire-recon-2').chooseOption('empire'),
    ],
  ])('a known top card is forgotten when the deck is %s', (_, act) => {
    expect(getTopCardViewers(act(), 'empire')).toEqual([]);
  });

  test('and stays forgotten if Recon leaves that same card on top', () => {
    const t = createScoutedTable(['empire-recon-2'])
      .use('empire-recon-2')
      .chooseOption('empire')
      .choose('empire-force-3');
    expect([t.empire.deck[0], getTopCardViewers(t, 'empire')]).toEqual(['vader', ['empire']]);
  });
});

test.each(VIEWERS)('H4: %s learns nothing of the seed, or of the order of decks and events', (viewer) => {
  const createView = (seed: string, top: string[], coming: string[]) =>
    createTable({ seed, coming, rebels: { ready: ['han'], top } })
      .use('han')
      .getView(viewer);
  expect(createView('01', ['luke', 'yoda'], ['diversion', 'securing-yavin'])).toEqual(
    createView('02', ['yoda', 'luke'], ['securing-yavin', 'diversion']),
  );
});

describe('H5', () => {
  test('a spectator knows the public facts only', () => {
    for (const side of Object.values(createTable().getView('spectator').sides)) {
      expect(side).toMatchObject({ deckCards: null, knownTop: null, reserve: null, strategy: null });
    }
  });

  test.each(VIEWERS)('once the match has ended, %s sees everything', (viewer) => {
    const { state } = endEarly(createTable().state, { winner: 'empire', reason: 'resign' });
    const { deck, reserve, strategy } = state.sides.rebels;
    const view = viewFor(state, viewer);
    expect(view.sides.rebels).toMatchObject({
      deckCards: [...deck].sort(),
      knownTop: deck[0],
      reserve,
      strategy,
    });
    expect(view.knownEvents).toEqual(state.eventDeck);
  });
});
