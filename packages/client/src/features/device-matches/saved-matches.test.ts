import '../progress/testing/browser-apis.ts';
import { IDBFactory } from 'fake-indexeddb';
import { readFileSync } from 'node:fs';
import { decodeMatch, encodeMatch } from './serialization.ts';
import { getVisibleEvents, applyMove, applyResignation } from './match.ts';
import { unpackMatch } from './packed-match.ts';
import { IMPORTED_KEY, KEY_PREFIX, RELEASE_1_KEY } from './storage.ts';
import { AGAINST_BOT, playRandomMatch } from './testing/matches.ts';

const readFixture = (name) => readFileSync(`${__dirname}/../../../../../tests/fixtures/${name}`, 'utf8');

const states = playRandomMatch(AGAINST_BOT);
const running = states[20];
const key = KEY_PREFIX + running.id;
const entries = new Map<string, string>();
const storage = {
  get length() {
    return entries.size;
  },
  key: (index) => [...entries.keys()][index],
  getItem: (name) => entries.get(name) ?? null,
  setItem: (name, text) => entries.set(name, text),
  removeItem: (name) => entries.delete(name),
};

/** Re-imports the modules, as a page load does. */
function loadPage(localStorage: unknown = storage) {
  Object.defineProperty(globalThis, 'localStorage', { value: localStorage, configurable: true });
  jest.resetModules();
  const feature = jest.requireActual('./index.ts');
  const getMatches = () => [...feature.savedMatches.get().matches.values()];
  return { ...feature, ...jest.requireActual('../../api/session.ts'), getMatches };
}

async function waitUntilArchived(id) {
  while (entries.has(KEY_PREFIX + id)) await new Promise((resolve) => setImmediate(resolve));
}

const createSession = (id, kind) => ({ token: id, user: { id, name: id, kind } });

beforeEach(() => {
  entries.clear();
  globalThis.indexedDB = new IDBFactory();
});

test('a new match leaves the unfinished ones alone, and a reload finds them all', () => {
  entries.set(key, encodeMatch(running));
  const page = loadPage();
  page.createMatch(AGAINST_BOT);
  const second = page.createMatch(AGAINST_BOT);
  page.updateMatch(running.id, () => states[21]);
  expect(loadPage().getMatches()).toEqual([states[21], expect.objectContaining({ id: second })]);
  expect(loadPage().listMatchesInProgress()).toEqual([states[21]]);
});

test('a match that ends moves to the history, also if the page closed just then', async () => {
  const resigned = applyResignation(running, 'rebels');
  for (const stored of [running, resigned]) {
    globalThis.indexedDB = new IDBFactory();
    entries.set(key, encodeMatch(stored));
    const page = loadPage();
    page.updateMatch(running.id, (match) => (match.state.result ? match : resigned));
    await waitUntilArchived(running.id);
    const history = await page.finishedMatches.load();
    expect([history.map(({ data }) => unpackMatch(data)), entries.has(key)]).toEqual([[resigned], false]);
  }
});

test("a guest's match passes to the account that signs in, and then only that account can play it", () => {
  entries.set(key, encodeMatch(running));
  const page = loadPage();
  page.setSession(createSession('ada', 'account'));
  expect(page.getMatches()).toEqual([running]);

  for (const session of [createSession('next', 'guest'), createSession('bo', 'account')]) {
    page.setSession(session);
    page.updateMatch(running.id, (match) => applyResignation(match, 'empire'));
    expect([page.getMatches(), page.listMatchesInProgress(), loadPage().getMatches()]).toEqual([[], [], []]);
  }
  page.setSession(createSession('ada', 'account'));
  expect([page.getMatches(), loadPage().getMatches()]).toEqual([[running], [running]]);
});

test.each([
  ['cut short', (text) => text.slice(0, -9)],
  ['with another card in it', (text) => text.replace('rebels-force-2', 'rebels-force-9')],
  ['of another shape', () => '{"formatVersion":1,"match":{}}'],
  ['with no match', () => '{"formatVersion":1}'],
  ['that is null', () => 'null'],
  ['that is empty', () => ''],
])('an entry %s is reported as damaged, and kept until the player removes it', (_, corruptText) => {
  const text = corruptText(encodeMatch(running));
  entries.set(key, text);
  const page = loadPage();
  page.createMatch(AGAINST_BOT);
  expect([page.savedMatches.get().unreadable.get(key), entries.get(key)]).toEqual(['damaged', text]);
  page.discardDamagedEntries();
  expect(entries.has(key)).toBe(false);
});

test('an entry of a newer format or newer rules is distinguished from a damaged one', () => {
  expect([
    decodeMatch('{"formatVersion":3}'),
    decodeMatch(encodeMatch({ ...running, rulesVersion: 99 })),
  ]).toEqual(['newer', 'newer']);
});

test('if storage throws, the match continues and `unsaved` is set', () => {
  const throwQuotaError = () => {
    throw new Error('QuotaExceededError');
  };
  const page = loadPage({ getItem: throwQuotaError, setItem: throwQuotaError });
  const id = page.createMatch(AGAINST_BOT);
  expect([page.getMatches()[0].id, page.savedMatches.get().unsaved]).toEqual([id, true]);
});

describe('what release 1 saved', () => {
  const released = JSON.parse(readFixture('saved-matches-v1.json'));

  test('is offered, plays on, and is imported only once', () => {
    entries.set(RELEASE_1_KEY, released.running);
    const { match: old } = JSON.parse(released.running);
    expect(
      loadPage()
        .listMatchesInProgress()
        .map(({ id }) => id),
    ).toEqual([old.id]);
    const page = loadPage();
    expect(page.getMatches()).toMatchObject([
      { state: old.state, steps: old.steps, bot: old.bot, setup: old.wish },
    ]);
    const { side, move } = JSON.parse(released.finished).match.steps[old.steps.length];
    page.updateMatch(old.id, (match) => applyMove(match, side, move));
    expect(
      loadPage()
        .getMatches()
        .map(({ steps }) => steps.length),
    ).toEqual([old.steps.length + 1]);
    expect([page.listMatchesInProgress().length, entries.has(RELEASE_1_KEY)]).toEqual([1, false]);
  });

  test('is not imported again if an earlier release has copied it', () => {
    entries.set(RELEASE_1_KEY, released.running).set(IMPORTED_KEY, JSON.parse(released.running).checksum);
    expect(loadPage().getMatches()).toEqual([]);
    expect([entries.has(RELEASE_1_KEY), entries.has(IMPORTED_KEY)]).toEqual([false, false]);
  });

  test('is reported and kept if it is damaged', () => {
    entries.set(RELEASE_1_KEY, released.running.slice(0, -9));
    const [[damagedKey, reason]] = loadPage().savedMatches.get().unreadable;
    expect([reason, entries.get(damagedKey)]).toEqual(['damaged', released.running.slice(0, -9)]);
  });

  test.each(['finished', 'playedOn'])(
    'as a %s match reaches the history with its whole log',
    async (kind) => {
      entries.set(RELEASE_1_KEY, released[kind]);
      const { match: old } = JSON.parse(released[kind]);
      const page = loadPage();
      await waitUntilArchived(old.id);
      const match = unpackMatch((await page.finishedMatches.load())[0].data);
      expect([match.state, match.steps]).toEqual([old.state, old.past ? [] : old.steps]);
      expect(getVisibleEvents(match, 'open')).toEqual(
        getVisibleEvents({ start: { past: old.past }, steps: old.steps }, 'open'),
      );
    },
  );
});

test('a match packed in format 1 still unpacks to the same moves', () => {
  const { match } = JSON.parse(JSON.parse(readFixture('saved-matches-v1.json')).finished);
  expect(unpackMatch(JSON.parse(readFixture('packed-match-v1.json'))).steps).toEqual(match.steps);
});
