import { STRATEGIES, type Side } from '../index.ts';
import type { Layout } from '../testing/layout.ts';
import { createBothOverTable, createLeadingTable, SEEDS, createTable, type Table } from '../testing/table.ts';

/** The Planning after a round that the Rebels won. */
const createPlanningTable = (layout?: Layout) => createLeadingTable('rebels', layout).passTwice();

const listPicks = (t: Table, by: Side) => t.getLegalMoves(by).map((move) => `${move.side} ${move.strategy}`);
const getStrategyViewers = (t: Table, side: Side) => t.filterViewers((view) => view.sides[side].strategy);

test('P1: the top event is turned up', () => {
  const t = createPlanningTable({ coming: ['battle-of-yavin', 'diversion'] });
  expect(t.getView('spectator')).toMatchObject({
    phase: 'planning',
    event: { id: 'battle-of-yavin', objective: 15, capacity: 4, vp: 3 },
  });
  expect(t.state.eventDeck).toEqual(['diversion']);
});

describe('P2: the pick', () => {
  test('is among the strategies left in the hand', () => {
    const t = createPlanningTable({ rebels: { used: ['assault', 'support'] } });
    expect(listPicks(t, 'rebels')).toEqual(['rebels deception', 'rebels infiltration']);
  });

  test('is secret', () => {
    const t = createPlanningTable().pick('rebels', 'deception').pick('empire', 'assault');
    expect(t.getViewersOfEvent('deception')).toEqual(['rebels']);
    expect([getStrategyViewers(t, 'empire'), getStrategyViewers(t, 'rebels')]).toEqual([
      ['empire'],
      ['rebels'],
    ]);
    expect(t.state.phase).toBe('clash');
  });

  test('an empty hand takes back all five, and the other hand does not', () => {
    const t = createPlanningTable({ rebels: { used: ['assault', 'deception', 'infiltration', 'support'] } });
    expect([listPicks(t, 'rebels').length, listPicks(t, 'empire').length]).toEqual([5, 4]);
  });
});

describe('P3: the picker', () => {
  test('is the owner, and both pick at once', () => {
    const t = createPlanningTable();
    expect(t.waitingFor).toEqual(['empire', 'rebels']);
    expect(t.isLegal('rebels', { type: 'strategy', side: 'empire', strategy: 'assault' })).toBe(false);
    expect(t.pick('rebels', 'assault').waitingFor).toEqual(['empire']);
  });

  test("after Infiltration is the opponent, who picks from the owner's hand first and then their own", () => {
    const t = createPlanningTable({
      rebels: { strategy: 'infiltration' },
      empire: { used: ['assault', 'support'] },
    });
    expect(t.waitingFor).toEqual(['rebels']);
    expect(listPicks(t, 'rebels')).toEqual(['empire deception', 'empire infiltration']);
    t.pick('rebels', 'deception', 'empire');
    expect(getStrategyViewers(t, 'empire')).toEqual(['rebels']);
    t.pick('rebels', 'assault');
    expect([getStrategyViewers(t, 'empire'), getStrategyViewers(t, 'rebels')]).toEqual([
      ['empire', 'rebels'],
      ['rebels'],
    ]);
  });

  test('after two Infiltrations is the opponent on both sides', () => {
    const t = createPlanningTable({
      rebels: { strategy: 'infiltration' },
      empire: { strategy: 'infiltration' },
    });
    expect(t.waitingFor).toEqual(['empire', 'rebels']);
    expect(getStrategyViewers(t.pick('empire', 'assault', 'rebels'), 'rebels')).toEqual(['empire']);
    expect(getStrategyViewers(t.pick('rebels', 'support', 'empire'), 'rebels')).toEqual(['empire', 'rebels']);
    expect([t.rebels.strategy, t.empire.strategy]).toEqual(['assault', 'support']);
  });

  test('is the owner again one round after Infiltration', () => {
    const t = createPlanningTable({
      rebels: { strategy: 'infiltration' },
      coming: ['control-of-endor', 'diversion'],
    });
    t.pick('rebels', 'assault', 'empire').pick('rebels', 'assault').play('empire').play('rebels').passTwice();
    expect(t.waitingFor).toEqual(['empire', 'rebels']);
  });

  test('after Create a Diversion is chance, among the strategies left, and the owner is told last', () => {
    const drawn = SEEDS.map((seed) => createPlanningTable({ event: 'diversion', seed }).empire.strategy);
    expect(new Set(drawn)).toEqual(new Set(STRATEGIES.filter((id) => id !== 'bureaucracy')));
    const t = createPlanningTable({ event: 'diversion' });
    expect([t.waitingFor, getStrategyViewers(t, 'empire')]).toEqual([['rebels'], []]);
    expect(getStrategyViewers(t.pick('rebels', 'assault'), 'empire')).toEqual(['empire']);
  });

  test('is the infiltrator rather than chance', () => {
    const t = createPlanningTable({ event: 'diversion', rebels: { strategy: 'infiltration' } });
    expect(t.rebels.asked).toEqual({ kind: 'strategy', side: 'empire' });
  });

  test("may be chance for the loser's strategy while the loser picks the winner's", () => {
    const t = createPlanningTable({ event: 'diversion', empire: { strategy: 'infiltration' } });
    expect([t.empire.picked, t.waitingFor]).toEqual([true, ['empire']]);
    expect(t.pick('empire', 'support', 'rebels').state.phase).toBe('clash');
  });

  test('is the owner after a drawn Create a Diversion', () => {
    expect(createBothOverTable({ event: 'diversion' }).passTwice().waitingFor).toEqual(['empire', 'rebels']);
  });
});

describe('P4: after Locate the Rebel Base', () => {
  const event = 'locate-the-base';
  const ALL = ['empire', 'rebels', 'spectator'];

  test("the loser's strategy is settled first and shown, and the winner's stays secret", () => {
    const t = createPlanningTable({ event });
    expect(t.waitingFor).toEqual(['empire']);
    expect(getStrategyViewers(t.pick('empire', 'deception'), 'empire')).toEqual(ALL);
    t.pick('rebels', 'assault');
    expect([getStrategyViewers(t, 'empire'), getStrategyViewers(t, 'rebels')]).toEqual([ALL, ['rebels']]);
  });

  test("an infiltrating winner settles the loser's, which is shown at once", () => {
    const t = createPlanningTable({ event, rebels: { strategy: 'infiltration' } });
    expect(getStrategyViewers(t.pick('rebels', 'assault', 'empire'), 'empire')).toEqual(ALL);
  });

  test("an infiltrating loser picks their own before the winner's, against the order of P3", () => {
    const t = createPlanningTable({ event, empire: { strategy: 'infiltration' } });
    expect([t.waitingFor, t.empire.asked]).toEqual([['empire'], { kind: 'strategy', side: 'empire' }]);
    expect(t.pick('empire', 'assault').empire.asked).toEqual({ kind: 'strategy', side: 'rebels' });
  });

  test('with two Infiltrations the picks come one after the other', () => {
    const t = createPlanningTable({
      event,
      rebels: { strategy: 'infiltration' },
      empire: { strategy: 'infiltration' },
    });
    expect(t.waitingFor).toEqual(['rebels']);
    expect(t.pick('rebels', 'assault', 'empire').waitingFor).toEqual(['empire']);
  });

  test('a draw exposes nobody', () => {
    expect(
      getStrategyViewers(createBothOverTable({ event }).passTwice().pick('empire', 'assault'), 'empire'),
    ).toEqual(['empire']);
  });
});

describe('P5: a new pick', () => {
  test.each([
    ['an infiltrator picked the old one', { empire: { strategy: 'infiltration' } }],
    ['the old one was shown', { event: 'locate-the-base', empire: { strategy: 'infiltration' } }],
  ])('is made and known by the owner alone, even if %s', (_, layout) => {
    const t = createLeadingTable('empire', { ...layout, rebels: { top: ['droids'] } }).passTwice();
    t.pick('empire', 'assault', 'rebels').pick('empire', 'assault');
    t.play('rebels').play('empire').use('droids');
    expect(t.waitingFor).toEqual(['rebels']);
    expect(getStrategyViewers(t.pick('rebels', 'deception'), 'rebels')).toEqual(['rebels']);
  });

  test('takes back all five when the discard empties the hand (P2)', () => {
    const used = ['assault', 'deception', 'infiltration', 'support'];
    expect(
      listPicks(createTable({ rebels: { ready: ['droids'], used } }).use('droids'), 'rebels'),
    ).toHaveLength(5);
  });
});
