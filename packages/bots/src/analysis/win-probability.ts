/** The Empire's win probability through a match, and the luck of each step. */
import { getFullChoice, legalMoves, type View } from '@evr/game';
import type { Model } from '../network/model.ts';
import type { MatchRecord } from './findings.ts';
import { evaluateBeforeEvent, evaluateOpenPosition, type OpenValue } from './open-value.ts';
import { advancePerspectives, createPerspectives, type Perspectives } from './perspectives.ts';

export interface GraphPoint {
  readonly winProbability: number;
  /** Of the step that led to this position. It is 0 unless that step had a chance event. */
  readonly luck: number;
}

type Estimate = Omit<OpenValue, 'revealsCard'>;

const clampProbability = (value: number): number => Math.max(0, Math.min(1, value));

const showsEvents = (view: View): boolean => getFullChoice(view)?.zone === 'events';

/** The expected value before the step's chance event, or null if it has none. */
function getExpectedValue(model: Model, before: View, after: View, openValue: OpenValue): number | null {
  const drawsEvent = after.round > before.round && before.knownEvents.length === 0 && !showsEvents(before);
  if (drawsEvent) return evaluateBeforeEvent(model, after);
  return openValue.revealsCard || showsEvents(after) ? clampProbability(openValue.moveValue) : null;
}

/** A match that ended outside the rules keeps the value of its last position, so a resignation changes nothing. */
function evaluateLastPosition(model: Model, perspectives: Perspectives): number {
  const {
    result,
    waitingFor: [side = 'empire'],
  } = perspectives.open;
  const [move] = legalMoves(perspectives.seats[side].view, side);
  if (move) return evaluateOpenPosition(model, perspectives, side, move).value;
  return result?.winner ? Number(result.winner === 'empire') : 0.5;
}

/**
 * Backs values up through consecutive positions with no chance event between them. Each position's search sees one
 * step further than its predecessor's, so its value replaces the predecessor's `moveValue`. `endValue` replaces the
 * last one, and `expectedValue` is the expectation of the first position.
 */
function backUpSegment(
  segment: readonly Estimate[],
  endValue: number,
  expectedValue: number | null,
): GraphPoint[] {
  let next = endValue;
  return segment
    .toReversed()
    .map(
      ({ value, moveValue, moveWeight }) =>
        (next = clampProbability(value + moveWeight * (next - moveValue))),
    )
    .reverse()
    .map((winProbability, index) => ({
      winProbability,
      luck: index === 0 && expectedValue !== null ? winProbability - expectedValue : 0,
    }));
}

/** Yields the point of `initial`, which is the position before the first step, and then one after each step. */
export function* traceWinProbability(
  model: Model,
  record: MatchRecord,
  initial = createPerspectives(record),
): Generator<GraphPoint, void> {
  let perspectives = initial;
  let segment: Estimate[] = [];
  let segmentExpectation: number | null = null;
  for (const { side, move, events } of record.steps) {
    if (!side || !move) {
      segment.push({ value: 0, moveValue: 0, moveWeight: 1 });
      continue;
    }
    const openValue = evaluateOpenPosition(model, perspectives, side, move);
    const before = perspectives.open;
    perspectives = advancePerspectives(perspectives, events);
    segment.push(openValue);
    const expectedValue = getExpectedValue(model, before, perspectives.open, openValue);
    if (expectedValue === null) continue;
    yield* backUpSegment(segment, expectedValue, segmentExpectation);
    [segment, segmentExpectation] = [[], expectedValue];
  }
  segment.push({ value: evaluateLastPosition(model, perspectives), moveValue: 0, moveWeight: 0 });
  yield* backUpSegment(segment, 0, segmentExpectation);
}
