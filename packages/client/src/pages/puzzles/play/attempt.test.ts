import {
  findBestIndex,
  findDefenceIndex,
  gradeMoves,
  listEventsSince,
  getClashMover,
  parseLines,
  findVerdict,
  type Puzzle,
} from '@evr/bots/puzzles';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Attempt } from './attempt.ts';
import { getPlayerFeed } from './player-feed.ts';

const readPack = (name) =>
  parseLines<Puzzle>(
    readFileSync(path.join(__dirname, `../../../features/puzzles/packs/${name}.jsonl`), 'utf8'),
  );
const pack = readPack('001');
const cachedGrades = new Map();

const solverApi = {
  gradeMoves(state, player) {
    const key = JSON.stringify(state);
    if (!cachedGrades.has(key)) cachedGrades.set(key, gradeMoves(state, player));
    return cachedGrades.get(key);
  },
  findDefenceIndex,
};
const callSolver = async (invokeApi) => invokeApi(solverApi);

function startAttempt(puzzle, call = callSolver) {
  const outcomes = [];
  const attempt = new Attempt(puzzle, { call }, (outcome) => outcomes.push(outcome));
  const getState = () => attempt.snapshot.get();
  const gradeCurrentMoves = async () => solverApi.gradeMoves(getState().position.state, attempt.player);
  const playMoveWithGrade = async (grade) =>
    attempt.playMove((await gradeCurrentMoves()).find((move) => move.grade === grade).move);
  async function solvePuzzle() {
    while (getState().status === 'playing') {
      const moves = await gradeCurrentMoves();
      await attempt.playMove(moves[findBestIndex(moves)].move);
    }
  }
  return { attempt, outcomes, getState, gradeCurrentMoves, playMoveWithGrade, solvePuzzle };
}

const findPuzzleByTheme = (theme) => pack.find(({ themes }) => themes.includes(theme));

test('a mistake is a miss, and the puzzle can still be solved from where it went wrong', async () => {
  const { attempt, outcomes, getState, playMoveWithGrade, solvePuzzle } = startAttempt(
    findPuzzleByTheme('influence'),
  );
  await playMoveWithGrade('mistake');
  expect([getState().status, outcomes]).toEqual(['missed', ['missed']]);
  attempt.retryTurn();
  expect(getState().position).toBe(attempt.start);
  await solvePuzzle();
  expect([getState().status, outcomes]).toEqual(['solved', ['missed', 'solved']]);
  expect(attempt.mistakes.map(({ chosen }) => chosen.grade)).toEqual(['mistake']);
  const { view, events } = getPlayerFeed(attempt.start, getState().position, attempt.player);
  expect([view.round, events.at(-1).type]).toEqual([attempt.start.state.round, 'roundDecided']);
});

test('each of two equally good moves solves it', async () => {
  for (const index of [0, 1]) {
    const { attempt, outcomes, gradeCurrentMoves, solvePuzzle } = startAttempt(
      pack.find(({ answers }) => answers.length === 2),
    );
    await attempt.playMove((await gradeCurrentMoves()).filter(({ grade }) => grade === 'best')[index].move);
    await solvePuzzle();
    expect(outcomes).toEqual(['solved']);
  }
});

test('the right decision solves it even when the draw loses the round', async () => {
  const { attempt, outcomes, getState, solvePuzzle } = startAttempt(
    readPack('004').find(({ id }) => id === 185),
  );
  await solvePuzzle();
  const { result } = findVerdict(listEventsSince(attempt.start, getState().position, attempt.player));
  expect([attempt.player, result.winner, outcomes]).toEqual(['empire', 'rebels', ['solved']]);
});

test('a wrong choice made before the right move has been graded is still a miss', async () => {
  for (const puzzle of pack.filter(({ themes }) => themes.includes('powers'))) {
    const { attempt, outcomes, getState, gradeCurrentMoves } = startAttempt(puzzle);
    const moves = await gradeCurrentMoves();
    const slow = startAttempt(puzzle);
    await slow.attempt.playMove(moves[findBestIndex(moves)].move);
    const wrong =
      slow.getState().position.state.choice &&
      (await slow.gradeCurrentMoves()).find(({ grade }) => grade === 'mistake');
    if (!wrong) continue;
    void attempt.playMove(moves[findBestIndex(moves)].move);
    await attempt.playMove(wrong.move);
    return expect([outcomes, getState().decisions.length]).toEqual([['missed'], 2]);
  }
  throw new Error('No puzzle of this pack has a choice that can go wrong.');
});

test('asking for the solution drops a move that is being graded, and never counts as solving', async () => {
  const { attempt, outcomes, getState, gradeCurrentMoves } = startAttempt(pack[0]);
  const pending = attempt.playMove((await gradeCurrentMoves()).find(({ grade }) => grade === 'mistake').move);
  attempt.showSolution();
  await pending;
  while (getState().status === 'showing') await attempt.playSolutionMove();
  expect([getState().status, outcomes, getClashMover(getState().position)]).toEqual([
    'shown',
    ['shown'],
    null,
  ]);
});

test('a solver failure records no outcome', async () => {
  const { attempt, outcomes, getState, playMoveWithGrade, solvePuzzle } = startAttempt(
    pack[0],
    jest.fn(callSolver).mockRejectedValueOnce(new Error('gone')),
  );
  await playMoveWithGrade('mistake');
  expect([getState().status, outcomes]).toEqual(['broken', []]);
  attempt.retryTurn();
  await solvePuzzle();
  expect(outcomes).toEqual(['solved']);
});
