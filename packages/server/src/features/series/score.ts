/** Computes a series' score from its matches. A player is identified by a user ID or by `bot:<level>`. */
import { getOpponent, SIDES, type Side } from '@evr/game';
import type { Ending, MatchSummary, Seat } from '@evr/protocol';
import type { Selectable } from 'kysely';
import { getSeatHolder } from '../../platform/users/seats.ts';
import type { SeriesTable } from './tables.ts';

/** A match that ends with one of these causes forfeits the whole series. */
const FORFEIT_CAUSES: readonly Ending['cause'][] = ['noShow', 'idle', 'departed'];

export interface Score {
  /** `break` is between two matches. */
  status: 'open' | 'playing' | 'break' | 'finished';
  wins: Record<string, number>;
  winner: string | null;
  forfeited: boolean;
}

/**
 * The current player for `side` of the match at `index`. Sides swap after every match, and a seat can be transferred
 * from a guest to an account, so the players are taken from the last match.
 */
function getPlayerAt(
  matches: readonly Pick<MatchSummary, 'seats'>[],
  index: number,
  side: Side,
): Seat | null {
  const swaps = matches.length - 1 - index;
  return matches.at(-1)?.seats[swaps % 2 === 0 ? side : getOpponent(side)] ?? null;
}

/** The first match's Empire comes first. */
export const getPlayers = (matches: readonly Pick<MatchSummary, 'seats'>[]): Seat[] =>
  SIDES.flatMap((side) => getPlayerAt(matches, 0, side) ?? []);

export function computeScore(
  series: Selectable<SeriesTable>,
  matches: readonly Pick<MatchSummary, 'status' | 'seats' | 'result'>[],
  lastEnding: Ending | undefined,
): Score {
  const last = matches.at(-1);
  const players = getPlayers(matches).flatMap((seat) => getSeatHolder(seat) ?? []);
  const winners = matches.map(
    ({ result }, index) => result?.winner && getSeatHolder(getPlayerAt(matches, index, result.winner)),
  );
  const wins = Object.fromEntries(players.map((id) => [id, winners.filter((each) => each === id).length]));
  const createScore = (status: Score['status']): Score => ({ status, wins, winner: null, forfeited: false });
  const createForfeitScore = (forfeitingIds: readonly (string | null)[]): Score => {
    const [winner = null, other] = players.filter((id) => !forfeitingIds.includes(id));
    return other || !winner
      ? createScore('finished')
      : { ...createScore('finished'), winner, forfeited: true };
  };

  const winner = players.find((id) => (wins[id] ?? 0) > series.best_of / 2);
  const isForfeit = lastEnding !== undefined && FORFEIT_CAUSES.includes(lastEnding.cause);
  if (winner)
    return { ...createScore('finished'), winner, forfeited: isForfeit || series.forfeited_by !== null };
  if (series.stopped) return createForfeitScore([series.forfeited_by]);
  if (last?.status !== 'finished') return createScore(last?.status === 'open' ? 'open' : 'playing');
  if (lastEnding?.cause === 'restored' && players.length === 2) return createScore('break');
  if (last.result?.reason === 'abort') return createScore('finished');
  // A match that both players lost on time also ends the series.
  if (lastEnding && (isForfeit || !last.result?.winner))
    return createForfeitScore(lastEnding.sides.map((side) => getSeatHolder(last.seats[side])));
  return createScore('break');
}
