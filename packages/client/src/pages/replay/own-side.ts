import { getOpponent, SIDES, type Side } from '@evr/game';
import type { Replay, Witness } from '@evr/protocol';

/** Returns the side that this browser sent entropy for, else the human's side in a bot match. */
export function findOwnSide({ seats }: Replay, witness: Witness | null): Side | undefined {
  const isBot = (side: Side): boolean => seats[side]?.kind === 'bot';
  return (
    SIDES.find((side) => witness?.entropy?.[side]) ??
    SIDES.find((side) => !isBot(side) && isBot(getOpponent(side)))
  );
}
