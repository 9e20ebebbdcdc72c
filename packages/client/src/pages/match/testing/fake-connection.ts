import {
  apply,
  DEFAULT_OPTIONS,
  eventsFor,
  createInitialState,
  legalMoves,
  pickRandom,
  createSeededRandom,
  viewFor,
  getWaitingSides,
} from '@evr/game';

/** A `MatchConnection` to an in-memory match, whose message delivery the test controls. */
export function createFakeConnection(you = 'rebels', seed = 1) {
  const random = createSeededRandom(seed);
  const entries = [];
  let state = createInitialState(DEFAULT_OPTIONS, 'ab'.repeat(32));

  const connection = {
    you,
    listeners: null,
    state: () => state,
    view: () => viewFor(state, connection.you ?? 'spectator'),
    getEntries: () =>
      entries.map(({ version, events }) => ({
        version,
        events: eventsFor(events, connection.you ?? 'spectator'),
      })),
    match: () => ({
      id: 'm',
      you: connection.you,
      version: entries.length,
      view: connection.view(),
      clock: null,
    }),

    /** Makes a move, by default a random one, and returns its update without sending it. */
    step(side = getWaitingSides(state)[0], move = pickRandom(random, legalMoves(state, side))) {
      const next = apply(state, side, move, {});
      state = next.state;
      entries.push({ version: entries.length + 1, events: next.events });
      return { match: 'm', ...connection.getEntries().at(-1) };
    },

    listen(listeners) {
      connection.listeners = listeners;
      listeners.onOpen();
      return () => undefined;
    },
    watch: jest.fn(async () => ({ match: connection.match(), presence: {}, chat: [] })),
    fetchHistory: jest.fn(async () => ({ entries: connection.getEntries() })),
    fetchChat: jest.fn(async () => []),
    sendMove: jest.fn(async ({ move }) => {
      const update = connection.step(connection.you, move);
      connection.listeners.onUpdate(update);
      return { version: update.version };
    }),
  };
  return connection;
}
