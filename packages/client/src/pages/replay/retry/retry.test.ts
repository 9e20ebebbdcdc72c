import { apply, legalMoves, getPowerId } from '@evr/game';
import { AGAINST_BOT, playRandomMatch } from '../../../features/device-matches/testing/matches.ts';
import { tryMove } from './attempt.ts';
import { findCostliestSteps } from './mistakes.ts';

const side = 'rebels';
const states = [1, 2].flatMap((seed) => playRandomMatch(AGAINST_BOT, seed)).map(({ state }) => state);
const played = { type: 'pass' };
const createAdvisorStub = (cost) => ({ requestAdvice: async () => ({ cost }) });

function findPowerUse(power) {
  const findMove = (state) =>
    legalMoves(state, side).find(
      (move) =>
        move.type === 'use' && getPowerId(move.card) === power && apply(state, side, move).state.choice,
    );
  const state = states.find(findMove);
  return [{ state, history: [], moves: [] }, findMove(state)];
}

test('a power is graded together with its target', async () => {
  const [first, move] = findPowerUse('military');
  const { kind, attempt } = await tryMove(createAdvisorStub(0), first, { side, played, move });
  expect([kind, attempt.state]).toEqual(['goesOn', apply(first.state, side, move).state]);
  const target = { side, played, move: legalMoves(attempt.state, side)[0] };
  const outcomes = await Promise.all(
    [0, 0.1].map((cost) => tryMove(createAdvisorStub(cost), attempt, target)),
  );
  expect(outcomes.map((outcome) => outcome.kind)).toEqual(['right', 'wrong']);
});

test('an attempt ends before a hidden card is revealed, and the original mistake is never accepted', async () => {
  const [first, move] = findPowerUse('recon');
  const { attempt } = await tryMove(createAdvisorStub(0), first, { side, played, move });
  const deck = { type: 'choose', option: side };
  expect((await tryMove(createAdvisorStub(0), attempt, { side, played, move: deck })).kind).toBe('right');
  expect((await tryMove(createAdvisorStub(0), first, { side, played, move: played })).kind).toBe('same');
});

test("a side's five costliest mistakes are retried, in the order of the match", () => {
  const createMistake = (step, loss, by = side) => ({
    step,
    side: by,
    grade: { verdict: 'mistake', loss },
  });
  const findings = [0.1, 0.04, 0.3, 0.2, 0.05, 0.4].map((gap, index) => createMistake(index + 1, gap));
  expect(
    findCostliestSteps([...findings, createMistake(7, 0.9, 'empire'), { step: 8, grade: null }], side),
  ).toEqual([1, 3, 4, 5, 6]);
});
