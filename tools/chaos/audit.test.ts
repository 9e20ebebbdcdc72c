import { auditStoredMatch } from './audit.ts';
import { ClientHistory } from './client-history.ts';

const play = { type: 'play' };
const createEntry = (version, key, overrides = {}) => ({
  version,
  side: 'rebels',
  move: play,
  key,
  ...overrides,
});

function auditEntries(entries, match = {}, edit = undefined) {
  const history = new ClientHistory();
  const played = Object.assign(history.trackMatch('m'), { ended: true });
  history.acknowledgeMove(played, { match: 'm', side: 'rebels', move: play, version: 0, key: 'a' }, 1);
  history.acknowledgeMove(played, { match: 'm', side: 'rebels', move: play, version: 1, key: 'b' }, 2);
  edit?.(played);
  return auditStoredMatch(
    played,
    match && { status: 'finished', version: entries.length, archived: true, entries, ...match },
  );
}

const validEntries = [createEntry(1, 'a'), createEntry(2, 'b')];

test.each([
  ['a sound match', auditEntries(validEntries), {}],
  ['a missing move', auditEntries([createEntry(1, 'a')]), { lost: 1 }],
  [
    'another move under the key',
    auditEntries([validEntries[0], createEntry(2, 'b', { move: { type: 'pass' } })]),
    { lost: 1 },
  ],
  [
    'a move stored only by a later repeat',
    auditEntries([createEntry(1, 'b'), createEntry(2, 'a')]),
    { lost: 1 },
  ],
  ['a move stored twice', auditEntries([...validEntries, createEntry(3, 'a')]), { doubled: 1 }],
  ['a move stored again with no key', auditEntries([...validEntries, createEntry(3, null)]), { doubled: 1 }],
  ['a refused move that was stored', auditEntries([...validEntries, createEntry(3, 'c')]), { doubled: 1 }],
  [
    'an unanswered move that was stored',
    auditEntries([...validEntries, createEntry(3, 'c')], {}, (played) => played.unanswered.add('c')),
    {},
  ],
  ['an unfinished match', auditEntries(validEntries, { status: 'running' }), { stuck: true }],
  ['a match that is gone', auditEntries(validEntries, null), { lost: 2, stuck: true }],
  ['a match that was not archived', auditEntries(validEntries, { archived: false }), { stuck: true }],
  ['a hole among the versions', auditEntries(validEntries, { version: 3 }), { stuck: true }],
  [
    'an end that a player never saw',
    auditEntries(validEntries, {}, (played) => (played.ended = false)),
    { stuck: true },
  ],
])('the audit of %s', (_name, verdict, expectedErrors) => {
  expect(verdict).toEqual({ acknowledged: 2, lost: 0, doubled: 0, stuck: false, ...expectedErrors });
});
