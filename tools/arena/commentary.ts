import { getOpponent, SIDES, type GameState, type Move, type Side } from '@evr/game';

const shortenCardId = (id: string): string => id.replace(/^(empire|rebels)-/, '');

function formatPosition({ sides }: GameState, side: Side): string {
  const { inPlay, influence } = sides[side];
  return `[${inPlay.map(({ id, exhausted }) => shortenCardId(id) + (exhausted ? '*' : '')).join(' ')}] ${influence}i`;
}

function formatRoundHeading({ round, event, balance, sides }: GameState): string {
  const seats = SIDES.map((side) => `${side} ${sides[side].vp} VP, ${sides[side].strategy}`).join('; ');
  return `Round ${round}: ${event?.id}, objective ${event?.objective}, ${event?.capacity} cards, ${event?.vp} VP, token ${balance}; ${seats}`;
}

/** Formats a move with all hidden information. `*` marks an exhausted card, and `2i` is two influence. */
export function formatMoveLog(before: GameState, side: Side, move: Move): string {
  const words = Object.values(move).flat().join(' ');
  if (before.sides[side].asked?.kind !== 'turn') return `  ${side} ${words}`;
  const line = `  ${side} ${formatPosition(before, side)} v ${formatPosition(before, getOpponent(side))}: ${words}`;
  return before.sides[getOpponent(side)].turns === 0 ? `${formatRoundHeading(before)}\n${line}` : line;
}
