import { findMatchToOpen, expectMatch } from './auto-navigation.ts';
import { createEntries, isWaiting } from './entries.ts';
import { omitMutedChats } from './muted-chats.ts';

const createMatch = (id, { clock = 'quick', origin = { type: 'link' }, left = undefined, ...rest } = {}) => ({
  id,
  status: 'running',
  createdAt: '2027-01-01T00:00:00Z',
  you: 'empire',
  settings: { clock },
  origin,
  clock: left ? { remaining: { empire: left } } : null,
  unreadChat: [],
  ...rest,
});
const createInbox = (matches, rest = {}) => ({ matches, seek: null, challenges: [], items: [], ...rest });

test('entries are sorted by urgency, and then by remaining time', () => {
  const createChallenge = (id, from, status) => ({ id, from: { id: from }, status });
  const entries = createEntries(
    createInbox(
      [
        createMatch('a', { status: 'open' }),
        createMatch('b', { clock: 'slow' }),
        createMatch('c', { status: 'finished', unreadResult: true }),
        createMatch('d', { clock: 'none', yourTurn: true }),
        createMatch('e', { clock: 'slow', yourTurn: true, left: 5 }),
        createMatch('f', { left: 9 }),
        createMatch('k', { clock: 'none', yourTurn: true, noShowIn: 5 }),
      ],
      {
        challenges: [
          createChallenge('g', 'me', 'waiting'),
          createChallenge('h', 'me', 'waiting'),
          createChallenge('i', 'me', 'accepted'),
          createChallenge('j', 'bo', 'waiting'),
        ],
      },
    ),
    'me',
  );
  expect(entries.map(({ key }) => key).join(' ')).toBe(
    'live:k live:f challenge:j turn:d turn:e result:c ownChallenge:g ownChallenge:h theirTurn:b open:a',
  );
  expect(entries.filter(isWaiting)).toHaveLength(6);
});

describe('a match that starts is opened', () => {
  const accepted = createMatch('new', { origin: { type: 'challenge' } });
  const round = createMatch('new', { origin: { type: 'tournament', id: 'cup' } });
  const opensMatch = (others, started, path) =>
    findMatchToOpen(createInbox(others), createInbox([...others, started]), path) !== undefined;

  test('only in a tab that waits for it, and once', () => {
    expectMatch('challenge');
    expect([opensMatch([], accepted, '/rules'), opensMatch([], accepted, '/rules')]).toEqual([true, false]);
  });

  test.each(['quick', 'none'])('never from a table with the clock %s', (clock) => {
    expectMatch('challenge');
    expect(opensMatch([createMatch('old', { clock })], accepted, '/m/old')).toBe(false);
    expect(opensMatch([createMatch('old', { clock })], round, '/m/old')).toBe(false);
  });

  test('in a tournament, from its page or a result, but not on loading one', () => {
    expect(['/t/cup', '/m/over', '/rules'].map((path) => opensMatch([], round, path))).toEqual([
      true,
      true,
      false,
    ]);
    expect(findMatchToOpen(null, createInbox([round]), '/t/cup')).toBeUndefined();
  });
});

test("a muted opponent's lines add no entry and no unread count", () => {
  const createChat = (id, opponentId, rest) =>
    createMatch(id, { clock: 'slow', seats: { rebels: { id: opponentId } }, unreadChat: ['line'], ...rest });
  const inbox = createInbox([
    createChat('a', 'muted'),
    createChat('b', 'muted', { status: 'finished' }),
    createChat('c', 'muted', { status: 'finished', unreadResult: true }),
    createChat('d', 'other'),
  ]);
  const entries = createEntries(omitMutedChats(inbox, ['muted']), 'me');
  expect(entries.map(({ key, match }) => [key, match.unreadChat.length])).toEqual([
    ['result:c', 0],
    ['chat:d', 1],
    ['theirTurn:a', 0],
  ]);
});
