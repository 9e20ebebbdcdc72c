import { randomInt, pickRandom, assertDefined, createSeededRandom } from '@evr/game';
import type { Match } from '@evr/protocol';
import { playMatch } from './match.ts';
import { playSeries } from './series.ts';
import { playTournament, type Format } from './tournament.ts';
import type { ChaosContext } from './context.ts';

/** Every `SERIES_EVERY`th loop plays series; the others play single matches. */
const SERIES_EVERY = 5;
/** Below this number of concurrent matches, tournaments have 4 players instead of 8. */
const LARGE_LOAD_MATCHES = 50;

const createFormats = (players: number): Format[] => [
  { format: 'swiss', rounds: 3, bestOf: 1, players },
  { format: 'knockout', bestOf: 3, players },
  { format: 'roundRobin', bestOf: 3, players: players / 2 },
];

async function playCasualMatch(context: ChaosContext, inSeries: boolean): Promise<void> {
  const { api, random } = context;
  const bestOf = inSeries ? pickRandom(random, [3, 5] as const) : 1;
  const seats = { empire: await api.createGuest(), rebels: await api.createGuest() };
  const { id, series } = await api.post<Match>('matches', seats.empire.token, { side: 'empire', bestOf });
  await api.post(`matches/${id}/join`, seats.rebels.token);
  if (inSeries)
    await playSeries(context, { id: assertDefined(series, 'a series').id, bestOf, match: id, seats });
  else await playMatch(context, id, seats);
}

/** Runs concurrent match loops and one tournament of each format, until `stopSignal` aborts. */
export class LoadGenerator {
  private readonly context: ChaosContext;
  /** Number of match and tournament loops still running. */
  activeCount = 0;

  constructor(context: ChaosContext) {
    this.context = context;
  }

  start(tables: number): void {
    for (const format of createFormats(tables < LARGE_LOAD_MATCHES ? 4 : 8))
      void this.runLoop((context) => playTournament(context, format));
    for (let table = 0; table < tables; table++)
      void this.runLoop((context) => playCasualMatch(context, table % SERIES_EVERY === 0));
  }

  private async runLoop(play: (context: ChaosContext) => Promise<void>): Promise<void> {
    const context = { ...this.context, random: createSeededRandom(randomInt(this.context.random, 2 ** 31)) };
    this.activeCount++;
    try {
      while (!context.stopSignal.aborted) await play(context);
    } catch (error) {
      if (!context.api.abortSignal.aborted) context.history.recordError(error);
    }
    this.activeCount--;
  }
}
