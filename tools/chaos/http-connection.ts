import { assertDefined } from '@evr/game';
import type { Match } from '@evr/protocol';
import {
  requireSuccess,
  MOVE_TIMEOUT_MS,
  retryUntilResolved,
  type AttemptResult,
  type Connection,
  type ConnectionOptions,
  type ObservedMatch,
} from './connection.ts';
import { attemptRequest } from './request.ts';

/** HTTP-only player: moves by POST, and waits by long polling. */
export class HttpConnection implements Connection {
  private readonly access: ConnectionOptions;
  private readonly pendingRequests = new Set<AbortController>();
  private lastResponse: Match | undefined;

  constructor(access: ConnectionOptions) {
    this.access = access;
  }

  async readMatch(after?: number): Promise<ObservedMatch> {
    let match = after === undefined ? undefined : this.lastResponse;
    this.lastResponse = undefined;
    while (!match || match.version === after) {
      const query = after === undefined ? '' : `?after=${after}`;
      match = requireSuccess(
        await retryUntilResolved(this.access.abortSignal, () => this.sendRequest(query)),
      );
    }
    return { version: match.version, view: assertDefined(match.view, 'a match that has started') };
  }

  async sendMove(move: object): Promise<AttemptResult<Match>> {
    const response = await this.sendRequest('/moves', move);
    this.lastResponse = response && !('error' in response) ? response : undefined;
    return response;
  }

  dropConnection(): void {
    for (const request of this.pendingRequests) request.abort();
  }

  close(): void {
    this.dropConnection();
  }

  private async sendRequest(pathSuffix: string, body?: object): Promise<AttemptResult<Match>> {
    const { pickNode, match, token } = this.access;
    const request = new AbortController();
    this.pendingRequests.add(request);
    const response = await attemptRequest<Match>(`${pickNode()}/api/matches/${match}${pathSuffix}`, {
      token,
      body,
      signal: request.signal,
      timeout: body && MOVE_TIMEOUT_MS,
    });
    this.pendingRequests.delete(request);
    return response;
  }
}
