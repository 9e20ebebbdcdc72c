/** Derives a proved puzzle's themes and estimated difficulty from its solution. */
import { chooseQuickMove } from '@evr/bots';
import {
  countMoves,
  isKnownTo,
  listKeyDecisions,
  THEMES,
  type Decision,
  type Theme,
} from '@evr/bots/puzzles';
import { isCharacter, isSameMove, SIDES, viewFor, type Side, type Strategy } from '@evr/game';

export function getThemes(solution: readonly Decision[], player: Side): Theme[] {
  const key = listKeyDecisions(solution);
  const moves = key.map(({ chosen }) => chosen.move);
  const used = moves.flatMap((move) => (move.type === 'use' ? [move.card] : []));
  const sides = SIDES.flatMap((side) => solution[0]?.position.state.sides[side] ?? []);
  const isStrategyVisible = (strategy: Strategy): boolean =>
    sides.some((side) => side.strategy === strategy && isKnownTo(player, side.strategyKnownTo));
  const has: Record<Theme, boolean> = {
    counting: key.some(
      ({ chosen }) => chosen.move.type === 'play' || (chosen.lowerBound > 0.5 && chosen.upperBound < 1),
    ),
    deception: isStrategyVisible('deception'),
    character: used.some(isCharacter),
    influence: moves.some(({ type }) => type === 'ready'),
    powers: used.some((card) => !isCharacter(card)),
    assault: isStrategyVisible('assault'),
    patience: moves[0]?.type === 'pass',
  };
  return THEMES.filter((theme) => has[theme]);
}

const BASE_RATING = 400;
const RATING_PER_GUESS_BIT = 130;
const PER_TURN = 110;
const PER_BOT_MISTAKE = 220;
const FOR_DECEPTION = 100;
const FOR_UNTOLD_STRATEGY = 80;
const MAX_RATING = 2400;

/** Higher the less likely a guess is to solve it, the longer it is, and the more often the medium bot fails. */
export function estimateRating(solution: readonly Decision[], player: Side): number {
  let rating = BASE_RATING;
  for (const decision of listKeyDecisions(solution)) {
    const { position, moves } = decision;
    const botMove = chooseQuickMove(viewFor(position.state, player), player);
    rating += RATING_PER_GUESS_BIT * Math.log2(moves.length / countMoves(decision, 'best'));
    if (position.state.sides[player].asked?.kind === 'turn') rating += PER_TURN;
    if (moves.some(({ move, grade }) => grade === 'mistake' && isSameMove(move, botMove)))
      rating += PER_BOT_MISTAKE;
  }
  if (getThemes(solution, player).includes('deception')) rating += FOR_DECEPTION;
  const sides = solution[0]?.position.state.sides;
  if (SIDES.some((side) => sides && !isKnownTo(player, sides[side].strategyKnownTo)))
    rating += FOR_UNTOLD_STRATEGY;
  return Math.min(MAX_RATING, Math.round(rating / 10) * 10);
}
