import { SIDES, wouldFizzle } from '../index.ts';
import { createLeadingTable, createTable } from '../testing/table.ts';

const PLAY = { type: 'play' };
const PASS = { type: 'pass' };

test("C1: the token's holder moves first, and turns alternate", () => {
  for (const loser of SIDES) {
    const winner = loser === 'empire' ? 'rebels' : 'empire';
    const t = createLeadingTable(winner).passTwice().pick('empire', 'assault').pick('rebels', 'assault');
    expect([t.state.balance, t.waitingFor, t.getLegalMoves(winner)]).toEqual([loser, [loser], []]);
    expect(t.play(loser).waitingFor).toEqual([winner]);
    expect(t.play(winner).waitingFor).toEqual([loser]);
  }
});

describe('C2: play', () => {
  test('turns the top card into play, ready', () => {
    const t = createTable({ rebels: { top: ['rebels-force-4', 'luke'] } }).play('rebels');
    expect([t.rebels.ready, t.rebels.deck[0]]).toEqual([['rebels-force-4'], 'luke']);
  });

  test('is not allowed at capacity, where exhausted cards count too', () => {
    const t = createTable({ event: 'control-of-endor', rebels: { ready: ['luke'], exhausted: ['yoda'] } });
    expect(t.isLegal('rebels', PLAY)).toBe(false);
  });

  test('is allowed while over the objective', () => {
    expect(createTable({ event: 'diversion', rebels: { ready: ['luke'] } }).isLegal('rebels', PLAY)).toBe(
      true,
    );
  });
});

describe('C3: use', () => {
  test('exhausts the card before its power resolves, and the turn lasts until it has', () => {
    const t = createTable({
      rebels: { ready: ['rebels-military-3'] },
      empire: { ready: ['vader', 'boba'] },
    }).use('rebels-military-3');
    expect([t.rebels.exhausted, t.waitingFor]).toEqual([['rebels-military-3'], ['rebels']]);
    expect(t.getLegalMoves('rebels').map(({ type }) => type)).toEqual(['choose', 'choose']);
    expect(t.choose('boba').waitingFor).toEqual(['empire']);
  });

  test('needs a ready card of your own in play', () => {
    const t = createTable({ rebels: { exhausted: ['yoda'], top: ['luke'] }, empire: { ready: ['vader'] } });
    for (const card of ['yoda', 'luke', 'vader'])
      expect(t.isLegal('rebels', { type: 'use', card })).toBe(false);
  });
});

describe('C4: spend', () => {
  test('returns 1 influence to ready a card, and takes the turn', () => {
    const t = createTable({ rebels: { exhausted: ['yoda'] } }).spend('yoda');
    expect(t.rebels).toMatchObject({ ready: ['yoda'], influence: 1 });
    expect([t.empire.influence, t.waitingFor]).toEqual([2, ['empire']]);
  });

  test('needs influence, and an exhausted card of your own', () => {
    const t = createTable({ rebels: { ready: ['luke'] }, empire: { exhausted: ['vader'] } });
    for (const card of ['luke', 'vader']) expect(t.isLegal('rebels', { type: 'ready', card })).toBe(false);
    const poor = createTable({ rebels: { exhausted: ['yoda'], influence: 0 } });
    expect(poor.getLegalMoves('rebels')).toEqual([PLAY, PASS]);
  });
});

describe('C5: pass', () => {
  test('is not allowed with no card in play, even after losing the last one', () => {
    expect(createTable().getLegalMoves('rebels')).toEqual([PLAY]);
    const t = createLeadingTable('rebels', { empire: { ready: ['empire-military-2'] } });
    expect(t.pass('rebels').use('empire-military-2').getLegalMoves('rebels')).toEqual([PLAY]);
  });

  test('is not final', () => {
    const t = createLeadingTable('rebels').pass('rebels').play('empire');
    expect(t.isLegal('rebels', PLAY)).toBe(true);
    expect(t.pass('rebels').state.rounds).toHaveLength(0);
  });

  test('ends the Clash after another pass, but not after a power that did nothing', () => {
    expect(createLeadingTable('rebels').passTwice().state.rounds).toHaveLength(1);
    const t = createLeadingTable('rebels', { event: 'echo-base-evacuation' });
    expect(t.pass('rebels').use('empire-recon-2').pass('rebels').state.rounds).toHaveLength(0);
  });

  test('is allowed while over the objective', () => {
    expect(createTable({ event: 'diversion', rebels: { ready: ['luke'] } }).isLegal('rebels', PASS)).toBe(
      true,
    );
  });
});

test('C6: a regular card keeps its value, and a character is 6 ready and 1 exhausted', () => {
  const t = createTable({
    rebels: { ready: ['luke', 'rebels-force-3'], exhausted: ['yoda', 'rebels-recon-5'] },
  });
  expect(t.rebels.total).toBe(6 + 3 + 1 + 5);
  expect(t.spend('yoda').rebels.total).toBe(6 + 3 + 6 + 5);
});

describe('C7: a use', () => {
  test('of a power with no target only exhausts the card, and a table can tell beforehand', () => {
    const t = createTable({ rebels: { ready: ['rebels-military-3', 'yoda'] } });
    expect(wouldFizzle(t.getView('rebels'), 'rebels', 'rebels-military-3')).toBe('noTarget');
    expect(wouldFizzle(t.getView('rebels'), 'rebels', 'yoda')).toBeNull();
    t.use('rebels-military-3');
    expect([t.rebels.exhausted, t.waitingFor]).toEqual([['rebels-military-3'], ['empire']]);
  });

  test('must be resolved, even against its owner', () => {
    const t = createTable({ rebels: { ready: ['rebels-force-2', 'luke', 'han'] } }).use('rebels-force-2');
    expect(t.offered).toEqual(['han', 'luke']);
  });

  test('does not trigger the power of a card that it exhausts', () => {
    const t = createTable({ rebels: { ready: ['rebels-force-2', 'yoda'] } }).use('rebels-force-2');
    expect(t.rebels).toMatchObject({ exhausted: ['rebels-force-2', 'yoda'], influence: 2 });
  });
});

test.each(['han', 'obiwan', 'leia'])('C8: %s puts no card into play beyond the capacity', (card) => {
  const t = createTable({
    event: 'control-of-endor',
    rebels: { ready: [card, 'rebels-force-2'], discard: ['luke'], reserve: ['yoda'] },
  }).use(card);
  expect([t.rebels.inPlay.length, t.waitingFor]).toEqual([2, ['empire']]);
});

describe('C9: influence', () => {
  test('a gain takes what the supply has', () => {
    const t = createLeadingTable('rebels', {
      rebels: { influence: 9 },
      empire: { influence: 6 },
    }).passTwice();
    expect([t.rebels.influence, t.empire.influence]).toEqual([9, 7]);
  });

  test('a loss stops at 0', () => {
    const t = createTable({ turn: 'empire', empire: { ready: ['tarkin'] }, rebels: { influence: 1 } });
    expect(t.use('tarkin').rebels.influence).toBe(0);
  });
});

describe('C10: after 30 turns', () => {
  function playYodaTurns(turns: number) {
    const t = createTable({ rebels: { ready: ['yoda'] }, empire: { ready: ['empire-military-2'] } });
    for (let turn = 0; turn < turns; turn++) {
      if (turn > 0) t.pass('empire');
      (turn % 2 === 0 ? t.use : t.spend)('yoda');
    }
    return t;
  }

  test('the only move is to pass, and the 30th turn is still free', () => {
    expect(playYodaTurns(29).pass('empire').getLegalMoves('rebels')).toHaveLength(3);
    expect(playYodaTurns(30).pass('empire').getLegalMoves('rebels')).toEqual([PASS]);
  });

  test('passes count as turns', () => {
    expect(playYodaTurns(30).play('empire').pass('rebels').getLegalMoves('empire')).toEqual([PASS]);
  });

  test('the only move is to play, where C5 forbids a pass', () => {
    expect(playYodaTurns(30).use('empire-military-2').getLegalMoves('rebels')).toEqual([PLAY]);
  });

  test('answers to a choice do not count', () => {
    const t = createLeadingTable('rebels').use('rebels-recon-3').chooseOption('rebels');
    expect(t.choose(t.offered[0]).rebels.turns).toBe(1);
  });

  test('the next Clash counts afresh', () => {
    const t = playYodaTurns(30).passTwice().pick('empire', 'assault').pick('rebels', 'assault');
    expect(t.play('empire').play('rebels').pass('empire').isLegal('rebels', PLAY)).toBe(true);
  });
});
