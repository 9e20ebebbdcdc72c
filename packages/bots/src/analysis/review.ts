import { assertDefined, type Move } from '@evr/game';
import type { Model } from '../network/model.ts';
import type { InformationState } from '../beliefs/information-state.ts';
import { createAdvice } from './advice.ts';
import type { Finding, MatchRecord } from './findings.ts';
import { createGrader } from './grade.ts';
import { advancePerspectives, createPerspectives } from './perspectives.ts';
import { traceWinProbability, type GraphPoint } from './win-probability.ts';

type MoveReview = Pick<Finding, 'grade' | 'advice'>;

/** Grades `move`. If `includeAdvice` is set and the move is not sound, also explains the better turn. */
export function reviewMove(
  model: Model,
  seat: InformationState,
  move: Move,
  includeAdvice = true,
): MoveReview {
  const graded = createGrader(model, seat)(move);
  if (!graded || graded.grade.verdict === 'sound' || !includeAdvice) return { grade: graded?.grade ?? null };
  return { grade: graded.grade, advice: createAdvice(model, seat, graded.decision, move) };
}

/** Yields one finding for each step, as soon as it is final. It is deterministic. */
export function* reviewMatch(
  model: Model,
  record: MatchRecord,
  { includeAdvice = true, maxWork = Infinity } = {},
): Generator<Finding> {
  const graph = traceWinProbability(model, record, createPerspectives(record, maxWork));
  const readPoint = (): GraphPoint =>
    assertDefined(graph.next().value ?? null, 'a graph point for each position');
  let perspectives = createPerspectives(record, maxWork);
  let previous = readPoint().winProbability;
  for (const [index, { side, move, events }] of record.steps.entries()) {
    const review =
      side && move ? reviewMove(model, perspectives.seats[side], move, includeAdvice) : { grade: null };
    const { winProbability, luck } = readPoint();
    const loss = review.grade?.loss ?? 0;
    const choice = side === 'empire' ? 0 - loss : loss;
    const secretPicks = winProbability - previous - luck - choice;
    yield { step: index + 1, side, winProbability, luck, choice, secretPicks, ...review };
    previous = winProbability;
    perspectives = advancePerspectives(perspectives, events);
  }
}
