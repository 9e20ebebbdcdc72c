import type { Move, Side } from '@evr/game';

export interface SentMove {
  match: string;
  side: Side;
  move: Move;
  version: number;
  key: string;
}

interface Acknowledged extends SentMove {
  /** The match's version in the first acknowledgement. The move must be stored at or before it. */
  storedBy: number;
}

/** The acknowledgements that one match's players have received. */
export interface PlayedMatch {
  acknowledged: Map<string, Acknowledged>;
  /** Idempotency keys of moves whose outcome is unknown. */
  unanswered: Set<string>;
  /** Whether both players have observed the result. */
  ended: boolean;
  /** Whether the server makes moves by standing orders. */
  hasOrders?: boolean;
}

/** A match, series or tournament stopped making progress. */
export class StallError extends Error {}

/** Client-side record of the server's responses, independent of the database. */
export class ClientHistory {
  /** Keyed by match id. An entry is removed after its audit. */
  readonly matches = new Map<string, PlayedMatch>();
  /** Errors that no injected fault explains, such as a 500. */
  readonly unexpectedErrors: string[] = [];
  readonly stuck = new Set<string>();
  readonly counts = { moves: 0, matches: 0, series: 0, tournaments: 0, dropped: 0, repeated: 0, orders: 0 };

  trackMatch(id: string): PlayedMatch {
    const match = { acknowledged: new Map(), unanswered: new Set<string>(), ended: false };
    this.matches.set(id, match);
    this.counts.matches++;
    return match;
  }

  acknowledgeMove({ acknowledged }: PlayedMatch, sent: SentMove, version: number): void {
    if (acknowledged.has(sent.key)) return;
    acknowledged.set(sent.key, { ...sent, storedBy: version });
    this.counts.moves++;
  }

  recordError(error: unknown): void {
    if (error instanceof StallError) this.stuck.add(error.message);
    else this.unexpectedErrors.push(String(error));
  }
}
