import { setTimeout as sleep } from 'node:timers/promises';
import type { View } from '@evr/game';
import type { ErrorResponse } from '@evr/protocol';
import type { SentMove } from './client-history.ts';

/** After this timeout a move is resent, possibly to another node, while the first attempt may still commit. */
export const MOVE_TIMEOUT_MS = 3_000;

/** A player's latest view of a match. */
export interface ObservedMatch {
  version: number;
  view: View;
}

/** Null after a timeout, a network error or a 503: the outcome is unknown. */
export type AttemptResult<T> = T | ErrorResponse | null;

/** One player's connection to their match: a socket or HTTP. */
export interface Connection {
  /** Returns the match. With `after`, waits until its version differs from `after`. */
  readMatch(after?: number): Promise<ObservedMatch>;
  /** Makes one attempt, with no retry. */
  sendMove(move: SentMove): Promise<AttemptResult<{ version: number }>>;
  /** Aborts the connection, including requests in flight. */
  dropConnection(): void;
  close(): void;
}

export const toAttemptResult = <T extends object>(response: T | ErrorResponse): AttemptResult<T> =>
  'error' in response && ['unavailable', 'diskFull'].includes(response.error.code) ? null : response;

const waitWithJitter = (): Promise<void> => sleep(200 + Math.random() * 400);

/** Retries `attempt` until it returns non-null or `abortSignal` aborts. */
export async function retryUntilResolved<T>(
  abortSignal: AbortSignal,
  attempt: () => Promise<T | null>,
): Promise<T> {
  for (;;) {
    abortSignal.throwIfAborted();
    const response = await attempt();
    if (response !== null) return response;
    await waitWithJitter();
  }
}

export function requireSuccess<T extends object>(response: T | ErrorResponse): T {
  if ('error' in response) throw new Error(`${response.error.code}: ${response.error.message}`);
  return response;
}

/** Connection parameters for one seat. `pickNode` is called for each request or socket. */
export interface ConnectionOptions {
  pickNode(): string;
  abortSignal: AbortSignal;
  token: string;
  match: string;
}
