import { createSeededRandom, getWaitingSides } from '@evr/game';
import { chooseMove } from '../index.ts';
import { getBundledModel } from '../network/bundled-model.ts';
import { createFirstRound, getInformationState, playMove } from '../testing/matches.ts';
import { analyzeDecision } from './analyze.ts';
import { HARD_INFERENCE } from './hard.ts';

const chooseHardMove = (position, seed = 1) =>
  chooseMove({
    level: 'hard',
    ...getInformationState(position, 'rebels'),
    random: createSeededRandom(seed),
    model: getBundledModel(),
  });

const createYavin = (strategy, decks, ...moves) =>
  createFirstRound(
    { event: 'battle-of-yavin', token: 'rebels', strategies: { rebels: strategy, empire: 'support' }, decks },
    ...moves,
  );

/** The first round's result, with hard as the Rebels. */
function playRound(opening, seed, chooseEmpireMove) {
  let position = opening;
  while (position.state.phase === 'clash') {
    const side = getWaitingSides(position.state)[0];
    const move =
      side === 'rebels'
        ? chooseHardMove(position, seed)
        : chooseEmpireMove(getInformationState(position, side).view);
    position = playMove(position, side, move, createSeededRandom(seed));
  }
  return position.state.rounds[0];
}

test('hard ends far lower under its own Deception than with the same cards otherwise', () => {
  const decks = {
    rebels: ['force-3', 'recon-5', 'force-4', 'recon-2'],
    empire: ['recon-5', 'force-5', 'recon-3'],
  };
  const climber = (view) => ({ type: view.sides.empire.total < 12 ? 'play' : 'pass' });
  const [low, high] = ['deception', 'support'].map((strategy) =>
    playRound(createYavin(strategy, decks), 1, climber),
  );
  expect(low.winner).toBe('rebels');
  expect(low.totals.rebels).toBeLessThan(low.totals.empire);
  expect(low.totals.rebels).toBeLessThan(high.totals.rebels - 2);
});

test('hard takes a win that is certain', () => {
  const sure = createFirstRound(
    {
      event: 'shield-generator',
      token: 'empire',
      strategies: { rebels: 'deception', empire: 'assault' },
      decks: { rebels: ['military-3'], empire: ['diplomacy-4'] },
    },
    'play',
    'play',
    'pass',
  );
  expect(chooseHardMove(sure)).toEqual({ type: 'pass' });
});

test('hard infers Deception from a pass on one card, and mostly wins the round', () => {
  const decks = { rebels: ['recon-4', 'diplomacy-2'], empire: ['recon-3'] };
  const strategies = { rebels: 'support', empire: 'deception' };
  const position = createFirstRound(
    { event: 'battle-of-yavin', token: 'rebels', strategies, decks },
    'play',
    'play',
    'play',
    'pass',
  );
  const state = { ...getInformationState(position, 'rebels'), budget: { work: 0 } };
  const { beliefs } = analyzeDecision(getBundledModel(), state, HARD_INFERENCE);
  expect(beliefs.opponent.deception).toBeGreaterThan(0.8);
  const results = Array.from({ length: 10 }, (_, seed) =>
    playRound(position, seed, () => ({ type: 'pass' })),
  );
  expect(results.filter(({ winner }) => winner === 'rebels').length).toBeGreaterThanOrEqual(7);
});

test.each(['battle-of-yavin', 'shield-generator', 'tatooine-escape'])(
  'hard mixes its picks at %s',
  (event) => {
    const position = createFirstRound({ event, token: 'rebels' });
    const picks = Array.from({ length: 60 }, (_, seed) => chooseHardMove(position, seed).strategy);
    const counts = [...new Set(picks)].map((strategy) => picks.filter((pick) => pick === strategy).length);
    expect(counts.length).toBeGreaterThanOrEqual(3);
    expect(Math.max(...counts)).toBeLessThan(45);
  },
);
