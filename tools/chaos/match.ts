import { randomInt, randomFloat, getOpponent, SIDES, type BySide, type Side } from '@evr/game';
import { isCorrespondence, type Match, type Session } from '@evr/protocol';
import { HttpConnection } from './http-connection.ts';
import { Player } from './player.ts';
import { SocketConnection } from './socket-connection.ts';
import type { ChaosContext } from './context.ts';
import { StandingOrders } from './standing-orders.ts';

/** Fraction of players that use HTTP; the others use a socket. */
const HTTP_SHARE = 0.1;
/** Fraction of the other matches whose players give standing orders. A slow game always has them. */
const ORDERS_SHARE = 0.25;

/** Finishes a running match, and returns the winner's user id as observed by its players. */
export type PlayMatch = (context: ChaosContext, id: string, seats: BySide<Session>) => Promise<string | null>;

export const resignMatch: PlayMatch = async ({ api, history, random }, id, seats) => {
  const played = history.trackMatch(id);
  const loser: Side = randomInt(random, 2) ? 'empire' : 'rebels';
  await api.resignMatch(id, seats[loser].token);
  played.ended = true;
  return seats[getOpponent(loser)].user.id;
};

export const playMatch: PlayMatch = async (context, id, seats) => {
  const { api, history, random, stopSignal } = context;
  if (stopSignal.aborted) return resignMatch(context, id, seats);
  const played = history.trackMatch(id);
  const { settings } = await api.get<Match>(`matches/${id}`);
  played.hasOrders = isCorrespondence(settings.clock) || randomFloat(random) < ORDERS_SHARE;
  const [winner, seenByRebels] = await Promise.all(
    SIDES.map(async (side) => {
      const access = {
        pickNode: api.pickNode,
        abortSignal: api.abortSignal,
        token: seats[side].token,
        match: id,
      };
      const connection =
        randomFloat(random) < HTTP_SHARE
          ? new HttpConnection(access)
          : new SocketConnection(access, (message) => history.unexpectedErrors.push(message));
      const orders = played.hasOrders ? new StandingOrders(context, { ...access, side }) : null;
      return new Player(context, connection, { match: id, side }, played, orders)
        .play()
        .finally(() => connection.close());
    }),
  );
  played.ended = true;
  if (winner !== seenByRebels) throw new Error(`The players of match ${id} saw different winners.`);
  return winner ? seats[winner].user.id : null;
};
