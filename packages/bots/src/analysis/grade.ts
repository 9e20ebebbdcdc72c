/** Grades a move by the win probability that it gave away. The only input is its player's information state. */
import { assertDefined, getFullChoice, isSameMove, legalMoves, type Move, type View } from '@evr/game';
import type { Model } from '../network/model.ts';
import { searchDecision, type SearchedDecision } from '../agents/analyze.ts';
import type { InformationState } from '../beliefs/information-state.ts';
import type { Analysis, MoveValue } from '../search/types.ts';
import type { Grade, Verdict } from './findings.ts';
import { capWork } from './perspectives.ts';

/** The smallest loss of each verdict. */
export const MIN_LOSS = { blunder: 0.12, mistake: 0.06, inaccuracy: 0.025 } as const;

/** Every move gets the `screening` search. One that loses `MIN_SUSPECT_LOSS` there gets the `full` search. */
export const WORK = { screening: 2000, full: 20_000 } as const;
const MIN_SUSPECT_LOSS = 0.012;

export const roundProbability = (value: number): number => Math.round(1000 * value) / 1000;

export const isSameMoveIn = (view: View, a: Move, b: Move | undefined): boolean =>
  b !== undefined && isSameMove(a, b, getFullChoice(view)?.ordered);

export const getBestMove = ({ moves }: Analysis): MoveValue => assertDefined(moves[0], 'a legal move');

export function toGrade(analysis: Analysis, view: View, move: Move): Grade {
  const played = assertDefined(
    analysis.moves.find((item) => isSameMoveIn(view, move, item.move)),
    'a legal move',
  ).value;
  const better = getBestMove(analysis).value;
  const loss = roundProbability(better - played);
  const verdict: Verdict =
    (['blunder', 'mistake', 'inaccuracy'] as const).find((key) => loss >= MIN_LOSS[key]) ?? 'sound';
  return { verdict, loss, winProbabilities: { played, better } };
}

/** Returns a function that grades any legal move of `seat`, or returns null if there is no choice. It caches its searches. */
export function createGrader(
  model: Model,
  seat: InformationState,
): (move: Move) => { grade: Grade; decision: SearchedDecision } | null {
  const search = (work: number): SearchedDecision =>
    searchDecision(model, { ...seat, budget: { work: capWork(seat, work) } });
  let screening: SearchedDecision | undefined;
  let full: SearchedDecision | undefined;
  return (move) => {
    if (legalMoves(seat.view, seat.side).length < 2) return null;
    screening ??= search(WORK.screening);
    const isSuspect = screening.root && toGrade(screening.analysis, seat.view, move).loss >= MIN_SUSPECT_LOSS;
    const decision = isSuspect ? (full ??= search(WORK.full)) : screening;
    return { grade: toGrade(decision.analysis, seat.view, move), decision };
  };
}
