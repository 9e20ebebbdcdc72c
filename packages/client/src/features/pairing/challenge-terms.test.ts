import { writePreference } from '../../base/browser/preferences.ts';
import { getLastTerms, saveTerms } from './challenge-terms.ts';

const DEFAULT_TERMS = { clock: 'quick', visibility: 'public', bestOf: 1, targetVp: 7, rated: true };

test('the last terms are restored, with a separate clock for offline opponents', () => {
  expect([getLastTerms(true), getLastTerms(false)]).toEqual([
    DEFAULT_TERMS,
    { ...DEFAULT_TERMS, clock: 'relaxed' },
  ]);
  const chosen = { clock: 'steady', visibility: 'private', bestOf: 3, targetVp: 3, rated: false };
  saveTerms(chosen, true);
  expect(getLastTerms(false)).toEqual({ ...chosen, clock: 'relaxed' });
  saveTerms({ ...chosen, clock: 'slow' }, false);
  expect([getLastTerms(true), getLastTerms(false).clock]).toEqual([chosen, 'slow']);
});

test('unknown stored terms fall back to the defaults', () => {
  writePreference('challengeTerms', { clock: 'bullet', visibility: 7, bestOf: 4, targetVp: 4 });
  expect(getLastTerms(true)).toEqual(DEFAULT_TERMS);
});
