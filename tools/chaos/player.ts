import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { randomInt, randomFloat, legalMoves, pickRandom, type Side } from '@evr/game';
import { retryUntilResolved, type Connection } from './connection.ts';
import type { PlayedMatch, SentMove } from './client-history.ts';
import type { ChaosContext } from './context.ts';
import type { StandingOrders } from './standing-orders.ts';

/** Probability per move of each injected network fault. */
const DROP_PROBABILITY = 0.02;
const DUPLICATE_PROBABILITY = 0.05;
const REPLAY_PROBABILITY = 0.03;

/** Plays random legal moves until the match ends, injecting dropped connections and duplicate moves. */
export class Player {
  private readonly context: ChaosContext;
  private readonly connection: Connection;
  private readonly seat: Pick<SentMove, 'match' | 'side'>;
  private readonly played: PlayedMatch;
  private readonly orders: StandingOrders | null;
  private readonly sentMoves: SentMove[] = [];
  /** The version in the last acknowledgement. A view older than that may not show the move yet. */
  private acknowledgedVersion = 0;

  constructor(
    context: ChaosContext,
    connection: Connection,
    seat: Pick<SentMove, 'match' | 'side'>,
    played: PlayedMatch,
    orders: StandingOrders | null,
  ) {
    this.context = context;
    this.connection = connection;
    this.seat = seat;
    this.played = played;
    this.orders = orders;
  }

  /** Returns the winning side as this player observed it. */
  async play(): Promise<Side | null> {
    const { random, thinkMs, stopSignal } = this.context;
    const { match, side } = this.seat;
    let { version, view } = await this.connection.readMatch();
    while (view.phase !== 'over') {
      const moves = version < this.acknowledgedVersion ? [] : legalMoves(view, side);
      if (moves.length > 0 && !(await this.orders?.coversMove(version))) {
        if (thinkMs > 0 && !stopSignal.aborted) await sleep(randomInt(random, thinkMs));
        await this.submitMove({ match, side, move: pickRandom(random, moves), version, key: randomUUID() });
      }
      ({ version, view } = await this.connection.readMatch(version));
    }
    return view.result?.winner ?? null;
  }

  private sampleBernoulli(probability: number): boolean {
    return randomFloat(this.context.random) < probability;
  }

  private async submitMove(sent: SentMove): Promise<void> {
    const { connection, played, sentMoves } = this;
    const { history, random } = this.context;
    if (sentMoves.length > 0 && this.sampleBernoulli(REPLAY_PROBABILITY)) {
      history.counts.repeated++;
      // Resent with the current version, so that only the idempotency key prevents a second application.
      await this.deliverMove({ ...pickRandom(random, sentMoves), version: sent.version });
    }
    played.unanswered.add(sent.key);
    const attempts = [this.deliverMove(sent)];
    if (this.sampleBernoulli(DUPLICATE_PROBABILITY)) {
      history.counts.repeated++;
      attempts.push(this.deliverMove(sent));
    }
    const answered = Promise.all(attempts);
    if (this.sampleBernoulli(DROP_PROBABILITY)) {
      history.counts.dropped++;
      await Promise.all([answered, sleep(randomInt(random, 20)).then(() => connection.dropConnection())]);
    }
    await answered;
    played.unanswered.delete(sent.key);
    if (played.acknowledged.has(sent.key)) sentMoves.push(sent);
  }

  private async deliverMove(sent: SentMove): Promise<void> {
    const { api, history } = this.context;
    const response = await retryUntilResolved(api.abortSignal, () => this.connection.sendMove(sent));
    // A request for orders that timed out may still commit, and those orders then move first.
    const mayBeOvertaken = this.orders !== null && !this.played.acknowledged.has(sent.key);
    if (
      'error' in response &&
      mayBeOvertaken &&
      ['stale', 'illegal', 'finished'].includes(response.error.code)
    )
      return;
    if ('error' in response)
      throw new Error(`A legal move or its repeat was refused: ${response.error.code}.`);
    history.acknowledgeMove(this.played, sent, response.version);
    this.acknowledgedVersion = Math.max(this.acknowledgedVersion, response.version);
  }
}
