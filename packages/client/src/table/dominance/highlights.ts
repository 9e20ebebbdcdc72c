/** Highlights of a finished match: the picked characters and the turning point. */
import {
  CHARACTERS,
  getEventCard,
  getOpponent,
  SIDES,
  type CardId,
  type GameEvent,
  type RoundResult,
  type Side,
  type View,
} from '@evr/game';

const MAX_CHARACTERS = 4;

/**
 * The characters that `side` picked. If the pick is hidden from the viewer, returns the characters that are not in
 * its final reserve.
 */
export function getPickedCharacters(view: View, events: readonly GameEvent[], side: Side): readonly CardId[] {
  for (const event of events)
    if (event.type === 'charactersPicked' && event.side === side && event.cards) return event.cards;
  const { reserve } = view.sides[side];
  if (view.round === 0 || !reserve) return [];
  return CHARACTERS[side].filter((id) => !reserve.includes(id)).slice(0, MAX_CHARACTERS);
}

export interface TurningPoint {
  readonly kind: 'deception' | 'comeback' | 'over' | 'plain';
  /** The 1-based round number. */
  readonly number: number;
  readonly round: RoundResult;
}

/** Bonus added to a round's victory points when ranking turning points. */
const WEIGHT = { deception: 3, comeback: 3, over: 0, plain: 0 };

/**
 * The winner's round with the highest victory points plus `WEIGHT`, the latest on a tie. A comeback is the round that
 * took the lead permanently after trailing. Null if `winner` ended with fewer points.
 */
export function findTurningPoint(rounds: readonly RoundResult[], winner: Side): TurningPoint | null {
  let lead = 0;
  const leads = rounds.map((round) => {
    if (round.winner) lead += getEventCard(round.event).vp * (round.winner === winner ? 1 : -1);
    return lead;
  });
  if (lead < 0) return null;
  const comeback = leads.some((item) => item < 0) ? leads.findLastIndex((item) => item <= 0) + 1 : -1;

  let best: { point: TurningPoint; weight: number } | undefined;
  for (const [index, round] of rounds.entries()) {
    if (round.winner !== winner) continue;
    const { objective, vp } = getEventCard(round.event);
    const over = round.totals[getOpponent(winner)] > objective;
    const deceived = !over && SIDES.some((side) => round.strategies[side] === 'deception');
    const kind = deceived ? 'deception' : index === comeback ? 'comeback' : over ? 'over' : 'plain';
    const weight = vp + WEIGHT[kind];
    if (!best || weight >= best.weight) best = { point: { kind, number: index + 1, round }, weight };
  }
  return best?.point ?? null;
}
