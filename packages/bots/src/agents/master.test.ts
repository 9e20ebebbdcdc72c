import { EFFECTS, findLegalMove, legalMoves, isSameMove, createSeededRandom } from '@evr/game';
import { gzipSync } from 'node:zlib';
import { playMove, createFirstRound, generatePositions, getInformationState } from '../testing/matches.ts';
import { analyzeDecision, estimateWinProbability, chooseMasterMove, unpackModel } from '../master.ts';
import { getBundledModel } from '../network/bundled-model.ts';
import { createScalarKernel, createSimdKernel } from '../network/kernel.ts';
import weights from '../network/weights.json' with { type: 'json' };
import { syncTracker } from '../beliefs/sync-tracker.ts';
import { PLAY_INFERENCE } from '../beliefs/settings.ts';

const model = getBundledModel();
const SHALLOW = { work: 0 };
const judge = (position, side, budget = SHALLOW) =>
  analyzeDecision(model, { ...getInformationState(position, side), budget });

function kindOf({ choice, phase, sides }, side) {
  const { asked } = sides[side];
  if (asked.kind === 'choose') return `${choice.source} ${choice.prompt}`;
  return asked.kind === 'strategy' ? `${phase} strategy ${asked.side === side}` : asked.kind;
}

test('it values every legal move of every kind of decision, and each whole turn starts with one', () => {
  const seen = new Map();
  for (let seed = 0; seed < 80; seed++) {
    const options =
      seed % 3 ? { targetVp: 7, reshuffle: 'whenEmpty' } : { targetVp: 5, reshuffle: 'everyRound' };
    for (const position of generatePositions(seed, options)) {
      const { state, side } = position;
      const kind = kindOf(state, side);
      seen.set(kind, (seen.get(kind) ?? 0) + 1);
      if (seen.get(kind) > 2) continue;
      const { moves, turns } = judge(position, side, { work: 100 });
      expect([kind, moves.length]).toEqual([kind, legalMoves(state, side).length]);
      expect(moves.reduce((total, { probability: weight }) => total + weight, 0)).toBeCloseTo(1);
      const waiting = {
        ...getInformationState(position, side === 'empire' ? 'rebels' : 'empire'),
        budget: SHALLOW,
      };
      const probabilities = [...moves, ...turns]
        .map(({ value: probability }) => probability)
        .concat(estimateWinProbability(model, waiting));
      expect([kind, probabilities.filter((probability) => !(probability >= 0 && probability <= 1))]).toEqual([
        kind,
        [],
      ]);
      turns[0].moves.reduce((now, move) => playMove(now, side, move), position);
    }
  }
  const prompts = [...EFFECTS.values()].flatMap(({ prompts = {} }) => Object.keys(prompts));
  // The others are the characters, a turn, and three kinds of strategy pick.
  expect(seen.size).toBe(prompts.length + 5);
});

const opening = (strategy, unseen, characters) =>
  createFirstRound(
    {
      event: 'heart-of-the-empire',
      token: 'rebels',
      strategies: { rebels: 'support', empire: strategy },
      decks: { rebels: ['force-5', 'recon-4', unseen], empire: ['recon-5', 'military-5', unseen] },
      characters: { empire: characters },
    },
    ...['play', 'play', 'play', 'play'],
  );
const position = opening('assault', 'diplomacy-4', ['boba', 'ig88', 'piett', 'vader']);

test('what a seat cannot see does not change its analysis', () => {
  const other = opening('deception', 'diplomacy-5', ['jabba', 'palpatine', 'tarkin', 'veers']);
  expect(judge(other, 'rebels', { work: 500 })).toEqual(judge(position, 'rebels', { work: 500 }));
});

test('it reads Deception into a pass on one low card, and not into playing on', () => {
  const suspicion = (move) => {
    const table = createFirstRound(
      {
        event: 'battle-of-yavin',
        token: 'empire',
        strategies: { empire: 'support', rebels: 'support' },
        decks: { empire: ['force-2', 'force-5'], rebels: ['force-5'] },
      },
      ...['play', 'play', move],
    );
    return judge(table, 'rebels').beliefs.opponent.deception;
  };
  expect(suspicion('pass')).toBeGreaterThan(suspicion('play') + 0.05);
});

test('it ends a round that it wins whatever the opponent holds', () => {
  const table = createFirstRound(
    {
      event: 'cloud-city-occupation',
      token: 'empire',
      strategies: { empire: 'support', rebels: 'support' },
      decks: { empire: ['force-4', 'force-5'], rebels: ['military-3'] },
    },
    ...['play', 'play', 'play', 'pass', { type: 'use', card: 'empire-force-4' }],
    { type: 'choose', cards: ['empire-force-5'] },
  );
  const seat = {
    ...getInformationState(table, 'rebels'),
    budget: { work: 2000 },
    random: createSeededRandom(1),
  };
  expect(chooseMasterMove(model, seat)).toEqual({ type: 'pass' });
});

test('it plays on with no history, and with the memory of another match', () => {
  const memory = {};
  const elsewhere = [...generatePositions(3)][40];
  analyzeDecision(model, { ...getInformationState(elsewhere, elsewhere.side), budget: SHALLOW, memory });
  const seat = { ...getInformationState(position, 'rebels'), budget: SHALLOW };
  expect(analyzeDecision(model, { ...seat, memory })).toEqual(judge(position, 'rebels'));
  const move = chooseMasterMove(model, { ...seat, history: [], random: createSeededRandom(1) });
  expect(isSameMove(findLegalMove(position.state, 'rebels', move), move)).toBe(true);
});

test('it stops searching when its time is up', () => {
  let now = 0;
  const clock = jest.spyOn(performance, 'now').mockImplementation(() => (now += 10));
  const runs = jest.spyOn(model.clash, 'run');
  judge(position, 'rebels', { work: 1e9, ms: 200 });
  expect(runs.mock.calls.length).toBeLessThan(5000);
  for (const tracker of [clock, runs]) tracker.mockRestore();
});

test('it reads the moves so far with a search too, and stops that as well when its time is up', () => {
  const runsWith = (budget) => {
    const runs = jest.spyOn(model.clash, 'run');
    syncTracker(model, { ...getInformationState(position, 'rebels'), budget }, PLAY_INFERENCE);
    const { length } = runs.mock.calls;
    runs.mockRestore();
    return length;
  };
  expect(runsWith({ work: 2000 })).toBeGreaterThan(2 * runsWith(SHALLOW));
  expect(runsWith({ work: 2000, ms: 0 })).toBe(runsWith(SHALLOW));
});

test('the plain kernel gives the values of the SIMD one', () => {
  const [plain, simd] = [createScalarKernel, createSimdKernel].map(
    (kernel) =>
      analyzeDecision(unpackModel(weights, kernel), {
        ...getInformationState(position, 'rebels'),
        budget: SHALLOW,
      }).moves,
  );
  plain.forEach(({ value: probability }, index) => expect(probability).toBeCloseTo(simd[index].value, 4));
});

test('the model is at most 400 KB gzipped, and weights of another shape are refused', () => {
  expect(gzipSync(JSON.stringify(weights)).length).toBeLessThan(400_000);
  expect(() => unpackModel({ ...weights, clash: weights.match })).toThrow('another shape');
});

test('a seat that has nothing to decide gets a clear error', () => {
  expect(() => judge(position, 'empire')).toThrow('offers empire none');
});
