/** The coach's measures against proofs and match results. Each returns the lines of its report. */
import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { createGrader, getBestMove, MIN_LOSS, solveMoveBounds, traceWinProbability } from '@evr/bots/coach';
import type { InformationState, Model } from '@evr/bots/master';
import { parseLines, replayToStart, type Puzzle } from '@evr/bots/puzzles';
import {
  createSeededRandom,
  isSameMove,
  legalMoves,
  pickRandom,
  randomFloat,
  shuffleArray,
  SIDES,
} from '@evr/game';
import { eventsFor, getWaitingSides, viewFor, type MatchOptions } from '@evr/game';
import { playMatch, playPairs, resetMemories, supportsPlayouts, type Decision } from './playouts.ts';
import { computeMean, formatMean, formatShare } from './statistics.ts';

export interface MeasureSettings {
  readonly model: Model;
  readonly options: MatchOptions;
  /** One for each match. */
  readonly seeds: readonly number[];
  /** Paired playouts for each measured move. */
  readonly pairCount: number;
}

const MIN_PROVEN_LOSS = 0.25;
/** A match is open while the mover's win probability is in this range. */
const OPEN_RANGE = [0.2, 0.8] as const;
const MIN_PLANTED_COST = 0.1;
const ROUND_SAMPLING_RATE = 0.2;

const getSeat = ({ perspectives, side }: Decision): InformationState =>
  resetMemories(perspectives).seats[side];
const hasChoice = ({ state, side }: Decision): boolean => legalMoves(state, side).length > 1;

function readPuzzles(): Puzzle[] {
  const files = globSync('../../packages/client/src/features/puzzles/packs/[0-9]*.jsonl', {
    cwd: import.meta.dirname,
  });
  return files
    .sort()
    .flatMap((file) => parseLines<Puzzle>(readFileSync(path.join(import.meta.dirname, file), 'utf8')));
}

/**
 * Grades every move that the exact solver proves to lose much of the round, or to be the only best one. The solver
 * proves little in a random position, so each seed selects a puzzle's position.
 */
function measureProofs({ model, seeds }: MeasureSettings): string[] {
  const [losing, best]: [boolean[], boolean[]] = [[], []];
  for (const puzzle of readPuzzles().filter(({ id }) => seeds.includes(id))) {
    const { state, events } = replayToStart(puzzle);
    const [side = 'empire'] = getWaitingSides(state);
    const bounds = solveMoveBounds(state, side);
    const bestBound = Math.max(...bounds.map(({ lowerBound }) => lowerBound));
    const gradeMove = createGrader(model, {
      side,
      view: viewFor(state, side),
      history: eventsFor(events, side),
      memory: {},
    });
    for (const item of bounds) {
      const isLosing = bestBound - item.upperBound >= MIN_PROVEN_LOSS;
      const isBest = bounds.every((other) => other === item || other.upperBound < item.lowerBound - 1e-9);
      const grade = isLosing || isBest ? gradeMove(item.move)?.grade : undefined;
      if (!grade) continue;
      const { better } = grade.winProbabilities;
      const isOpen = better >= OPEN_RANGE[0] && better <= OPEN_RANGE[1];
      if (isBest || isOpen) (isBest ? best : losing).push(grade.verdict !== 'sound');
    }
  }
  return [`Proven losses flagged: ${formatShare(losing)}`, `Proven best moves flagged: ${formatShare(best)}`];
}

/** Plays out one random mistake or blunder of `chooseQuickMove` in each match. */
function measureMistakes({ model, options, seeds, pairCount }: MeasureSettings): string[] {
  const [differences, losses]: [number[][], number[][]] = [[], []];
  for (const seed of seeds) {
    const quickSide = SIDES[seed % 2];
    const decisions = playMatch(model, options, seed, quickSide).decisions.filter(
      (decision) => decision.side === quickSide && supportsPlayouts(decision),
    );
    for (const decision of shuffleArray(createSeededRandom(seed), decisions)) {
      const graded = createGrader(model, getSeat(decision))(decision.move);
      if (!graded || graded.grade.loss < MIN_LOSS.mistake) continue;
      differences.push(
        playPairs(model, decision, getBestMove(graded.decision.analysis).move, pairCount, seed),
      );
      losses.push([graded.grade.loss]);
      break;
    }
  }
  return [
    `Mistakes that hold: ${formatShare(differences.map((values) => computeMean(values) > 0))}`,
    `Their mean loss: ${formatMean(losses)} by the coach, ${formatMean(differences)} by playouts`,
  ];
}

/** Replaces one random move of each match with another. A quarter of `pairCount` screens it, and new deals measure it. */
function measurePlantedErrors({ model, options, seeds, pairCount }: MeasureSettings): string[] {
  const found = seeds.flatMap((seed) => {
    const random = createSeededRandom(seed);
    const original = pickRandom(
      random,
      playMatch(model, options, seed).decisions.filter((item) => hasChoice(item) && supportsPlayouts(item)),
    );
    const others = legalMoves(original.state, original.side).filter(
      (move) => !isSameMove(move, original.move),
    );
    const planted = { ...original, move: pickRandom(random, others) };
    const isCostly = (count: number): boolean =>
      computeMean(playPairs(model, planted, original.move, count, random())) > MIN_PLANTED_COST;
    if (!isCostly(Math.ceil(pairCount / 4)) || !isCostly(pairCount)) return [];
    return createGrader(model, getSeat(planted))(planted.move)?.grade.verdict !== 'sound';
  });
  return [`Planted errors found: ${formatShare(found)}`];
}

/** Compares the Empire's win probability with the result, in a random sample of each match's rounds. */
function measureCalibration({ model, options, seeds }: MeasureSettings): string[] {
  const matches = seeds.map((seed) => {
    const { steps, decisions, winner } = playMatch(model, options, seed);
    const random = createSeededRandom(seed);
    const rounds = [...Map.groupBy(decisions.entries(), ([, { state }]) => state.round).values()];
    return rounds
      .filter(() => randomFloat(random) < ROUND_SAMPLING_RATE)
      .flatMap((round) => {
        const [firstIndex, first] = round[0] as [number, Decision];
        const record = { options, steps: steps.slice(firstIndex, firstIndex + round.length) };
        const points = [...traceWinProbability(model, record, resetMemories(first.perspectives))];
        return round.map(([, { side }], index) => {
          const probability = points[index]?.winProbability ?? NaN;
          const tenth = Math.min(9, Math.floor(10 * probability));
          return {
            side,
            tenth,
            error: Number(winner === 'empire') - probability,
            luck: points[index + 1]?.luck ?? NaN,
          };
        });
      });
  });
  type Sample = (typeof matches)[number][number];
  const formatField = (field: 'error' | 'luck', isIncluded: (sample: Sample) => boolean): string =>
    formatMean(matches.map((samples) => samples.filter(isIncluded).map((sample) => sample[field])));
  return [
    `The Empire's result minus its win probability, in ${matches.flat().length} positions:`,
    ...Array.from(
      { length: 10 },
      (_, tenth) =>
        `  ${10 * tenth} to ${10 * tenth + 10}%: ${formatField('error', (sample) => sample.tenth === tenth)}`,
    ),
    ...SIDES.map((side) => `  ${side} to move: ${formatField('error', (sample) => sample.side === side)}`),
    ...SIDES.map(
      (side) => `Mean luck of a step by ${side}: ${formatField('luck', (sample) => sample.side === side)}`,
    ),
  ];
}

export const MEASURES: Partial<Record<string, (settings: MeasureSettings) => string[]>> = {
  proofs: measureProofs,
  mistakes: measureMistakes,
  planted: measurePlantedErrors,
  calibration: measureCalibration,
};
