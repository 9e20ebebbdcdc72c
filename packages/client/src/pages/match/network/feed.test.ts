import { DEFAULT_OPTIONS, legalMoves, pickRandom, createSeededRandom, getWaitingSides } from '@evr/game';
import { ApiError } from '../../../api/index.ts';
import { createFakeConnection } from '../testing/fake-connection.ts';
import { createBoard } from './board.ts';
import { MatchFeed } from './feed.ts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const advanceTimers = (milliseconds = 0) => jest.advanceTimersByTimeAsync(milliseconds);

async function startFeed(connection = createFakeConnection()) {
  const feed = new MatchFeed(connection);
  const stop = feed.start();
  await advanceTimers();
  const expectSynchronized = () => {
    const { live, matchState } = feed.state.get();
    expect(live).toBe(true);
    expect(matchState.match.view).toEqual(connection.view());
    expect(matchState.events).toEqual(connection.getEntries().flatMap(({ events }) => events));
  };
  return { line: connection, feed, stop, expectInStep: expectSynchronized };
}

describe('following a match', () => {
  test('applies updates in order without refetching, and ignores a duplicate', async () => {
    const { line: connection, expectInStep: expectSynchronized } = await startFeed();
    for (let count = 0; count < 10; count++) {
      const update = connection.step();
      connection.listeners.onUpdate(update);
      connection.listeners.onUpdate(update);
    }
    expectSynchronized();
    expect(connection.watch).toHaveBeenCalledTimes(1);
  });

  test("gives a player the spectators' chat when the match ends", async () => {
    const connection = createFakeConnection();
    const match = connection.match;
    connection.match = () => ({ ...match(), status: 'running' });
    const { feed } = await startFeed(connection);
    connection.listeners.onChat({ id: 'mine' });
    connection.fetchChat.mockResolvedValueOnce([{ id: 'spectator' }, { id: 'mine' }]);
    connection.listeners.onUpdate({ ...connection.step(), facts: { status: 'finished' } });
    connection.listeners.onChat({ id: 'afterwards' });
    await advanceTimers();
    expect(feed.state.get().chat.map(({ id }) => id)).toEqual(['spectator', 'mine', 'afterwards']);
  });

  test('refuses a match under newer rules than the page has', async () => {
    const connection = createFakeConnection();
    const match = connection.match;
    connection.match = () => ({ ...match(), rulesVersion: 99 });
    const { feed } = await startFeed(connection);
    expect(feed.state.get()).toMatchObject({ failure: 'newerRules', live: false, matchState: null });
  });

  test('is not live after a gap until it has a new view', async () => {
    const { line: connection, feed, expectInStep: expectSynchronized } = await startFeed();
    connection.step();
    connection.listeners.onUpdate(connection.step());
    expect(feed.state.get().live).toBe(false);
    await advanceTimers();
    expectSynchronized();
  });

  test('keeps an update that arrives before the history response', async () => {
    const connection = createFakeConnection();
    connection.step();
    connection.fetchHistory.mockImplementationOnce(async () => {
      connection.listeners.onUpdate(connection.step());
      return { entries: connection.getEntries() };
    });
    (await startFeed(connection)).expectInStep();
  });

  test('ignores the response to a superseded request', async () => {
    const { line: connection, expectInStep: expectSynchronized } = await startFeed();
    const old = { match: connection.match(), presence: {}, chat: [] };
    connection.watch.mockImplementationOnce(() => new Promise((resolve) => setTimeout(resolve, 500, old)));
    connection.listeners.onOpen();
    connection.step();
    connection.listeners.onOpen();
    await advanceTimers(500);
    expectSynchronized();
  });

  test('refetches the history when a spectator gets a seat', async () => {
    const { line: connection, expectInStep: expectSynchronized } = await startFeed(
      createFakeConnection(null),
    );
    for (let count = 0; count < 4; count++) connection.listeners.onUpdate(connection.step());
    connection.you = 'empire';
    connection.listeners.onMatch(connection.match());
    await advanceTimers();
    expectSynchronized();
  });

  test('retries on unavailable, but not on notFound', async () => {
    const busy = createFakeConnection();
    busy.fetchHistory.mockRejectedValueOnce(new ApiError('unavailable'));
    const unknown = createFakeConnection();
    unknown.watch.mockRejectedValue(new ApiError('notFound'));
    const [first, second] = [await startFeed(busy), await startFeed(unknown)];
    expect(first.feed.state.get().live).toBe(false);
    await advanceTimers(10_000);
    first.expectInStep();
    expect(second.feed.state.get().failure).toBe('notFound');
    expect(unknown.watch).toHaveBeenCalledTimes(1);
  });

  test.each([1, 2, 3])(
    'stays synchronized through a whole match of lost updates and connections, seed %i',
    async (seed) => {
      const random = createSeededRandom(seed);
      const { line: connection, expectInStep: expectSynchronized } = await startFeed(
        createFakeConnection('rebels', seed),
      );
      while (!connection.state().result) {
        const update = connection.step();
        const delivery = pickRandom(random, ['sent', 'sent', 'sent', 'sent', 'dropped', 'cut', 'back']);
        if (delivery === 'sent') connection.listeners.onUpdate(update);
        if (delivery === 'cut') connection.listeners.onClose();
        if (delivery === 'back') connection.listeners.onOpen();
        if (pickRandom(random, [true, false])) await advanceTimers();
      }
      connection.listeners.onOpen();
      await advanceTimers();
      expectSynchronized();
    },
  );
});

describe('sending a move', () => {
  const getFirstMove = (connection) => legalMoves(connection.state(), 'rebels')[0];

  test('repeats the same request through a lost connection and a 503, with a new key for the next move', async () => {
    const { line: connection, feed } = await startFeed();
    connection.sendMove
      .mockRejectedValueOnce(new ApiError('offline'))
      .mockRejectedValueOnce(new ApiError('unavailable'));
    const sent = feed.sendMove(getFirstMove(connection), 0, 'c0ffee');
    await advanceTimers(2000);
    await sent;
    connection.listeners.onUpdate(connection.step());
    await feed.sendMove(getFirstMove(connection), 2);

    const [first, second, third, next] = connection.sendMove.mock.calls.map(([request]) => request);
    expect(first).toMatchObject({
      version: 0,
      entropy: 'c0ffee',
      key: expect.stringMatching(/^[0-9a-f]{32}$/),
    });
    expect([second, third]).toEqual([first, first]);
    expect(next.key).not.toBe(first.key);
  });

  test('does not retry a rejected move, and refetches the match', async () => {
    const { line: connection, feed } = await startFeed();
    connection.sendMove.mockRejectedValueOnce(new ApiError('stale'));
    await expect(feed.sendMove(getFirstMove(connection), 0)).rejects.toMatchObject({ code: 'stale' });
    expect(connection.sendMove).toHaveBeenCalledTimes(1);
    expect(connection.watch).toHaveBeenCalledTimes(2);
  });

  test('stops trying when the page is left', async () => {
    const { line: connection, feed, stop } = await startFeed();
    connection.sendMove.mockRejectedValue(new ApiError('offline'));
    const outcome = feed.sendMove(getFirstMove(connection), 0).catch(({ code }) => code);
    stop();
    await advanceTimers(10_000);
    expect(await outcome).toBe('offline');
    expect(connection.sendMove).toHaveBeenCalledTimes(1);
  });
});

describe('the boardgame.io client', () => {
  test.each(['empire', 'rebels'])(
    'plays a whole match as %s, and is active exactly when asked',
    async (you) => {
      const log = jest.spyOn(console, 'error');
      const random = createSeededRandom(7);
      const { line: connection, feed } = await startFeed(createFakeConnection(you));
      const board = createBoard(feed, 'm', you, DEFAULT_OPTIONS);
      const stop = board.start();
      while (!connection.state().result) {
        const { view, active } = board.state.get();
        expect(view).toEqual(connection.view());
        expect(active).toBe(getWaitingSides(connection.state()).includes(you));
        if (!active) connection.listeners.onUpdate(connection.step());
        else {
          const [move, version] = [pickRandom(random, legalMoves(view, you)), connection.match().version];
          await board.play(move);
          expect(connection.sendMove).toHaveBeenLastCalledWith(expect.objectContaining({ move, version }));
        }
      }
      expect(board.state.get()).toMatchObject({ active: false, live: true });
      connection.listeners.onClose();
      expect(board.state.get().live).toBe(false);
      expect(log).not.toHaveBeenCalled();
      stop();
    },
  );
});
