import { getTranslator } from '@evr/i18n/node';
import { describeOrders, suggestOrders } from './clash-orders.ts';

const createView = (own: number[], opposing: number[], strategy = 'support') => ({
  phase: 'clash',
  event: { objective: 14, capacity: 3 },
  sides: {
    empire: { strategy, inPlay: own.map((value) => ({ value })) },
    rebels: { inPlay: opposing.map((value) => ({ value })) },
  },
});

test.each([
  [[3], [5], 'Draw until 9, then pass, unless they use a card.'],
  [[5, 6], [5], 'Pass, unless they use a card or reach 11.'],
  [[2, 2, 2], [5], 'Pass, unless they use a card or reach 6.'],
  [[5, 4], [5, 6], null],
  [[5, 6, 6], [5], null],
])('with %j against %j, the suggestion is: %s', (own, opposing, expected) => {
  const orders = suggestOrders(createView(own, opposing), 'empire');
  expect(orders && describeOrders(getTranslator('en'), orders)).toBe(expected);
});

test.each([
  ['assault', [3], { playBelow: 7, pass: true }],
  ['assault', [4, 4], { pass: true, cancelAtOpponentTotal: 8 }],
  ['assault', [6, 6], { pass: true, cancelAtOpponentTotal: 12 }],
  ['assault', [6, 6, 1], null],
  ['deception', [3], null],
  ['deception', [6, 6], null],
])('with the strategy %s and the cards %j, the suggestion is %j', (strategy, own, expected) => {
  expect(suggestOrders(createView(own, [5], strategy), 'empire')).toEqual(expected);
});
