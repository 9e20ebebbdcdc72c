import { isDeepStrictEqual } from 'node:util';
import { LOBBY_SIZE, diffLobby, type Lobby } from '@evr/protocol';
import type { GameSocket } from '../../platform/sockets/types.ts';
import type { Services } from '../feature.ts';
import { listSearches } from '../pairing/index.ts';
import { listPublicMatches, type ListDependencies } from './public-matches.ts';

const ROOM = 'lobby';
const FIRST_PAGE = { limit: LOBBY_SIZE };
/** Minimum interval between two lobby queries. */
const THROTTLE_MS = 250;

type Dependencies = ListDependencies & Services<'io' | 'reporter'>;

/** Sends lobby changes to subscribed sockets, with one query and one encoding shared by all. */
export class LobbyFeed {
  private readonly context: Dependencies;
  private current: Promise<Lobby> | undefined;
  /** The lobby state that every subscriber has received. */
  private sent: Lobby = { open: [], running: [], searches: [] };
  private timer: NodeJS.Timeout | undefined;
  /** Each socket's latest request, so that a slow request cannot override a later one. */
  private readonly latest = new WeakMap<GameSocket, object>();

  constructor(context: Dependencies) {
    this.context = context;
  }

  async setSubscription(
    socket: GameSocket,
    request: { follow: boolean },
    reply: (lobby: Lobby) => void,
  ): Promise<void> {
    this.latest.set(socket, request);
    void socket.leave(ROOM);
    this.publishChanges(await this.readLobby());
    // No `await` below: the socket's first change must directly follow this response.
    if (request.follow && socket.connected && this.latest.get(socket) === request) void socket.join(ROOM);
    reply(this.sent);
  }

  invalidate(): void {
    this.current = undefined;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if (this.context.io.sockets.adapter.rooms.has(ROOM))
        void this.context.reporter.runAndReport('lobby', async () =>
          this.publishChanges(await this.readLobby()),
        );
    }, THROTTLE_MS).unref();
  }

  private readLobby(): Promise<Lobby> {
    this.current ??= Promise.all([
      listPublicMatches(this.context, 'open', FIRST_PAGE),
      listPublicMatches(this.context, 'running', FIRST_PAGE),
      listSearches(this.context.storage.db, this.context.heartbeat.now()),
    ]).then(
      // A match that starts between the two queries appears in both results.
      ([open, running, searches]) => ({
        searches,
        open: open.filter(({ id }) => !running.some((each) => each.id === id)),
        running,
      }),
      (error: unknown) => {
        this.current = undefined;
        throw error;
      },
    );
    return this.current;
  }

  private publishChanges(lobby: Lobby): void {
    if (lobby === this.sent) return;
    for (const change of diffLobby(this.sent, lobby)) this.context.io.to(ROOM).emit('lobbyChange', change);
    if (!isDeepStrictEqual(this.sent.searches, lobby.searches))
      this.context.io.to(ROOM).emit('lobbySearches', lobby.searches);
    this.sent = lobby;
  }
}
