import { advanceAll, assertDefined } from '@evr/game';
import type { ErrorResponse, Update, Watching } from '@evr/protocol';
import { io, type Socket } from 'socket.io-client';
import type { SentMove } from './client-history.ts';
import {
  requireSuccess,
  toAttemptResult,
  MOVE_TIMEOUT_MS,
  retryUntilResolved,
  type AttemptResult,
  type Connection,
  type ConnectionOptions,
  type ObservedMatch,
} from './connection.ts';

/** Socket-only player. It never polls, so a missed update is detected as a stall. */
export class SocketConnection implements Connection {
  private readonly access: ConnectionOptions;
  private readonly onUnexpectedError: (message: string) => void;
  private socket: Socket | undefined;
  private connecting: Promise<Socket | null> | undefined;
  /** Undefined until the match is watched on the present connection. */
  private observed: ObservedMatch | undefined;
  private wake: (() => void) | undefined;

  constructor(access: ConnectionOptions, onUnexpectedError: (message: string) => void) {
    this.access = access;
    this.onUnexpectedError = onUnexpectedError;
  }

  async readMatch(after?: number): Promise<ObservedMatch> {
    for (;;) {
      if (!this.observed)
        requireSuccess(await retryUntilResolved(this.access.abortSignal, () => this.watchMatch()));
      else if (this.observed.version !== after) return this.observed;
      else await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }

  sendMove(move: SentMove): Promise<AttemptResult<{ version: number }>> {
    return this.sendRequest('move', move);
  }

  dropConnection(): void {
    // Terminates the underlying WebSocket with no closing handshake, to simulate network loss.
    const transport = this.socket?.io.engine.transport as unknown as
      { ws?: { terminate(): void } } | undefined;
    transport?.ws?.terminate();
  }

  close(): void {
    this.socket?.close();
  }

  private watchMatch(): Promise<AttemptResult<Watching>> {
    return this.sendRequest<Watching>('watch', { match: this.access.match }, ({ match }) => {
      this.observed = { version: match.version, view: assertDefined(match.view, 'a match that has started') };
    });
  }

  /** `onResponse` runs synchronously, before any later message is handled. */
  private async sendRequest<T extends object>(
    name: string,
    message: object,
    onResponse?: (response: T) => void,
  ): Promise<AttemptResult<T>> {
    const socket = await (this.connecting ??= this.connect());
    if (!socket?.connected) return null;
    const timeoutMs = name === 'move' ? MOVE_TIMEOUT_MS : 30_000;
    return new Promise((resolve) => {
      socket.timeout(timeoutMs).emit(name, message, (failure: Error | null, response: T | ErrorResponse) => {
        if (failure) socket.close();
        else if (!('error' in response)) onResponse?.(response);
        resolve(failure ? null : toAttemptResult(response));
      });
    });
  }

  private connect(): Promise<Socket | null> {
    const { pickNode, token } = this.access;
    const socket = io(pickNode(), {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      auth: { token },
    });
    this.socket = socket;
    return new Promise((resolve) => {
      const handleDisconnect = (): void => {
        socket.off().close();
        this.connecting = this.observed = undefined;
        this.wake?.();
        resolve(null);
      };
      socket.on('connect', () => resolve(socket));
      socket.on('connect_error', handleDisconnect).on('disconnect', handleDisconnect);
      socket.on('update', (update: Update) => this.applyUpdate(update));
    });
  }

  private applyUpdate({ version, events }: Update): void {
    if (!this.observed) return;
    if (version === this.observed.version + 1) {
      this.observed = { version, view: advanceAll(this.observed.view, events) };
    } else {
      this.onUnexpectedError('A socket got an update out of order.');
      this.observed = undefined;
    }
    this.wake?.();
  }
}
