import { EXAMPLES, scoreExample } from './example-rounds.ts';

test.each([
  ['higher', { winner: 'empire', reason: 'higher', deceived: false }],
  ['over', { winner: 'rebels', reason: 'over', deceived: false }],
  ['tie', { winner: 'rebels', reason: 'tie', deceived: false }],
  ['deception', { winner: 'rebels', reason: 'higher', deceived: true }],
])('the example "%s" ends as its caption says', (id, verdict) => {
  expect(scoreExample(EXAMPLES[id])).toMatchObject(verdict);
});
