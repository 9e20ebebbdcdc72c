import { eventsFor, createInitialView } from '@evr/game';
import { recordReplay } from '../../../../protocol/src/testing/record-replay.ts';
import { auditReplay } from './audit.ts';
import { getOrCreateEntropy, recordEvents, recordMatchSnapshot } from './witness.ts';
import { loadWitness, MAX_STORED_WITNESSES, saveWitness } from './witness-store.ts';

const replay = recordReplay(4);
const items = new Map();
let isStorageFull = false;

globalThis.localStorage = {
  get length() {
    return items.size;
  },
  key: (index) => [...items.keys()][index],
  getItem: (key) => items.get(key) ?? null,
  removeItem: (key) => items.delete(key),
  setItem(key, value) {
    if (isStorageFull) throw new Error('QuotaExceededError');
    items.set(key, value);
  },
};

beforeEach(() => {
  items.clear();
  isStorageFull = false;
});

const createMatch = (id, overrides = {}) => ({
  id,
  status: 'running',
  commitment: replay.commitment,
  version: 1,
  you: 'rebels',
  view: createInitialView(replay.options, 'rebels'),
  ...overrides,
});
const entries = replay.steps.map(({ version, events }) => ({ version, events: eventsFor(events, 'rebels') }));
const auditMatch = (id) => auditReplay(replay, loadWitness(id));

function recordPlayedMatch(id) {
  recordMatchSnapshot(createMatch(id));
  const entropy = { rebels: replay.steps.find(({ side }) => side === 'rebels').entropy };
  saveWitness(id, { ...loadWitness(id), entropy });
  recordEvents(id, 'rebels', entries);
}

test('a match that was played here is verified', () => {
  recordPlayedMatch('a');
  expect(auditMatch('a')).toEqual({ level: 'verified' });
});

test('without entropy it is only watched, and when first seen after its end it is only consistent', () => {
  recordMatchSnapshot(createMatch('a'));
  recordEvents('a', 'rebels', entries);
  recordMatchSnapshot(createMatch('b', { status: 'finished' }));
  recordEvents('b', 'rebels', entries);
  expect([auditMatch('a'), auditMatch('b')]).toEqual([{ level: 'watched' }, { level: 'consistent' }]);
});

test('a match that ended before the deal has no shuffles to verify', () => {
  expect(auditReplay(recordReplay(4, { resignAfter: 1 }), null)).toEqual({ level: 'undealt' });
});

test('a server cannot replace its first commitment', () => {
  recordMatchSnapshot(createMatch('a', { commitment: '0'.repeat(64) }));
  recordPlayedMatch('a');
  expect(auditMatch('a').failure).toEqual({ cause: 'commitment' });
});

test('a server cannot change events that it has sent', () => {
  recordMatchSnapshot(createMatch('a'));
  recordEvents('a', 'rebels', [{ version: 6, events: [{ type: 'passed', side: 'empire' }] }]);
  recordPlayedMatch('a');
  expect(auditMatch('a').failure).toEqual({ cause: 'shown' });
});

test('entropy is the same on a retry, new for each match, and must be used', () => {
  recordMatchSnapshot(createMatch('a'));
  const entropy = getOrCreateEntropy('a', 'rebels');
  expect(entropy).toMatch(/^[0-9a-f]{64}$/);
  expect(getOrCreateEntropy('a', 'rebels')).toBe(entropy);
  expect(getOrCreateEntropy('b', 'rebels')).not.toBe(entropy);
  expect(auditMatch('a').failure).toEqual({ cause: 'entropy', side: 'rebels' });
});

test('storage is bounded, and spectating never evicts a match that was played', () => {
  recordPlayedMatch('own');
  const size = [...items.values()][0].length;
  recordPlayedMatch('own');
  expect([...items.values()][0]).toHaveLength(size);
  for (let count = 0; count < 2 * MAX_STORED_WITNESSES; count++)
    recordMatchSnapshot(createMatch(`watched${count}`));
  expect(items.size).toBe(MAX_STORED_WITNESSES);
  expect(auditMatch('own')).toEqual({ level: 'verified' });
});

test('a match is verified even when storage is full or holds invalid JSON', () => {
  items.set('evr.witness.full', '{');
  isStorageFull = true;
  recordPlayedMatch('full');
  expect(auditMatch('full')).toEqual({ level: 'verified' });
});
