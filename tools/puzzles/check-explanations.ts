/** Checks the explanation of every legal move at every decision of each puzzle's solution. */
import {
  explainMove,
  getClashMover,
  generateSolution,
  replayToStart,
  type Explanation,
  type GradedMove,
  type Puzzle,
} from '@evr/bots/puzzles';
import { assertDefined, type Side } from '@evr/game';
import { PACKS_DIRECTORY, readPuzzles } from './collection.ts';

/** Whether a reader would conclude from `explanation` that a mistake is good, or that a best move is bad. */
function contradictsGrade(
  explanation: Explanation | null,
  { grade, upperBound }: GradedMove,
  player: Side,
): boolean {
  const isMistake = grade === 'mistake';
  switch (explanation?.kind) {
    case undefined:
    case 'knownCard':
      return isMistake;
    case 'draw':
      if (explanation.caveat !== 'none') return isMistake && explanation.caveat === 'recoverable';
      return isMistake
        ? explanation.fitting > explanation.count / 2
        : grade === 'best' && explanation.fitting === 0 && upperBound > 0.5;
    case 'verdict':
      return explanation.verdict.result.winner === player;
    case 'reply':
      return !isMistake;
    case 'comparison':
      return explanation.best.lowerBound <= upperBound;
  }
}

/** Returns the explanation kinds of `puzzle`, and a message for each that is missing or contradicts its grade. */
export function checkExplanations(puzzle: Puzzle): { kinds: string[]; errors: string[] } {
  const start = replayToStart(puzzle);
  const player = assertDefined(getClashMover(start), 'a Clash');
  const [kinds, errors]: [string[], string[]] = [[], []];
  for (const decision of generateSolution(start)) {
    for (const [index, graded] of decision.moves.entries()) {
      const explanation = explainMove(decision, index, player);
      if (explanation)
        kinds.push(explanation.kind === 'draw' ? `draw:${explanation.caveat}` : explanation.kind);
      if (contradictsGrade(explanation, graded, player))
        errors.push(
          `Puzzle ${puzzle.id}: ${graded.grade} ${JSON.stringify(graded.move)} has explanation ${explanation?.kind}`,
        );
    }
  }
  return { kinds, errors };
}

if (process.argv[1]?.endsWith('check-explanations.ts')) {
  const results = readPuzzles(PACKS_DIRECTORY).map(checkExplanations);
  const errors = results.flatMap((result) => result.errors);
  for (const [kind, group] of Map.groupBy(
    results.flatMap(({ kinds }) => kinds),
    String,
  ))
    console.log(kind, group.length);
  console.log([...errors, `${results.length} puzzles, ${errors.length} errors`].join('\n'));
  process.exitCode = Number(errors.length > 0);
}
