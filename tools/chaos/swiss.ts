/** A large Swiss that spans the chaos run. Nodes are killed while each round is being paired. */
import { setTimeout as sleep } from 'node:timers/promises';
import { pickRandom, assertDefined } from '@evr/game';
import type { TournamentPairing } from '@evr/protocol';
import type { Deployment } from './deployment.ts';
import { StallError } from './client-history.ts';
import { playMatch, resignMatch } from './match.ts';
import { PlayedTournament } from './tournament.ts';
import type { ChaosContext } from './context.ts';

export const SWISS_PLAYERS = 64;
const ROUND_TIMEOUT_MS = 120_000;
const POLL_INTERVAL_MS = 5;

export class Swiss {
  private readonly site: Deployment;
  private readonly context: ChaosContext;
  private readonly playedOut: number;
  private tournament: PlayedTournament | undefined;
  /** The pairing left unfinished, so that the round ends when the kill is due. */
  private last: TournamentPairing | undefined;
  private othersDone = false;
  /** Number of kills after a round was paired and before it was published. */
  interrupted = 0;

  /** In each round, `playedOut` matches are played in full; the others end by resignation. */
  constructor(site: Deployment, context: ChaosContext, playedOut: number) {
    this.site = site;
    this.context = context;
    this.playedOut = playedOut;
  }

  async start(rounds: number): Promise<void> {
    const format = { format: 'swiss', rounds, bestOf: 1, players: SWISS_PLAYERS } as const;
    await this.playRound((this.tournament = await PlayedTournament.start(this.context, format)));
  }

  /** Ends the round, and kills the nodes as soon as `paired_round` increases. */
  async endRoundAndKill(): Promise<void> {
    const { site } = this;
    const tournament = assertDefined(this.tournament, 'a tournament');
    const last = assertDefined(this.last, 'a round in play');
    const victims = last.round % 2 === 1 ? site.nodes : [pickRandom(this.context.random, site.nodes)];
    async function waitUntil(predicate: () => Promise<boolean> | boolean): Promise<void> {
      const deadline = performance.now() + ROUND_TIMEOUT_MS;
      while (!(await predicate())) {
        if (performance.now() > deadline)
          throw new StallError(`Round ${last.round} of the Swiss never ended.`);
        await sleep(POLL_INTERVAL_MS);
      }
    }
    await waitUntil(() => this.othersDone);
    await site.withDatabase(async (db) => {
      const state = db.selectFrom('tournaments').selectAll().where('id', '=', tournament.id);
      await tournament.playTable(last, resignMatch);
      await waitUntil(async () => {
        const { status, paired_round } = await state.executeTakeFirstOrThrow();
        return status !== 'running' || paired_round > last.round;
      });
      await Promise.all(victims.map(({ daemon }) => daemon.stop()));
      const { round, paired_round } = await state.executeTakeFirstOrThrow();
      if (round < paired_round) this.interrupted++;
    });
    await Promise.all(victims.map(({ daemon }) => daemon.start()));
    await this.playRound(tournament);
  }

  private async playRound(tournament: PlayedTournament): Promise<void> {
    const [last, ...others] = await tournament.waitForNextRound();
    this.last = last;
    this.othersDone = false;
    const plays = others.map((table, index) =>
      tournament.playTable(table, index < this.playedOut ? playMatch : resignMatch),
    );
    Promise.all(plays).then(
      () => (this.othersDone = true),
      (error: unknown) => this.context.history.recordError(error),
    );
  }
}
