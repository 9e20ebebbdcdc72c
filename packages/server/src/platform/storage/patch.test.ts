import fc from 'fast-check';
import { applyPatch, createPatch } from './patch.ts';

const roundTripJson = (value) => JSON.parse(JSON.stringify(value));

// Few distinct keys and values, so that generated values often share parts.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1, '', 'a'),
    fc.array(tie('json'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.option(tie('json'), { nil: undefined }), { maxKeys: 3 }),
  ),
}));

test('a stored patch leads from any stored value to any other, and edits neither', async () => {
  const property = fc.property(json, json, (before, after) => {
    const base = roundTripJson(before);
    expect(applyPatch(base, roundTripJson(createPatch(before, after)))).toStrictEqual(roundTripJson(after));
    expect(base).toStrictEqual(roundTripJson(before));
  });
  await fc.assert(property, { seed: 1, numRuns: 5_000 });
});

test.each([
  ['a draw from the top', ['a', 'b', 'c'], ['b', 'c'], [0, 1]],
  ['a discard', ['a', 'b'], ['a', 'b', 'c'], [2, 0, 'c']],
  ['one changed field', { a: { b: 1, c: 2 }, d: 3 }, { a: { b: 1, c: null }, d: 3 }, { a: { c: null } }],
  ['a field that is gone', { kind: 'strategy', side: 'rebels' }, { kind: 'turn' }, [{ kind: 'turn' }]],
])('%s is stored in this form', (_, before, after, patch) => {
  expect(createPatch(before, after)).toEqual(patch);
});
