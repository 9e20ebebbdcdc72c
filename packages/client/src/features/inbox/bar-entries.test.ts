import { selectBarEntries } from './bar-entries.ts';

test("an unread result is in the bar, but not above another match's", () => {
  const entries = [{ key: 'result:a', kind: 'result', match: {} }];
  const context = { table: undefined, listsMatches: false };
  expect(selectBarEntries(entries, [], { ...context, showsMatch: false })).toEqual(entries);
  expect(selectBarEntries(entries, [], { ...context, showsMatch: true })).toEqual([]);
});

test("an untimed turn is shown beside a slow game's, also at a slow game's table, until it is snoozed", () => {
  const untimed = { key: 'turn:new', kind: 'turn', match: { clock: null } };
  const slow = { key: 'turn:slow', kind: 'turn', match: { clock: {} } };
  const table = { status: 'running', settings: { clock: 'slow' } };
  expect(selectBarEntries([untimed, slow], [], {})).toEqual([untimed, slow]);
  expect(selectBarEntries([untimed, slow], [], { table })).toEqual([untimed]);
  expect(selectBarEntries([untimed, slow], ['turn:new'], {})).toEqual([slow]);
});
