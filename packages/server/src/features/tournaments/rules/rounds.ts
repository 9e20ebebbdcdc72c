import { countPlannedRounds, type PairingDecision } from '@evr/protocol';
import {
  decideDoubleForfeit,
  isPlaying,
  type Competition,
  type Draw,
  type Field,
  type Pairing,
} from './competition.ts';
import { drawKnockout } from './knockout.ts';
import { drawRoundRobin } from './round-robin.ts';
import { drawSwiss, type BlockPredicate } from './swiss.ts';

export const countRemainingRounds = ({ format, entrants, rounds, round }: Competition): number =>
  countPlannedRounds(format, entrants.length, rounds) - round;

/** The result of a table at which no match can be played, or null if both players are active. */
export function decideWalkover(field: Field, players: readonly string[]): PairingDecision | null {
  const [present, second] = field.entrants.filter((each) => players.includes(each.id) && isPlaying(each));
  if (second) return null;
  if (players.length === 1) return { outcome: 'bye', winner: players[0] ?? null };
  return present ? { outcome: 'forfeit', winner: present.id } : decideDoubleForfeit(field, players);
}

function* drawRound(competition: Competition, isBlocked: BlockPredicate): Generator<void, Draw | null> {
  const { format, entrants } = competition;
  if (format === 'swiss')
    return yield* drawSwiss(competition, isBlocked, countRemainingRounds(competition) - 1);
  if (format === 'knockout') return drawKnockout(competition);
  // A player who has left gets no bye.
  return drawRoundRobin(competition).filter(
    ([first, second]) => second ?? entrants.some((each) => each.id === first && isPlaying(each)),
  );
}

/**
 * Returns the next round's pairings with byes and walkovers decided, or null if the tournament is over. Yields
 * periodically, so that the caller can release the event loop.
 */
export function* pairNextRound(
  competition: Competition,
  isBlocked: BlockPredicate,
): Generator<void, Pairing[] | null> {
  const draw = countRemainingRounds(competition) > 0 ? yield* drawRound(competition, isBlocked) : null;
  if (!draw) return null;
  return draw.map((players, index) => {
    const decision = decideWalkover({ ...competition, isOnlyTable: draw.length === 1 }, players);
    return {
      round: competition.round + 1,
      table: index + 1,
      players,
      seated: decision === null,
      ...(decision ?? { outcome: null, winner: null }),
    };
  });
}
