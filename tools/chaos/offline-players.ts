/** Players with no socket, who must receive the start and the result of their match by Web Push. */
import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { assertDefined } from '@evr/game';
import type { Challenge } from '@evr/protocol';
import { requireSuccess } from './connection.ts';
import type { ChaosContext } from './context.ts';

const PLAYERS_PER_FAULT = 5;
/** The TTL is one day for a result and three for a slow turn, which identifies the message without decryption. */
const RESULT_TTL_S = 24 * 60 * 60;

export interface PushCount {
  expected: number;
  lost: number;
  /** Duplicates from a node that crashed between sending and committing. The browser collapses them by tag. */
  repeated: number;
}

export class OfflinePlayers {
  private readonly context: ChaosContext;
  private readonly scenarios: Promise<unknown>[] = [];
  /** Delivery attempts per message. The first gets a 503, so that retries also run under faults. */
  private readonly attempts = new Map<string, number>();
  private readonly service = createServer((request, response) => {
    const message = `${request.url} ${Number(request.headers.ttl) === RESULT_TTL_S ? 'result' : 'start'}`;
    const before = this.attempts.get(message) ?? 0;
    this.attempts.set(message, before + 1);
    response.writeHead(before === 0 ? 503 : 201).end();
  });

  constructor(context: ChaosContext) {
    this.context = context;
  }

  async start(): Promise<void> {
    await once(this.service.listen(0, '127.0.0.1'), 'listening');
  }

  addPlayers(): void {
    const { api, history } = this.context;
    for (let count = 0; count < PLAYERS_PER_FAULT; count++) {
      const scenario = this.runScenario(`/${this.scenarios.length}`);
      this.scenarios.push(
        scenario.catch((error: unknown) => api.abortSignal.aborted || history.recordError(error)),
      );
    }
  }

  async countPushes(timeoutMs: number): Promise<PushCount> {
    await Promise.race([Promise.all(this.scenarios), sleep(timeoutMs, undefined, { ref: false })]);
    const expected = 2 * this.scenarios.length;
    const delivered = [...this.attempts.values()].filter((attempts) => attempts > 1);
    return {
      expected,
      lost: expected - delivered.length,
      repeated: delivered.filter((attempts) => attempts > 2).length,
    };
  }

  stop(): void {
    this.service.close().closeAllConnections();
  }

  private async runScenario(path: string): Promise<void> {
    const { api, host: opponent } = this.context;
    const { token } = await api.createGuest();
    await api.post('me/push', token, {
      endpoint: `http://127.0.0.1:${(this.service.address() as AddressInfo).port}${path}`,
      keys: {
        p256dh: createECDH('prime256v1').generateKeys('base64url'),
        auth: randomBytes(16).toString('base64url'),
      },
    });
    await api.post('challenges', token, { user: opponent.user.id, clock: 'slow' });
    const match = await this.acceptChallenge(token);
    await this.waitForDelivery(`${path} start`);
    await api.resignMatch(assertDefined(match, 'a match'), opponent.token);
    await this.waitForDelivery(`${path} result`);
  }

  /** A challenge request that got a 503 may commit after its retry, and then replaces it. */
  private async acceptChallenge(challenger: string): Promise<string | null> {
    const { api, host } = this.context;
    for (;;) {
      const { challenges } = await api.get<{ challenges: Challenge[] }>('challenges', challenger);
      const { id } = assertDefined(challenges[0], 'a challenge');
      const response = await api.sendRequest<Challenge>(`challenges/${id}/accept`, host.token, {});
      if (!('error' in response) || response.error.code !== 'notFound') return requireSuccess(response).match;
    }
  }

  private async waitForDelivery(message: string): Promise<void> {
    while ((this.attempts.get(message) ?? 0) < 2) {
      this.context.api.abortSignal.throwIfAborted();
      await sleep(200);
    }
  }
}
