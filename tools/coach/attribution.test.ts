import { getInitialProbability, reviewMatch, sumAttributions } from '@evr/bots/coach';
import { getBundledModel } from '@evr/bots/master-model';
import { eventsFor, SIDES } from '@evr/game';
import { playMatch, playPairs } from './playouts.ts';
import { estimateMean } from './statistics.ts';

const model = getBundledModel();
const matches = Array.from({ length: 10 }, (_, seed) => {
  const match = playMatch(
    model,
    { targetVp: 3, reshuffle: seed % 3 ? 'whenEmpty' : 'everyRound' },
    seed,
    SIDES[seed % 2],
  );
  return { ...match, findings: [...reviewMatch(model, match, { includeAdvice: false, maxWork: 0 })] };
});

test('luck, choices and secret picks sum to the change from an even start to the result', () => {
  for (const { findings, winner } of matches) {
    const { luck, choices, secretPicks } = sumAttributions(findings);
    const start = getInitialProbability(findings);
    expect(Math.abs(start - 0.5)).toBeLessThan(0.1);
    expect(start + luck + choices.empire + choices.rebels + secretPicks).toBeCloseTo(
      Number(winner === 'empire'),
      9,
    );
  }
});

test('only a step that reveals a card or an event has luck, and a forced move has nothing else', () => {
  const isReveal = (event) =>
    ['roundStarted', 'topSeen', 'searched'].includes(event.type) ||
    event.from === 'deck' ||
    event.choice?.zone === 'events';
  for (const { findings, steps } of matches) {
    const lucky = findings.filter(({ luck }) => luck !== 0);
    expect(lucky.length).toBeGreaterThan(2);
    expect(lucky.filter(({ step }) => !eventsFor(steps[step - 1].events, 'open').some(isReveal))).toEqual([]);
    expect(
      findings.filter(
        ({ grade, choice, secretPicks }) => !grade && Math.abs(choice) + Math.abs(secretPicks) > 0.005,
      ),
    ).toEqual([]);
  }
});

const estimateStepMean = (part, mover) =>
  estimateMean(
    matches.map(({ findings }) =>
      findings.filter(({ side }) => side === mover).map((finding) => finding[part]),
    ),
  );

test.each(SIDES)('the mean luck of a step by %s is 0 within four standard errors', (side) => {
  const { mean, margin } = estimateStepMean('luck', side);
  expect(Math.abs(mean)).toBeLessThan(Math.min(0.02, 2 * margin));
});

// Its mean is not 0, because it includes the estimates' error and the quick bot deviates from the beliefs.
test.each(SIDES)('the secret picks of %s drift by less than 1.5 points a step', (side) => {
  expect(Math.abs(estimateStepMean('secretPicks', side).mean)).toBeLessThan(0.015);
});

test('paired playouts of the same move do not differ', () => {
  const decision = matches[0].decisions[6];
  expect(playPairs(model, decision, decision.move, 2, 1)).toEqual([0, 0]);
});
