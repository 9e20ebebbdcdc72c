import * as game from '../index.ts';
import { addSecondRules, removeSecondRules, SECOND_RULES } from '../testing/second-rules.ts';
import { RULE_VERSIONS } from './versions.ts';

afterEach(removeSecondRules);

test('the versions are numbered from 1 without a gap, and RULES_VERSION names the newest', () => {
  expect(RULE_VERSIONS.map(({ version }) => version)).toEqual(RULE_VERSIONS.map((_, index) => index + 1));
  expect(game.findRules(game.RULES_VERSION)).toBe(game.getLatestRules());
  for (const unknown of [0, -1, 1.5, NaN, game.RULES_VERSION + 1])
    expect(game.findRules(unknown)).toBeUndefined();
});

test('side by side, each engine plays its own version', () => {
  const first = game.getLatestRules();
  addSecondRules();
  expect([game.findRules(first.version), game.getLatestRules()]).toEqual([first, SECOND_RULES]);
  const [one, two] = [first, SECOND_RULES].map((rules) => {
    const engine = game.getEngine(rules);
    const random = game.createSeededRandom(1);
    let state = rules.createInitialState(game.DEFAULT_OPTIONS, 'c0ffee');
    let reduced = engine.start(state);
    const moves = new Set();
    while (!state.result) {
      const [side] = game.getWaitingSides(state);
      const move = game.pickRandom(random, rules.legalMoves(state, side));
      moves.add(move.type);
      state = rules.apply(state, side, move).state;
      reduced = engine.dispatch(reduced, side, move);
    }
    expect(reduced.G.state).toEqual(state);
    return { readied: moves.has('ready'), events: state.rounds.map(({ event }) => event) };
  });
  expect([one.readied, two.readied]).toEqual([true, false]);
  expect(one.events).not.toEqual(two.events);
});
