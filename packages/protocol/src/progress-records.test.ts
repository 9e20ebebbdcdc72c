import fc from 'fast-check';
import { getProgressKey, supersedes } from './progress-records.ts';

const createRecordArbitrary = (kind, data) =>
  fc.record({
    kind: fc.constant(kind),
    id: fc.constantFrom('134', '135'),
    at: fc.nat(3),
    data: data.map((value) => JSON.stringify(value)),
  });

const recordArbitrary = fc.oneof(
  createRecordArbitrary('puzzle', fc.record({ solved: fc.boolean(), rating: fc.constantFrom(900, 1000) })),
  createRecordArbitrary('facts', fc.constantFrom({ side: 'empire', won: true }, { sides: {} })),
  createRecordArbitrary('star', fc.constant(true)),
  createRecordArbitrary('puzzle', fc.jsonValue({ maxDepth: 1 })),
);

function mergeRecords(records) {
  const merged = new Map();
  for (const record of records)
    if (supersedes(record, merged.get(getProgressKey(record)))) merged.set(getProgressKey(record), record);
  return [...merged.keys()].sort().map((key) => merged.get(key));
}

const getAchievements = (records) =>
  new Set(
    records.filter(({ kind, data }) => kind === 'star' || JSON.parse(data)?.solved).map(getProgressKey),
  );

const devicesArbitrary = fc.array(fc.array(recordArbitrary, { maxLength: 6 }), {
  minLength: 2,
  maxLength: 4,
});

test('merging never loses an achievement, and is independent of order, grouping and repetition', async () => {
  const casesArbitrary = devicesArbitrary.chain((devices) => {
    const repeated = [...devices, ...devices];
    return fc.tuple(fc.constant(devices), fc.shuffledSubarray(repeated, { minLength: repeated.length }));
  });
  const property = fc.property(casesArbitrary, ([devices, syncOrder]) => {
    const merged = syncOrder.reduce(
      (server, device) => mergeRecords([...server, ...mergeRecords(device)]),
      [],
    );
    expect(merged).toEqual(mergeRecords(devices.flat()));
    expect(getAchievements(merged)).toEqual(getAchievements(devices.flat()));
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test('match statistics for both sides replace earlier one-sided ones', () => {
  const oneSided = { kind: 'facts', id: 'a', at: 1, data: '{"side":"empire","won":true}' };
  const twoSided = { ...oneSided, at: 2, data: '{"sides":{}}' };
  expect([supersedes(twoSided, oneSided), supersedes(oneSided, twoSided)]).toEqual([true, false]);
});
