/** Finds puzzles in matches between two medium bots. The cheap tests come first. */
import { chooseQuickMove } from '@evr/bots';
import {
  applyMoveAt,
  listAnswers,
  gradeMoves,
  isKnownTo,
  isWinning,
  MARGIN,
  createMatchStart,
  getClashMover,
  provePuzzle,
  solveLowerBounds,
  revealOpponentStrategy,
  type Position,
  type Puzzle,
} from '@evr/bots/puzzles';
import {
  mapSides,
  randomFloat,
  judgeRound,
  pickRandom,
  legalMoves,
  getOpponent,
  assertDefined,
  isSameMove,
  createSeededRandom,
  SIDES,
  getTotal,
  viewFor,
  getWaitingSides,
  type GameState,
  type PublicSide,
  type Side,
} from '@evr/game';
import { estimateRating, getThemes } from './labels.ts';

export type PuzzleCandidate = Omit<Puzzle, 'id'>;

/** The share of moves in a Clash that are made at random, which gives positions that the bot would not. */
const RANDOM_MOVE_RATE = 0.1;
const SHALLOW_SEARCH_STEPS = 40;
const TRIAL_STEPS = 300;

/** How many turns a side can take without playing a card or passing. */
const countSpareTurns = ({ inPlay, influence }: PublicSide): number =>
  inPlay.filter(({ exhausted }) => !exhausted).length + 2 * influence;

/** A round with many turns left can seldom be searched to its end, and nearly always has several good moves. */
function isNearRoundEnd(state: GameState, player: Side): boolean {
  const [own, theirs] = [state.sides[player], state.sides[getOpponent(player)]];
  const theirRoom = assertDefined(state.event, 'an event').capacity - theirs.inPlay.length;
  if (own.asked?.kind !== 'turn' || countSpareTurns(own) === 0) return false;
  if (theirRoom === 0) return countSpareTurns(theirs) <= 3 && countSpareTurns(own) <= 5;
  return theirRoom === 1 && countSpareTurns(theirs) <= 1 && countSpareTurns(own) <= 2;
}

/** True if the player is visibly ahead, and wins by passing. */
function isTriviallyWon({ sides, event, balance, passed }: GameState, player: Side): boolean {
  const { winner, deceived } = judgeRound(
    mapSides((side) => getTotal(sides[side])),
    mapSides((side) => assertDefined(sides[side].strategy, 'a picked strategy')),
    assertDefined(event, 'an event').objective,
    assertDefined(balance, 'a holder of the balance token'),
  );
  return winner === player && !deceived && (passed || countSpareTurns(sides[getOpponent(player)]) === 0);
}

function isPromising({ state }: Position, player: Side): boolean {
  const scores = solveLowerBounds(state, player, SHALLOW_SEARCH_STEPS);
  const best = Math.max(...scores);
  const close = scores.filter((score) => score > best - MARGIN).length;
  if (!isWinning(best) || close > 2 || close === scores.length) return false;
  const unclear = gradeMoves(state, player, TRIAL_STEPS).filter(({ grade }) => grade === 'unclear');
  return unclear.every(({ lowerBound, upperBound }) => upperBound < 1 && lowerBound <= best - MARGIN);
}

function findPuzzle(position: Position): PuzzleCandidate | null {
  const player = getClashMover(position);
  const { state, seed, moves } = position;
  if (!player || !isNearRoundEnd(state, player)) return null;
  // The player could not count a deck whose top card the opponent has chosen.
  const tops = SIDES.map((side) => state.sides[side].topKnownTo);
  if (tops.includes(getOpponent(player))) return null;
  const known = isKnownTo(player, state.sides[getOpponent(player)].strategyKnownTo);
  const open = known ? position : revealOpponentStrategy(position);
  if (isTriviallyWon(state, player) || !isPromising(open, player)) return null;

  // The opponent's strategy is revealed only if the answer depends on it.
  for (const start of known || !isPromising(position, player) ? [open] : [position, open]) {
    const solution = provePuzzle(start);
    if (typeof solution === 'string') continue;
    const [answers, themes] = [
      listAnswers(assertDefined(solution[0], 'a decision')),
      getThemes(solution, player),
    ];
    return {
      seed,
      moves,
      told: start !== position,
      answers,
      rating: estimateRating(solution, player),
      themes,
    };
  }
  return null;
}

/** Returns the puzzles of one match: at most one per round, since later ones are continuations of the first. */
export function mineMatch(seed: number): PuzzleCandidate[] {
  const random = createSeededRandom(-seed);
  const found = new Map<number, PuzzleCandidate>();
  let position = createMatchStart(seed);
  while (!position.state.result) {
    const { state } = position;
    const puzzle = found.has(state.round) ? null : findPuzzle(position);
    if (puzzle) found.set(state.round, puzzle);
    const side = assertDefined(getWaitingSides(state)[0], 'a side to move');
    const slips = state.phase === 'clash' && randomFloat(random) < RANDOM_MOVE_RATE;
    const move = slips
      ? pickRandom(random, legalMoves(state, side))
      : chooseQuickMove(viewFor(state, side), side, random);
    const index = legalMoves(state, side).findIndex((legal) =>
      isSameMove(legal, move, state.choice?.ordered),
    );
    position = applyMoveAt({ ...position, events: [] }, index);
  }
  return [...found.values()];
}
