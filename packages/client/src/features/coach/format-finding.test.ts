import { getTranslator } from '@evr/i18n/node';
import {
  apply,
  DEFAULT_OPTIONS,
  createInitialState,
  legalMoves,
  pickRandom,
  createSeededRandom,
  getWaitingSides,
} from '@evr/game';
import { formatReason, formatReasonsByStep } from './format-reason.ts';
import { formatTurn } from './format-turn.ts';
import { formatWinProbabilities, formatPlayedMove } from './format-finding.ts';

const t = getTranslator('en');

test('advice is a whole turn', () => {
  const createPrompt = (prompt) => ({ source: 'jabba', prompt, top: 'empire-recon-3' });
  const parts = [
    { move: { type: 'use', card: 'jabba' } },
    { move: { type: 'choose', cards: ['empire-force-5'] }, asked: createPrompt('discard') },
    { move: { type: 'choose', option: 'play' }, asked: createPrompt('play') },
  ];
  expect(formatTurn(t, { side: 'empire', parts, goesOn: false })).toBe(
    'Use Jabba the Hutt, discard your Force 5, and play the Recon 3 that you saw',
  );
  expect(formatTurn(t, { side: 'empire', parts: parts.slice(0, 1), goesOn: true })).toBe(
    'Use Jabba the Hutt, then choose among what you see',
  );
});

test('every choice in random matches has a specific message', () => {
  const texts = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const random = createSeededRandom(seed);
    for (let state = createInitialState(DEFAULT_OPTIONS, String(seed)); !state.result;) {
      const [side] = getWaitingSides(state);
      const move = pickRandom(random, legalMoves(state, side));
      const createPrompt = state.choice && { ...state.choice, top: state.sides[side].deck[0] };
      if (createPrompt) texts.add(formatTurn(t, { side, parts: [{ move, asked: createPrompt }] }));
      state = apply(state, side, move, { random }).state;
    }
  }
  expect(texts.size).toBeGreaterThan(100);
  expect([...texts].filter((text) => !/: [a-z]+ \w/.test(text))).toEqual([]);
});

test('a choice is prefixed with the power that prompted it', () => {
  const steps = [
    { events: [{ type: 'choiceAsked', choice: { source: 'recon', side: 'empire' } }] },
    { side: 'empire', move: { type: 'choose', cards: ['rebels-military-5'] } },
  ];
  expect(formatPlayedMove(t, { steps }, { step: 2 })).toBe('Recon: Choose Military 5');
});

test('a played choice is formatted like the advice', () => {
  const choice = { source: 'recon', side: 'empire', prompt: 'discard' };
  const steps = [
    { events: [{ type: 'secret', to: 'empire', secret: { type: 'choiceAsked', choice } }] },
    { side: 'empire', move: { type: 'choose', cards: ['rebels-military-5'] } },
  ];
  expect(formatPlayedMove(t, { steps }, { step: 2 })).toBe('Recon: discard the opponent’s Military 5');
});

test.each([
  ['empire', 'Pick Support'],
  ['rebels', 'Pick Support for the Rebels'],
])("the Empire's pick for %s reads as %s", (side, text) => {
  const steps = [{ side: 'empire', move: { type: 'strategy', side, strategy: 'support' } }];
  expect(formatPlayedMove(t, { steps }, { step: 1 })).toBe(text);
});

test.each([
  [1, 0, 'every time, and the one played never.'],
  [0.93, 0.73, 'about 93% of the time, and the one played about 73% of the time.'],
])('probabilities %s and %s are formatted as a sentence', (better, played, text) => {
  expect(formatReason(t, { kind: 'round', better, played })).toBe(`The better move wins the round ${text}`);
});

test.each([
  ['en', 'overshoot', 19, 19, 'All 19 cards that could come next go over the objective.'],
  ['en', 'overshoot', 4, 7, 'Of the 7 cards that could come next, 4 go over the objective.'],
  ['en', 'roomLeft', 2, 2, 'There is room: both cards that could come next stay within the objective.'],
  ['en', 'roomLeft', 1, 1, 'There is room: the only card that could come next stays within the objective.'],
  ['sv', 'overshoot', 4, 7, 'Av de 7 kort som kan komma går 4 över målvärdet.'],
  ['sv', 'roomLeft', 19, 19, 'Det finns utrymme: alla 19 kort som kan komma håller sig inom målvärdet.'],
])('in %s, %s formats %s of %s cards with the right plural form', (language, kind, count, outOf, text) => {
  expect(formatReason(getTranslator(language), { kind, count, outOf })).toBe(text);
});

test('mistakes with the same reasons are never explained alike', () => {
  const findings = [1, 2, 3, 4].map((step) => ({
    step,
    side: 'empire',
    grade: { verdict: 'mistake', loss: 0.1 },
    advice: {
      reasons: [{ kind: 'infiltration' }, { kind: 'later', better: 0.5, played: step > 1 ? 0.4 : 0.3 }],
    },
  }));
  const texts = [...formatReasonsByStep(t, findings, ['empire']).values()];
  expect(new Set(texts).size).toBe(4);
  expect(texts[1]).toMatch(/^The gain comes/);
});

test("a cost is explained by the player's own win probability", () => {
  expect(formatWinProbabilities(t, { winProbabilities: { better: 0.61, played: 0.16 } }, true)).toBe(
    'Your chance to win, by what you knew, fell from 61% to 16%.',
  );
});
