import { SIDES, type Strategy } from '../index.ts';
import type { Layout } from '../testing/layout.ts';
import { createBothOverTable, createLeadingTable, createTable } from '../testing/table.ts';

const VALUES = { 5: [5], 7: [5, 2], 8: [5, 3], 9: [5, 4], 10: [5, 3, 2] };

/** A round with objective 9 and 1 VP, decided from each side's total and strategy. The Rebels hold the token. */
function createDecidedRound(empire: [number, Strategy?], rebels: [number, Strategy?], layout: Layout = {}) {
  const createSideLayout = (side: string, [total, strategy]: [number, Strategy?]) => ({
    ready: VALUES[total].map((value: number) => `${side}-force-${value}`),
    strategy,
    ...layout[side],
  });
  const sides = { empire: createSideLayout('empire', empire), rebels: createSideLayout('rebels', rebels) };
  return createTable({ event: 'locate-the-base', ...layout, ...sides }).passTwice();
}

const getRoundWinner = (...round: Parameters<typeof createDecidedRound>) =>
  createDecidedRound(...round).lastRound?.winner;

describe('D1', () => {
  test('both strategies are shown to all', () => {
    const t = createDecidedRound([5, 'assault'], [8, 'infiltration']);
    for (const id of ['assault', 'infiltration']) expect(t.getViewersOfEvent(id)).toHaveLength(3);
  });

  test('a strategy takes effect even if its owner is over', () => {
    expect(createDecidedRound([10, 'bureaucracy'], [5]).empire.influence).toBe(4);
    expect(createDecidedRound([10, 'support'], [5]).state.choice).toMatchObject({
      source: 'support',
      side: 'empire',
    });
    expect(createDecidedRound([10, 'assault'], [5]).lastRound?.totals.empire).toBe(12);
  });
});

describe('D2: Direct Assault', () => {
  test("adds 2 to its owner's total", () => {
    const { lastRound } = createDecidedRound([7, 'assault'], [8]);
    expect(lastRound).toMatchObject({ winner: 'empire', totals: { empire: 9, rebels: 8 } });
  });

  test('can push its owner over', () => expect(getRoundWinner([5], [8, 'assault'])).toBe('empire'));

  test('is not counted before Dominance', () => {
    const t = createLeadingTable('rebels', { rebels: { strategy: 'assault' } });
    expect(t.getView('rebels').sides.rebels.total).toBe(3);
  });
});

describe('D3', () => {
  test('the higher total wins, and the objective itself is not over', () => {
    expect([getRoundWinner([9], [8]), getRoundWinner([8], [9])]).toEqual(['empire', 'rebels']);
  });

  test('if one is over, the other wins', () => {
    expect([getRoundWinner([5], [10]), getRoundWinner([10], [5])]).toEqual(['empire', 'rebels']);
  });

  test.each(SIDES)('a tie goes to the holder of the token (%s)', (balance) => {
    expect(getRoundWinner([8], [8], { balance })).toBe(balance);
  });

  test('if both are over it is a draw, and the event is gone', () => {
    const t = createDecidedRound([10], [10]);
    expect(t.lastRound?.winner).toBeNull();
    for (const side of SIDES) expect(t.getSide(side)).toMatchObject({ vp: 0, influence: 2 });
    expect([t.state.event?.id, ...t.state.eventDeck]).not.toContain('locate-the-base');
  });

  test('the reason is told', () => {
    const rounds = [
      createDecidedRound([9], [8]),
      createDecidedRound([8], [8]),
      createDecidedRound([10], [8]),
      createDecidedRound([10], [10]),
    ];
    expect(rounds.map((t) => t.getEvents('roundDecided')[0].reason)).toEqual([
      'higher',
      'tie',
      'over',
      'bothOver',
    ]);
  });
});

describe('D4: Deception', () => {
  test('lets the lower total win, whoever showed it', () => {
    expect([getRoundWinner([5, 'deception'], [8]), getRoundWinner([5], [8, 'deception'])]).toEqual([
      'empire',
      'empire',
    ]);
  });

  test('reverses a tie', () => expect(getRoundWinner([8, 'deception'], [8])).toBe('empire'));

  test('twice reverses once', () =>
    expect(getRoundWinner([5, 'deception'], [8, 'deception'])).toBe('empire'));

  test('counts Direct Assault first', () => {
    expect(getRoundWinner([7, 'assault'], [8, 'deception'])).toBe('rebels');
    expect(getRoundWinner([8, 'assault'], [5, 'deception'])).toBe('rebels');
  });

  test('does nothing when somebody is over', () => {
    expect(getRoundWinner([10, 'deception'], [5])).toBe('rebels');
    expect(getRoundWinner([10], [5, 'deception'])).toBe('rebels');
    expect(getRoundWinner([10], [10, 'deception'])).toBeNull();
  });
});

describe('D5', () => {
  test("the winner takes the event's VP and influence", () => {
    expect(createDecidedRound([9], [8]).empire).toMatchObject({ vp: 1, influence: 4 });
  });

  test.each([
    [7, 3, false],
    [7, 4, true],
    [7, 6, true],
    [5, 1, false],
    [5, 2, true],
  ])('in a match to %i, 3 VP on top of %i end it: %s', (targetVp, vp, ends) => {
    const t = createLeadingTable('empire', { options: { targetVp }, empire: { vp } }).passTwice();
    expect(t.state.result).toEqual(ends ? { winner: 'empire', reason: 'points' } : null);
  });

  test('the match ends with the cards on the table, before any other strategy or effect', () => {
    const t = createLeadingTable('empire', {
      event: 'death-star-plans',
      empire: { vp: 6, strategy: 'support' },
    }).passTwice();
    expect(t.state).toMatchObject({ phase: 'over', choice: null });
    expect(t.rebels).toMatchObject({ ready: ['rebels-recon-2'], influence: 2 });
    expect([t.empire.influence, t.waitingFor, t.getLegalMoves('empire')]).toEqual([3, [], []]);
  });
});

describe('D6', () => {
  test.each([SIDES, [...SIDES].reverse()])("the holder's strategy (%s) resolves first", (holder, other) => {
    const t = createDecidedRound([9, 'support'], [8, 'support'], { balance: holder });
    expect(t.waitingFor).toEqual([holder]);
    expect(t.chooseOption('skip').waitingFor).toEqual([other]);
    expect(t.chooseOption('skip').state.phase).toBe('planning');
  });

  test("the other's Bureaucracy waits for the holder's Support", () => {
    const t = createDecidedRound([8, 'bureaucracy'], [9, 'support']);
    expect([t.empire.influence, t.chooseOption('skip').empire.influence]).toEqual([2, 4]);
  });

  test('Bureaucracy gains 2 on a loss, and nothing on a win or a draw', () => {
    const { empire, rebels } = createLeadingTable('rebels').passTwice();
    expect([empire.influence, rebels.influence, createDecidedRound([10], [10]).empire.influence]).toEqual([
      4, 2, 2,
    ]);
  });

  test('Bureaucracy pays for a round that Deception took away', () => {
    expect(createDecidedRound([9, 'bureaucracy'], [5, 'deception']).empire.influence).toBe(4);
  });

  test('Infiltration works after a win, a loss and a draw', () => {
    for (const [own, other] of [
      [9, 8],
      [8, 9],
      [10, 10],
    ]) {
      const t = createDecidedRound([own, 'infiltration'], [other], { event: 'securing-yavin' });
      expect([t.waitingFor, t.empire.asked]).toEqual([['empire'], { kind: 'strategy', side: 'rebels' }]);
    }
  });

  test('Support may shuffle a reserve character into the deck, unseen', () => {
    const t = createDecidedRound([9], [8, 'support'], { rebels: { reserve: ['luke', 'yoda'] } });
    expect(t.offered).toEqual(['luke', 'skip', 'yoda']);
    expect([t.choose('luke').rebels.reserve, t.getViewersOfEvent('luke')]).toEqual([['yoda'], ['rebels']]);
    expect(t.rebels.deck).toContain('luke');
    expect(t.getEvents('shuffled')).toEqual([{ type: 'shuffled', side: 'rebels' }]);
  });

  test('Support that is declined, or finds no reserve, shuffles nothing', () => {
    expect(createDecidedRound([9], [8, 'support']).chooseOption('skip').getEvents('shuffled')).toEqual([]);
    const t = createDecidedRound([9], [8, 'support'], { rebels: { reserve: [] } });
    expect([t.state.phase, t.getEvents('shuffled')]).toEqual(['planning', []]);
  });
});

test('D7: all cards in play and both strategies are discarded', () => {
  const t = createLeadingTable('rebels', {
    rebels: { exhausted: ['luke'], strategy: 'assault' },
  }).passTwice();
  expect(t.rebels).toMatchObject({
    inPlay: [],
    discard: ['rebels-recon-3', 'luke'],
    usedStrategies: ['assault'],
  });
  expect(t.empire).toMatchObject({
    inPlay: [],
    discard: ['empire-recon-2'],
    usedStrategies: ['bureaucracy'],
  });
});

describe('D8: the after-effect', () => {
  test('comes after Bureaucracy', () => {
    const t = createLeadingTable('rebels', {
      event: 'death-star-plans',
      empire: { influence: 0 },
    }).passTwice();
    expect(t.empire.influence).toBe(0);
  });

  test('comes before K2, which also follows a draw', () => {
    const layout = { event: 'fall-of-a-hero', options: { reshuffle: 'everyRound' } };
    const t = createLeadingTable('rebels', layout).passTwice();
    expect(t.empire.discard).toEqual(['empire-recon-2']);
    expect(t.choose(t.offered[0]).empire.discard).toEqual([]);
    expect(createBothOverTable(layout).passTwice().empire.discard).toEqual([]);
  });
});

describe.each(SIDES)('D9: a token held by the %s', (balance) => {
  test('goes to the side with fewer VP, even if it won the round', () => {
    expect(createDecidedRound([9], [8], { balance, rebels: { vp: 3 } }).state.balance).toBe('empire');
    expect(createDecidedRound([10], [10], { balance, empire: { vp: 1 } }).state.balance).toBe('rebels');
  });

  test("goes to the round's loser when the VP are level", () => {
    expect(createDecidedRound([9], [8], { balance, rebels: { vp: 1 } }).state.balance).toBe('rebels');
  });

  test('stays when they are level after a draw', () => {
    expect(createDecidedRound([10], [10], { balance }).state.balance).toBe(balance);
  });
});

describe('D10: after the 24th round', () => {
  test('the higher VP wins', () => {
    const t = createDecidedRound([9], [8], { coming: [], rebels: { vp: 2 } });
    expect([t.state.round, t.state.result]).toEqual([24, { winner: 'rebels', reason: 'events' }]);
  });

  test('level VP go to the holder of the token after D9', () => {
    expect(createDecidedRound([8], [9], { coming: [], empire: { vp: 1 } }).state.result?.winner).toBe(
      'empire',
    );
    expect(createDecidedRound([10], [10], { coming: [] }).state.result?.winner).toBe('rebels');
  });

  test('and not after the 23rd', () => {
    expect(createDecidedRound([9], [8], { coming: ['diversion'] }).state).toMatchObject({
      round: 24,
      result: null,
    });
  });
});
