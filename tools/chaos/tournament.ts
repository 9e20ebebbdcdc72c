import { assertDefined } from '@evr/game';
import type { BestOf, Session, Tournament, TournamentPairing, TournamentRequest } from '@evr/protocol';
import { playMatch } from './match.ts';
import { playSeries } from './series.ts';
import { auditTournament, type ObservedPairing } from './tournament-audit.ts';
import type { ChaosContext } from './context.ts';

export interface Format extends Pick<TournamentRequest, 'format' | 'rounds'> {
  bestOf: BestOf;
  /** A player count that produces no byes. */
  players: number;
}

/** Drives one tournament through the API, as its organiser and its players. */
export class PlayedTournament {
  private readonly context: ChaosContext;
  readonly id: string;
  private readonly bestOf: BestOf;
  private readonly entrants: readonly Session[];
  private readonly seen: ObservedPairing[] = [];
  private round = 0;

  private constructor(context: ChaosContext, id: string, bestOf: BestOf, entrants: readonly Session[]) {
    this.context = context;
    this.id = id;
    this.bestOf = bestOf;
    this.entrants = entrants;
  }

  static async start(context: ChaosContext, shape: Format): Promise<PlayedTournament> {
    const { api } = context;
    const { token } = context.host;
    const { players, ...format } = shape;
    const settings = { ...format, name: 'Chaos', pause: 0, clock: 'slow' };
    const { id } = await api.post<Tournament>('tournaments', token, settings);
    const addEntrant = async (): Promise<Session> => {
      const guest = await api.createGuest();
      await api.post(`tournaments/${id}/join`, guest.token);
      return guest;
    };
    const entrants = await Promise.all(Array.from({ length: players }, addEntrant));
    await api.post(`tournaments/${id}/start`, token);
    return new PlayedTournament(context, id, format.bestOf, entrants);
  }

  /** Waits for the next round's pairings. After the last round, audits the tournament and returns an empty list. */
  async waitForNextRound(): Promise<TournamentPairing[]> {
    const { api, history } = this.context;
    const tournament = await api.pollUntil<Tournament>(
      `tournaments/${this.id}`,
      'The next round',
      ({ status, round }) => status !== 'running' || round > this.round,
    );
    if (tournament.status === 'running') {
      this.round++;
      return tournament.pairings.filter(({ round }) => round === this.round);
    }
    history.unexpectedErrors.push(...auditTournament(tournament, this.seen));
    history.counts.tournaments++;
    return [];
  }

  /** `play` applies only to single matches. A series is always played in full. */
  async playTable(table: TournamentPairing, play = playMatch): Promise<void> {
    const { context, bestOf } = this;
    const getEntrant = (index: number): Session =>
      assertDefined(
        this.entrants.find(({ user }) => user.id === table.players[index]),
        'an entrant',
      );
    const seats = { empire: getEntrant(0), rebels: getEntrant(1) };
    const match = assertDefined(table.match, 'a match');
    const ending = table.series
      ? await playSeries(context, { id: table.series, bestOf, match, seats })
      : { match, winner: await play(context, match, seats) };
    this.seen.push({ ...table, ...ending });
  }
}

export async function playTournament(context: ChaosContext, format: Format): Promise<void> {
  const tournament = await PlayedTournament.start(context, format);
  for (let tables; (tables = await tournament.waitForNextRound()).length > 0;)
    await Promise.all(tables.map((table) => tournament.playTable(table)));
}
