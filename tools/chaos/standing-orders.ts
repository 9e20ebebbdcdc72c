import { randomFloat, randomInt, type Side } from '@evr/game';
import { findOrderedMove, type Match } from '@evr/protocol';
import type { ChaosContext } from './context.ts';

/** Probability of giving new orders at a turn of the Clash that the current ones do not cover. */
const ORDER_PROBABILITY = 0.3;

/** Gives random standing orders for one seat. Its player waits for the ordered moves, so a lost one stalls the match. */
export class StandingOrders {
  private readonly context: ChaosContext;
  private readonly seat: { match: string; side: Side; token: string };

  constructor(context: ChaosContext, seat: StandingOrders['seat']) {
    this.context = context;
    this.seat = seat;
  }

  /** Whether the server has made, or must make, the seat's pending move at `version`. */
  async coversMove(version: number): Promise<boolean> {
    const { api, random, history } = this.context;
    const { match: id, side, token } = this.seat;
    const {
      view,
      legalMoves,
      orders = {},
      version: latestVersion,
    } = await api.get<Match>(`matches/${id}`, token);
    if (latestVersion > version) return true;
    if (view && findOrderedMove(orders, view, side, legalMoves)) return true;
    if (view?.sides[side].asked?.kind !== 'turn' || randomFloat(random) >= ORDER_PROBABILITY) return false;
    history.counts.orders++;
    await api.putOrders(id, token, {
      forced: true,
      playBelow: randomInt(random, 15),
      pass: true,
      cancelAtOpponentTotal: randomInt(random, 20),
    });
    return this.coversMove(version);
  }
}
