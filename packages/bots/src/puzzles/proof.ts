/** The criteria for a valid puzzle, used by both the miner and the check. */
import { assertDefined } from '@evr/game';
import { formatMoveName, getClashMover, replayToStart, type Position, type Puzzle } from './puzzle.ts';
import { generateSolution, type Decision } from './solution.ts';

const MAX_ANSWERS = 2;
const MIN_MISTAKES = 2;
const MAX_TURNS = 6;

/** The answer must make a win likelier than a loss. */
export const isWinning = (score: number): boolean => score > 0.5;

export const countMoves = ({ moves }: Decision, grade: 'best' | 'unclear' | 'mistake'): number =>
  moves.filter((move) => move.grade === grade).length;

export const listAnswers = ({ moves }: Decision): string[] =>
  moves.filter(({ grade }) => grade === 'best').map(({ move }) => formatMoveName(move));

/** Returns the decisions that have a mistake, except a later pass that ends a won round. */
export const listKeyDecisions = (solution: readonly Decision[]): Decision[] =>
  solution.filter(
    (decision, index) =>
      countMoves(decision, 'mistake') > 0 && (index === 0 || decision.chosen.move.type !== 'pass'),
  );

/** Returns the solution, or the reason why `start` is not a valid puzzle. */
export function provePuzzle(start: Position): Decision[] | string {
  const player = getClashMover(start);
  if (!player || start.state.sides[player].asked?.kind !== 'turn') return 'it does not start on a turn';
  const solution: Decision[] = [];
  for (const decision of generateSolution(start)) {
    const turn = decision.position.state.sides[player].turns - start.state.sides[player].turns;
    if (solution.length === 0) {
      if (!isWinning(decision.chosen.lowerBound)) return 'no move is proved to win';
      if (countMoves(decision, 'best') > MAX_ANSWERS) return 'too many moves are as good';
      if (countMoves(decision, 'mistake') === 0) return 'no first move is a mistake';
    }
    if (turn === 0 && countMoves(decision, 'unclear') > 0)
      return 'a move is neither as good as the best nor clearly worse';
    if (turn >= MAX_TURNS) return 'the solution is too long';
    solution.push(decision);
  }
  const mistakes = listKeyDecisions(solution).reduce(
    (sum, decision) => sum + countMoves(decision, 'mistake'),
    0,
  );
  return mistakes < MIN_MISTAKES ? 'it can be solved by guessing' : solution;
}

/** Replays a stored puzzle and proves it again. Returns an error description, or null if it is valid. */
export function findPuzzleError(puzzle: Puzzle): string | null {
  let start: Position;
  try {
    start = replayToStart(puzzle);
  } catch {
    return 'its match cannot be replayed';
  }
  const solution = provePuzzle(start);
  if (typeof solution === 'string') return solution;
  const actions = listAnswers(assertDefined(solution[0], 'a first decision')).join(', ');
  return actions === puzzle.answers.join(', ') ? null : `its answer is ${actions}`;
}
