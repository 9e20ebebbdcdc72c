import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import {
  apply,
  createCardInPlay,
  createInitialState,
  createSeededRandom,
  DEFAULT_OPTIONS,
  endEarly,
} from '@evr/game';
import { getEventFacts, legalMoves, resample, STRATEGIES, viewFor } from '@evr/game';
import { getBundledModel } from '../network/bundled-model.ts';
import { createAdvice } from './advice.ts';
import { searchDecision } from '../agents/analyze.ts';
import {
  adviseMove,
  advancePerspectives,
  createGrader,
  createPerspectives,
  isPlan,
  listKeyMoments,
} from './index.ts';
import { reviewMatch, reviewMove, sumAttributions, traceWinProbability } from './index.ts';

const [PLAY, PASS] = [{ type: 'play' }, { type: 'pass' }];
const model = getBundledModel();
const options = { ...DEFAULT_OPTIONS, targetVp: 5 };

/** The Rebels' turn in a first Clash. */
function createClash({
  event = 'battle-of-yavin',
  empire,
  rebels,
  strategy = 'support',
  passed = false,
  deck,
}) {
  const state = createInitialState(options, '');
  Object.assign(state, { phase: 'clash', round: 1, event: getEventFacts(event), balance: 'empire', passed });
  state.turn = 'rebels';
  for (const [side, cards] of Object.entries({ empire, rebels })) {
    const own = state.sides[side];
    const ids = cards.map((card) => `${side}-${card}`);
    const rest = own.deck.filter((id) => !ids.includes(id));
    const deckCards = side === 'rebels' && deck ? deck.map((card) => `rebels-${card}`) : rest;
    Object.assign(own, {
      inPlay: ids.map((id) => createCardInPlay(id, true)),
      deck: deckCards,
      discard: rest.filter((id) => !deckCards.includes(id)),
      influence: 0,
      picked: true,
      turns: 3,
      strategy: side === 'rebels' ? strategy : 'support',
      strategyKnownTo: side,
      asked: side === 'rebels' ? { kind: 'turn' } : null,
    });
  }
  return state;
}

const getSeat = (state) => ({ side: 'rebels', view: viewFor(state, 'rebels'), history: [] });
const readFixture = (name) => JSON.parse(gunzipSync(readFileSync(`${__dirname}/fixtures/${name}.json.gz`)));

/** The information state of the player of the 1-based `step`, before it. */
function getSeatBefore(record, step) {
  const { seats } = record.steps
    .slice(0, step - 1)
    .reduce((before, { events }) => advancePerspectives(before, events), createPerspectives(record));
  return seats[record.steps[step - 1].side];
}

function reviewFrom(start, move) {
  const steps = [{ side: 'rebels', move, events: apply(start, 'rebels', move).events }];
  return [...reviewMatch(model, { options, start, steps }, { includeAdvice: false })][0];
}

describe('a grade', () => {
  const ahead = createClash({
    empire: ['force-5', 'force-4'],
    rebels: ['force-5', 'recon-5', 'force-2'],
    deck: ['force-3', 'recon-2', 'force-4', 'recon-4', 'military-4', 'military-5', 'recon-3'],
    passed: true,
  });
  ahead.sides.empire.usedStrategies = ['deception'];

  test('flags a needless card as a blunder, and counts the cards that go over', () => {
    const { grade, advice } = reviewMove(model, getSeat(ahead), PLAY);
    expect([grade.verdict, advice.turn.parts]).toEqual(['blunder', [{ move: PASS }]]);
    expect(grade.winProbabilities.better - grade.winProbabilities.played).toBeCloseTo(grade.loss, 2);
    expect(advice.reasons[0]).toEqual({ kind: 'overshoot', count: 4, outOf: 7 });
    expect(advice.reasons.at(-1)).toMatchObject({ kind: 'round', better: 1 });
  });

  test('accepts the pass that wins the round', () => {
    expect(reviewMove(model, getSeat(ahead), PASS).grade).toMatchObject({ verdict: 'sound', loss: 0 });
  });

  test('is null where there was no choice', () => {
    expect(reviewMove(model, getSeat(createClash({ empire: [], rebels: [] })), PLAY)).toEqual({
      grade: null,
    });
  });

  test('of a team names a character to add and one to remove', () => {
    const seat = createPerspectives({ options }).seats.empire;
    const grade = createGrader(model, seat);
    const [worst] = legalMoves(seat.view, 'empire').sort((a, b) => grade(b).grade.loss - grade(a).grade.loss);
    const { turn, reasons } = reviewMove(model, seat, worst).advice;
    expect(turn.parts[0].move.cards).toContain(reasons[0].better);
    expect(worst.cards).toContain(reasons[0].played);
  });

  test('does not depend on the hidden cards or strategy, though the win probability does', () => {
    const state = createClash({ empire: ['force-5', 'force-4'], rebels: ['force-5', 'force-3'] });
    const findings = STRATEGIES.slice(0, 3).map((strategy, seed) => {
      const world = resample(viewFor(state, 'rebels'), 'rebels', createSeededRandom(seed));
      world.sides.empire.strategy = strategy;
      return reviewFrom(world, PASS);
    });
    expect(findings[0].grade.loss).toBeGreaterThan(0);
    for (const { grade } of findings) expect(grade).toEqual(findings[0].grade);
    expect(new Set(findings.map(({ winProbability }) => winProbability)).size).toBe(3);
  });

  test("accepts a strong player's pass on 7 of 7 with no power left", () => {
    const record = readFixture('good-pass');
    expect(reviewMove(model, getSeatBefore(record, record.steps.length), PASS).grade.verdict).toBe('sound');
  });
});

describe('advice', () => {
  test('is the complete turn, with the total that it leads to', () => {
    const state = createClash({
      empire: ['force-5', 'force-4'],
      rebels: ['force-5', 'recon-5', 'force-4', 'diplomacy-3'],
      passed: true,
    });
    state.sides.empire.usedStrategies = ['deception'];
    state.sides.rebels.inPlay[3] = createCardInPlay('rebels-diplomacy-3', false);
    const { turn, reasons } = adviseMove(model, getSeat(state));
    expect(turn.parts).toMatchObject([
      { move: { type: 'use', card: 'rebels-diplomacy-3' } },
      { move: { type: 'choose' }, asked: { source: 'diplomacy', prompt: 'discard' } },
    ]);
    const total = 17 - Number(turn.parts[1].move.cards[0].at(-1));
    expect(reasons[0]).toEqual({ kind: 'backUnder', total, objective: 15 });
  });

  function explainMove(state, type) {
    const seat = { ...getSeat(state), budget: { work: 500 } };
    const { analysis, root } = searchDecision(model, seat);
    const moves = analysis.moves.filter(({ move }) => move.type === type);
    return createAdvice(model, seat, { analysis: { ...analysis, moves }, root });
  }

  test('stops before cards that the player has not seen', () => {
    const state = createClash({ empire: ['force-5'], rebels: ['recon-2'] });
    state.sides.rebels.inPlay = [createCardInPlay('rebels-recon-2', false)];
    const { turn } = explainMove(state, 'use');
    expect([turn.parts.map(({ asked }) => asked?.prompt), turn.goesOn]).toEqual([[undefined, 'deck'], true]);
  });

  const [UNDER, OVER] = [
    ['force-5', 'force-4'],
    ['force-5', 'force-4', 'recon-5', 'recon-4'],
  ];
  test.each([
    [
      { kind: 'overThenDrawn', card: 'rebels-diplomacy-2' },
      { empire: UNDER, deck: ['diplomacy-2'] },
    ],
    [{ kind: 'overForDraw' }, { empire: OVER }],
    [{ kind: 'overForInfluence' }, { empire: UNDER, strategy: 'bureaucracy' }],
    [{ kind: 'overAnyway' }, { empire: UNDER }],
  ])('to go over has the plan %j', (plan, table) => {
    const state = createClash({ rebels: ['force-5', 'recon-5', 'force-4'], deck: ['recon-4'], ...table });
    state.sides.empire.usedStrategies = ['deception'];
    expect(explainMove(state, 'play').reasons[0]).toEqual(plan);
  });

  test('to play a card that is certain to go over names the card that recovers', () => {
    const seat = getSeatBefore(readFixture('going-over'), 76);
    const { analysis, root } = searchDecision(model, { ...seat, budget: { work: 2000 } });
    const moves = analysis.moves.filter(({ move }) => move.type === 'play');
    const [plan] = createAdvice(model, seat, { analysis: { ...analysis, moves }, root }).reasons;
    expect([isPlan(plan), plan.card]).toEqual([true, expect.any(String)]);
  });
});

describe('the win probability', () => {
  test('does not alternate with the turn in a long Clash, and known cards are not luck', () => {
    const record = readFixture('long-clash');
    const points = [...traceWinProbability(model, { ...record, steps: record.steps.slice(0, 70) })];
    const passChanges = points
      .map(
        ({ winProbability }, step) =>
          step >= 30 &&
          record.steps[step - 1].move.type === 'pass' &&
          winProbability - points[step - 1].winProbability,
      )
      .filter((change) => change !== false);
    expect(passChanges.length).toBeGreaterThan(15);
    expect(Math.max(...passChanges.map(Math.abs))).toBeLessThan(0.05);
    // Step 29 discards a card that Recon showed, and step 33 plays the one that it left on top.
    expect([points[29].luck, points[33].luck]).toEqual([0, 0]);
    expect(Math.abs(points.reduce((total, { luck }) => total + luck, 0))).toBeLessThan(0.3);
  });

  test('is low for Deception on 9 of 8 against match point', () => {
    const record = readFixture('lost-position');
    const points = [...traceWinProbability(model, { ...record, steps: record.steps.slice(0, -1) })];
    expect(points.at(-1).winProbability).toBeLessThan(0.15);
  });

  test('has luck that averages to 0 over the cards that could be drawn', () => {
    const state = createClash({ empire: ['force-5', 'force-4'], rebels: ['force-5', 'recon-5'] });
    const { deck } = state.sides.rebels;
    const lucks = deck.map((top) => {
      state.sides.rebels.deck = [top, ...deck.filter((card) => card !== top)];
      const steps = [{ side: 'rebels', move: PLAY, events: apply(state, 'rebels', PLAY).events }];
      return [...traceWinProbability(model, { options, start: state, steps })][1].luck;
    });
    expect(Math.abs(lucks.reduce((a, b) => a + b) / lucks.length)).toBeLessThan(0.02);
    expect(Math.min(...lucks)).toBeLessThan(-0.03);
  });

  test('is unchanged by a resignation', () => {
    const start = createClash({ empire: ['force-5'], rebels: ['force-5'] });
    const { state, events } = apply(start, 'rebels', PASS);
    const resignation = {
      side: null,
      move: null,
      events: endEarly(state, { winner: 'empire', reason: 'resign' }).events,
    };
    const findings = [
      ...reviewMatch(model, { options, start, steps: [{ side: 'rebels', move: PASS, events }, resignation] }),
    ];
    const { winProbability } = findings[0];
    expect(findings[1]).toEqual({
      step: 2,
      side: null,
      grade: null,
      winProbability,
      luck: 0,
      choice: 0,
      secretPicks: 0,
    });
    expect(sumAttributions(findings).choices.rebels).toBe(findings[0].grade.loss);
  });
});

test("the key moments are a side's flagged moves, and then the largest luck", () => {
  const createMistake = (side, loss) => ({ luck: 0, side, grade: { verdict: 'mistake', loss } });
  const createDraw = (luck) => ({ luck, grade: null });
  const findings = [
    createDraw(0.1),
    createMistake('rebels', 0.07),
    createDraw(-0.4),
    createMistake('empire', 0.3),
    createMistake('rebels', 0.2),
  ].map((finding, index) => ({ ...finding, step: index + 1 }));
  expect(listKeyMoments(findings).map(({ step }) => step)).toEqual([4, 5, 2]);
  expect(listKeyMoments(findings, ['rebels']).map(({ step }) => step)).toEqual([5, 2, 3]);
  expect(listKeyMoments([...findings, ...findings])).toHaveLength(6);
});
