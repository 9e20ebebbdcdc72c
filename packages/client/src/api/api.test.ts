import { QueryObserver } from '@tanstack/react-query';
import {
  callApi,
  clearSession,
  ensureSession,
  getSession,
  invalidateQueries,
  queryClient,
  restoreSession,
  setSession,
  signOutLocally,
} from './index.ts';

const ADA = { token: 'ada-token', user: { id: 'ada', name: 'Ada', kind: 'guest' } };

/** The requests that `fetch` has received. Each stays pending until the test calls `respond` or `drop`. */
let requests;
let unsubscribe;
const advanceTimers = (milliseconds = 0) => jest.advanceTimersByTimeAsync(milliseconds);
const listOperations = () => requests.map(({ operation }) => operation);

beforeEach(() => {
  jest.useFakeTimers();
  requests = [];
  globalThis.document = { baseURI: 'http://club.test/cards/' };
  globalThis.fetch = (url, { method, headers }) =>
    new Promise((resolve, reject) =>
      requests.push({
        operation: `${method} ${url.replace('http://club.test/cards/api', '')}`,
        headers,
        respond: (body, status = 200) => (
          resolve({ ok: status < 300, json: async () => body }),
          advanceTimers()
        ),
        drop: () => (reject(new TypeError('Failed to fetch')), advanceTimers()),
      }),
    );
  setSession(ADA);
});

afterEach(() => {
  unsubscribe?.();
  queryClient.clear();
  jest.useRealTimers();
});

async function observeFriends() {
  const observer = new QueryObserver(queryClient, {
    queryKey: ['GET /me/friends'],
    queryFn: () => callApi('GET /me/friends'),
  });
  unsubscribe = observer.subscribe(() => undefined);
  await advanceTimers();
  return () => observer.getCurrentResult().data;
}

describe('an invalidation', () => {
  test('during a request causes one more request after it, however often it is repeated', async () => {
    const getData = await observeFriends();
    for (let count = 0; count < 9; count++) invalidateQueries();
    await requests[0].respond('stale');
    await requests[1].respond('fresh');
    await advanceTimers(60_000);
    expect([requests.length, getData()]).toEqual([2, 'fresh']);
  });

  test('replaces a request that hangs, and ignores its late response', async () => {
    const getData = await observeFriends();
    invalidateQueries('GET /me/friends');
    await advanceTimers(2_000);
    await requests[1].respond('fresh');
    await requests[0].respond('stale');
    expect(getData()).toBe('fresh');
  });

  test('does not cancel a manual fetch, which nothing would repeat', async () => {
    const fetched = queryClient.fetchQuery({ queryKey: ['GET /site'], queryFn: () => callApi('GET /site') });
    invalidateQueries();
    await advanceTimers(5_000);
    await requests[0].respond('slow');
    expect(await fetched).toBe('slow');
  });

  test('keeps the loaded data while the refetch fails, and skips the backoff', async () => {
    const getData = await observeFriends();
    await requests[0].respond('loaded');
    invalidateQueries();
    await advanceTimers();
    await requests[1].drop();
    expect(getData()).toBe('loaded');
    invalidateQueries();
    await advanceTimers();
    await requests[2].respond({ error: { code: 'internal' } }, 500);
    expect(getData()).toBe('loaded');
  });
});

describe('a write', () => {
  const sendWrite = () => callApi('DELETE /pairing').catch(({ code }) => code);
  const listKeys = () => requests.map(({ headers }) => headers['Idempotency-Key']);

  test('keeps its idempotency key through automatic and manual retries, until a response arrives', async () => {
    const failed = sendWrite();
    for (let attempt = 0; attempt < 4; attempt++) {
      await advanceTimers(2_000);
      await requests[attempt].drop();
    }
    expect(await failed).toBe('offline');
    for (const index of [4, 5]) {
      const succeeded = sendWrite();
      await advanceTimers();
      await requests[index].respond('done');
      expect(await succeeded).toBe('done');
    }
    expect(new Set(listKeys().slice(0, 5)).size).toBe(1);
    expect(listKeys()[5]).not.toBe(listKeys()[0]);
  });

  test.each([
    [{ code: 'illegal' }, 409],
    [{ code: 'tooFast', retryAfter: 60 }, 429],
  ])('is not retried after %j, and invalidates the reads', async (error, status) => {
    await observeFriends();
    await requests[0].respond('loaded');
    const result = sendWrite();
    await advanceTimers();
    await requests[1].respond({ error }, status);
    await advanceTimers(10);
    expect(await result).toBe(error.code);
    expect(listOperations()).toEqual(['GET /me/friends', 'DELETE /pairing', 'GET /me/friends']);
  });
});

describe('with no session in storage', () => {
  test("no guest is created until the cookie has been checked, and the cookie's user is used", async () => {
    clearSession();
    const session = ensureSession();
    await requests[0].drop();
    await advanceTimers(1_000);
    await requests[1].respond({ session: ADA });
    expect([await session, listOperations()]).toEqual([ADA, Array(2).fill('POST /logins/restore')]);
  });

  test('a sign-out that was made offline is sent later, and its session is not restored', async () => {
    const signedOut = signOutLocally();
    for (let attempt = 0; attempt < 4; attempt++) {
      await requests[attempt].drop();
      await advanceTimers(2_000);
    }
    await signedOut;
    const restored = restoreSession();
    await requests[4].respond({ session: ADA });
    await requests[5].respond({});
    await restored;
    expect(requests[5]).toMatchObject({
      operation: 'DELETE /logins/current',
      headers: { Authorization: 'Bearer ada-token' },
    });
    expect(getSession()).toBeNull();
  });
});
