import { CARDS, EVENT_CARDS, getEventCard, SIDES, getOpponent } from '../index.ts';
import { createBothOverTable, createLeadingTable, createTable } from '../testing/table.ts';

/** Objective, capacity and VP, as the rules give them. */
const EVENTS = {
  'death-star-plans': [13, 3, 2],
  'echo-base-attack': [9, 3, 2],
  'balance-of-the-force': [7, 5, 1],
  'battle-of-endor': [17, 5, 3],
  'battle-of-hoth': [17, 5, 3],
  'battle-of-yavin': [15, 4, 3],
  'control-of-endor': [9, 2, 1],
  diversion: [5, 2, 1],
  'shield-generator': [8, 2, 2],
  'diplomatic-freedom': [11, 3, 1],
  'display-of-power': [10, 4, 3],
  'cloud-city-duel': [21, 6, 3],
  'tatooine-escape': [11, 3, 1],
  'echo-base-evacuation': [15, 4, 2],
  'fall-of-a-hero': [9, 3, 1],
  'heart-of-the-empire': [13, 4, 1],
  'locate-the-base': [9, 5, 1],
  'desperate-hour': [13, 4, 1],
  'hutt-negotiation': [13, 3, 3],
  'cloud-city-occupation': [5, 2, 2],
  'rebel-uprising': [19, 6, 1],
  'cloud-city-rescue': [7, 3, 1],
  'securing-yavin': [9, 2, 1],
  'ultimate-power': [7, 3, 2],
};

test('there are 24 events, worth 42 VP, each with an influence reward of 3 minus its VP', () => {
  const numbers = EVENT_CARDS.map(({ id, objective, capacity, vp }) => [id, [objective, capacity, vp]]);
  expect([numbers.length, Object.fromEntries(numbers)]).toEqual([24, EVENTS]);
  expect(EVENT_CARDS.reduce((sum, { vp }) => sum + vp, 0)).toBe(42);
  for (const [event, [, , vp]] of Object.entries(EVENTS)) {
    expect(createLeadingTable('rebels', { event }).passTwice().rebels).toMatchObject({
      vp,
      influence: 2 + 3 - vp,
    });
  }
});

test('five events have a ban', () => {
  const banning = EVENT_CARDS.filter(({ bans }) => CARDS.some(({ id }) => bans?.(id)));
  expect(
    banning
      .map(({ id }) => id)
      .sort()
      .join(' '),
  ).toBe('battle-of-endor cloud-city-duel desperate-hour echo-base-attack echo-base-evacuation');
});

test('a banned card keeps its value, and other powers still reach it', () => {
  const t = createTable({
    event: 'cloud-city-duel',
    rebels: { ready: ['rebels-force-2'] },
    empire: { ready: ['boba'] },
  });
  expect([t.empire.total, t.use('rebels-force-2').empire.total]).toEqual([6, 1]);
});

test.each([
  ...['echo-base-attack', 'battle-of-endor', 'cloud-city-duel', 'echo-base-evacuation', 'desperate-hour'],
  ...['battle-of-hoth', 'battle-of-yavin', 'control-of-endor', 'diplomatic-freedom', 'tatooine-escape'],
  ...['heart-of-the-empire', 'cloud-city-rescue', 'securing-yavin'],
])('%s has no after-effect', (event) => {
  const t = createLeadingTable('rebels', { event }).passTwice().pick('empire', 'assault');
  expect([t.waitingFor, t.empire.influence, t.rebels.usedStrategies]).toEqual([
    ['rebels'],
    4,
    ['bureaucracy'],
  ]);
  expect(t.getViewersOfEvent('assault')).toEqual(['empire']);
});

test.each(Object.keys(EVENTS))('D8: a drawn %s has no effect', (event) => {
  const getValueFiveCards = (side: string) => ['military', 'diplomacy'].map((kind) => `${side}-${kind}-5`);
  const t = createBothOverTable({
    event,
    empire: { exhausted: getValueFiveCards('empire') },
    rebels: { exhausted: getValueFiveCards('rebels') },
  });
  expect(t.empire.total).toBeGreaterThan(getEventCard(event).objective);
  expect(t.passTwice().state.phase).toBe('planning');
  for (const side of SIDES) {
    expect(t.getSide(side)).toMatchObject({ influence: 2, usedStrategies: ['bureaucracy'], picked: false });
  }
});

describe.each(SIDES)('won by the %s', (winner) => {
  const loser = getOpponent(winner);
  const createWonRound = (event: string, layout = {}) =>
    createLeadingTable(winner, { event, ...layout }).passTwice();

  test.each(['death-star-plans', 'shield-generator'])('%s costs the loser 2 influence', (event) => {
    const t = createWonRound(event, { [loser]: { influence: 5, strategy: 'infiltration' } });
    expect([t.getSide(loser).influence, t.getSide(winner).influence]).toEqual([3, 3]);
  });

  describe('Balance of the Force', () => {
    const coming = ['diversion', 'battle-of-yavin', 'battle-of-hoth', 'securing-yavin'];

    test('lets the winner order the top 3 events', () => {
      const t = createWonRound('balance-of-the-force', { coming });
      expect([t.waitingFor, new Set(t.offered).size]).toEqual([[winner], 6]);
      t.choose('battle-of-hoth', 'diversion', 'battle-of-yavin');
      expect([t.state.event?.id, ...t.state.eventDeck]).toEqual([coming[2], coming[0], coming[1], coming[3]]);
    });

    test('or all that are left', () => {
      expect(createWonRound('balance-of-the-force', { coming: coming.slice(0, 2) }).offered).toHaveLength(2);
      expect(createWonRound('balance-of-the-force', { coming: ['diversion'] }).state.event?.id).toBe(
        'diversion',
      );
      expect(createWonRound('balance-of-the-force', { coming: [] }).state.result).toEqual({
        winner,
        reason: 'events',
      });
    });
  });

  describe('Display of Power', () => {
    test("lets the winner discard a strategy from the loser's hand", () => {
      const t = createWonRound('display-of-power', { [loser]: { used: ['assault'] } });
      expect([t.waitingFor, t.offered]).toEqual([[winner], ['deception', 'infiltration', 'support']]);
      expect(
        t
          .choose('deception')
          .getLegalMoves(loser)
          .map((move) => move.strategy),
      ).toEqual(['infiltration', 'support']);
    });

    test.each([
      ['takes the last one', ['assault', 'deception', 'support'], 3],
      ['does nothing to an empty hand', ['assault', 'deception', 'support', 'infiltration'], 2],
    ])('%s, and then all five come back', (_, used, discards) => {
      const t = createWonRound('display-of-power', { [loser]: { used } });
      expect([t.getEvents('strategyDiscarded').length, t.getLegalMoves(loser).length]).toEqual([discards, 5]);
    });
  });

  describe.each([
    ['fall-of-a-hero', loser],
    ['hutt-negotiation', winner],
  ])('E1: %s makes the %s move a character to the reserve', (event, side) => {
    const all = CARDS.filter((card) => card.side === side && card.kind === 'character').map(({ id }) => id);
    const [discarded, inDeck, ...reserve] = all;
    const createRetireChoice = () =>
      createWonRound(event, { [side]: { discard: [discarded], top: [inDeck], reserve } });

    test('from the discard pile, openly', () => {
      const t = createRetireChoice();
      expect([t.waitingFor, t.offered]).toEqual([[side], [discarded, inDeck].sort()]);
      expect(t.choose(discarded).getSide(side).reserve).toContain(discarded);
      expect([t.getViewersOfEvent(discarded).length, t.getEvents('shuffled')]).toEqual([3, []]);
    });

    test('from the deck, unseen, and the deck is shuffled', () => {
      const t = createRetireChoice().choose(inDeck);
      expect(t.getSide(side).reserve).toContain(inDeck);
      expect([t.getViewersOfEvent(inDeck), t.getEvents('shuffled')]).toEqual([
        [side],
        [{ type: 'shuffled', side }],
      ]);
    });

    test('even one that was just in play', () => {
      const ready = [`${side}-recon-${side === winner ? 3 : 2}`];
      const other = {
        [getOpponent(side)]: { ready: [`${getOpponent(side)}-force-${side === winner ? 2 : 5}`] },
      };
      expect(createWonRound(event, { ...other, [side]: { ready, exhausted: [inDeck] } }).offered).toContain(
        inDeck,
      );
    });

    test('unless there is none', () => {
      const t = createWonRound(event, { [side]: { reserve: all } });
      expect([t.state.phase, t.getEvents('shuffled')]).toEqual(['planning', []]);
    });
  });

  test.each(['cloud-city-occupation', 'rebel-uprising'])('%s lets the winner recruit, unseen', (event) => {
    const t = createWonRound(event);
    const [card] = t.getSide(winner).reserve;
    expect([t.waitingFor, t.offered]).toEqual([[winner], [...t.getSide(winner).reserve, 'skip'].sort()]);
    expect(t.choose(card).getSide(winner).deck).toContain(card);
    expect([t.getViewersOfEvent(card), t.getEvents('shuffled').length]).toEqual([[winner], 1]);
    expect(createWonRound(event).chooseOption('skip').getSide(winner).reserve).toHaveLength(4);
    expect(createWonRound(event, { [winner]: { reserve: [] } }).state.phase).toBe('planning');
  });

  test("Ultimate Power gives the winner back all strategies, this round's too", () => {
    const t = createWonRound('ultimate-power', {
      [winner]: { used: ['assault'] },
      [loser]: { used: ['assault'] },
    });
    expect([t.getLegalMoves(winner).length, t.getLegalMoves(loser).length]).toEqual([5, 3]);
  });
});
