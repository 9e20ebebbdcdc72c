import { readFileSync } from 'node:fs';
import { evaluateBoard } from '@evr/bots/board';
import { loadModel } from '@evr/bots/master';
import { applyMoveAt, parseLines, replayToStart } from '@evr/bots/puzzles';
import * as game from '@evr/game';
import { createSeededMatch, playRandomMatch, TWO_PLAYERS } from '../device-matches/testing/matches.ts';
import { toReplay } from '../device-matches/to-replay.ts';
import { decodeLinkCode, encodeLinkCode } from './link-code.ts';
import * as secrets from './secrets.ts';
import { findSetupProblems } from './setup-problems.ts';
import { createDefaultSetup, createSetupState, isExactSetup, toSetup } from './setup.ts';
import { createPuzzleStudy, createReplayStudy } from './sources.ts';
import { createStudy, parseStudy, serializeStudy } from './study.ts';
import { addAction, deleteSubtree, getLine, getNode, promoteLine, updateNode } from './tree.ts';

const PLAYERS = { empire: { name: 'A' }, rebels: { name: 'B' } };
const REPLAY = JSON.parse(readFileSync('tests/fixtures/replay-v1.json', 'utf8'));

const getPosition = ({ tree, cursor }) => getNode(tree, cursor).position;
const applyAction = (study, action) => ({
  ...study,
  ...game.assertDefined(addAction(study, action), 'a legal action'),
});
const reopenStudy = async (study) =>
  parseStudy(await decodeLinkCode(await encodeLinkCode(serializeStudy(study))));
const createClashSetup = () => ({
  ...createDefaultSetup('00'),
  phase: 'clash',
  event: 'battle-of-hoth',
  turn: 'rebels',
});
const createSetupStudy = (setup) => createStudy({ kind: 'setup', setup }, 'rebels');

function listEdits(position) {
  const listSideEdits = (side) => [
    secrets.listNextCards(position, side).map((card) => ({ type: 'nextCard', side, card })),
    secrets.listStrategies(position, side).map((strategy) => ({ type: 'strategy', side, strategy })),
    secrets
      .listUnseenCharacters(position, side, 'reserve')
      .flatMap((toDeck) =>
        secrets
          .listUnseenCharacters(position, side, 'deck')
          .map((toReserve) => ({ type: 'character', side, toDeck, toReserve })),
      ),
  ];
  const eventEdits = secrets.listNextEvents(position).map((event) => ({ type: 'nextEvent', event }));
  return [...game.SIDES.flatMap(listSideEdits), eventEdits].filter((edits) => edits.length > 0);
}

/** Plays random moves and edits to the end of the match, and yields the study after each. */
function* generateStudies(study, seed) {
  const random = game.createSeededRandom(seed);
  while (!getPosition(study).state.result) {
    const position = getPosition(study);
    const side = game.pickRandom(random, game.getWaitingSides(position.state));
    const edits = game.randomInt(random, 4) === 0 ? listEdits(position) : [];
    const move = game.pickRandom(random, game.legalMoves(position.state, side));
    study = applyAction(
      study,
      edits.length > 0
        ? game.pickRandom(random, game.pickRandom(random, edits))
        : { type: 'move', side, move },
    );
    yield study;
  }
}

test('the main line of a replay has the events of the replay', async () => {
  const study = await reopenStudy(createReplayStudy(REPLAY, 7, 'empire'));
  const line = getLine(study.tree, 0);
  expect(line.indexOf(study.cursor)).toBe(7);
  expect(getNode(study.tree, line.at(-1)).position.events).toEqual(
    REPLAY.steps.filter(({ move }) => move).flatMap(({ events }) => events),
  );
});

test('a replay with a start position reaches the same result from any start', () => {
  const matches = playRandomMatch(TWO_PLAYERS, 3);
  const end = matches.at(-1);
  for (let index = 0; index < matches.length - 10; index += 7) {
    const match = {
      ...end,
      start: { state: matches[index].state, past: [] },
      steps: end.steps.slice(matches[index].steps.length),
    };
    expect(getPosition(createReplayStudy(toReplay(match, PLAYERS), Infinity, 'empire')).state).toEqual(
      end.state,
    );
  }
});

test('every position of a match is a possible setup', () => {
  const states = [1, 2, 3].flatMap((seed) => playRandomMatch(TWO_PLAYERS, seed).map(({ state }) => state));
  const exactStates = states.filter((state) => state.round > 0 && isExactSetup(state));
  expect(exactStates.length).toBeGreaterThan(50);
  for (const state of exactStates) {
    expect(findSetupProblems(toSetup(state))).toEqual([]);
    for (const side of game.SIDES)
      expect(game.viewFor(createSetupState(toSetup(state)), side)).toEqual(game.viewFor(state, side));
  }
});

test.each([
  ['cards', (setup) => setup.sides.empire.deck.pop()],
  ['matchWon', (setup) => (setup.sides.empire.vp = 7)],
  ['influence', (setup) => (setup.sides.empire.influence = 15)],
  [
    'capacity',
    ({ sides: { empire } }) =>
      (empire.inPlay = empire.deck.splice(0, 6).map((id) => ({ id, exhausted: false }))),
  ],
  ['strategyUsed', ({ sides: { empire } }) => empire.usedStrategies.push(empire.strategy)],
  ['noStrategies', ({ sides: { empire } }) => empire.usedStrategies.push(...game.STRATEGIES)],
  ['passedWithoutCards', (setup) => (setup.passed = true)],
])('a setup with the problem %s is reported, and rejected in a link', (code, mutateSetup) => {
  const link = structuredClone(serializeStudy(createSetupStudy(createClashSetup())));
  mutateSetup(link.origin.setup);
  expect(findSetupProblems(link.origin.setup).map((problem) => problem.code)).toEqual([code]);
  expect(parseStudy(link)).toBe('damaged');
});

test.each([1, 2, 3, 4, 5, 6])('after edits of secrets, each history leads to its view (seed %i)', (seed) => {
  const { options } = createSeededMatch(TWO_PLAYERS).state;
  const first =
    seed % 2
      ? createSetupStudy(createClashSetup())
      : createStudy(
          { kind: 'match', options, seed: `0${seed}`, entropy: { empire: '', rebels: '' } },
          'rebels',
        );
  for (const study of generateStudies(first, seed)) {
    const { state, events, start } = getPosition(study);
    if (getNode(study.tree, study.cursor).edge.action.type === 'move') continue;
    for (const side of game.SIDES) {
      const startView = start ? game.viewFor(start, side) : game.createInitialView(options, side);
      expect(game.advanceAll(startView, game.eventsFor(events, side))).toEqual(game.viewFor(state, side));
    }
  }
});

test.each(['deck', 'discard'])('the chosen next card is played from the %s', (zone) => {
  const setup = createClashSetup();
  const cards = setup.sides.rebels.deck;
  Object.assign(setup.sides.rebels, { deck: [], [zone]: cards });
  for (const card of cards.slice(-3)) {
    const edited = applyAction(createSetupStudy(setup), { type: 'nextCard', side: 'rebels', card });
    const played = applyAction(edited, { type: 'move', side: 'rebels', move: { type: 'play' } });
    expect(getPosition(played).state.sides.rebels.inPlay[0].id).toBe(card);
  }
});

test('a link keeps variations, their order, comments and the selection', async () => {
  const pickStrategy = (study, side, strategy) =>
    applyAction(study, { type: 'move', side, move: { type: 'strategy', side, strategy } });
  const root = createSetupStudy(createDefaultSetup('00'));
  let study = pickStrategy(pickStrategy(root, 'empire', 'assault'), 'rebels', 'support');
  study = pickStrategy({ ...study, cursor: 0 }, 'empire', 'support');
  study = { ...study, ...deleteSubtree(study) };
  study = pickStrategy(pickStrategy(study, 'empire', 'assault'), 'rebels', 'deception');
  study = applyAction(study, { type: 'strategy', side: 'empire', strategy: 'bureaucracy' });
  study.tree = promoteLine(updateNode(study.tree, study.cursor, { comment: '<b>Ö\n"🙂"' }), study.cursor);
  const toNested = (tree, id = 0) => {
    const { edge, comment, position, children } = getNode(tree, id);
    return [edge?.action, comment, position.state, children.map((child) => toNested(tree, child))];
  };
  const reopened = await reopenStudy(study);
  expect(toNested(reopened.tree)).toEqual(toNested(study.tree));
  expect(reopened.tree.nodes).toHaveLength(5);
  expect(getLine(reopened.tree, 0).at(-1)).toBe(reopened.cursor);
  expect(getNode(reopened.tree, reopened.cursor).comment).toBe('<b>Ö\n"🙂"');
});

test('a damaged link is rejected', async () => {
  const link = serializeStudy(createReplayStudy(REPLAY, 0, 'empire'));
  const code = await encodeLinkCode(link);
  const alteredCode = code.slice(0, 100) + (code[100] === 'A' ? 'B' : 'A') + code.slice(101);
  for (const damaged of [code.slice(0, -8), alteredCode, '!'])
    await expect(decodeLinkCode(damaged)).rejects.toBeDefined();
  for (const change of [{ tokens: [9999] }, { tokens: [-1] }, { cursor: 9999 }, { origin: null }])
    expect(parseStudy({ ...link, ...change })).toBe('damaged');
  expect(parseStudy({ ...link, format: 2 })).toBe('version');
});

describe('the evaluation', () => {
  const evaluateStudy = async (study, side) =>
    evaluateBoard(await loadModel(), { ...getPosition(study), side, work: 0 });
  const sumValues = (values) => values.reduce((total, value) => total + value, 0);

  test('covers every legal move of a match, and its matrix agrees with its picks', async () => {
    const setup = { ...createDefaultSetup('01'), options: { targetVp: 5, reshuffle: 'whenEmpty' } };
    for (const study of generateStudies(createSetupStudy(setup), 1)) {
      const { state } = getPosition(study);
      const [side] = game.getWaitingSides(state);
      if (!side) break;
      const { moves, beliefs, picks } = await evaluateStudy(study, side);
      expect(new Set(moves.map(({ move }) => move))).toEqual(new Set(game.legalMoves(state, side)));
      expect(sumValues(moves.map(({ frequency }) => frequency))).toBeCloseTo(1);
      for (const belief of Object.values(beliefs ?? {}))
        expect(sumValues(Object.values(belief))).toBeCloseTo(1);
      for (const { move, frequency } of moves.filter(({ move }) => move.type === 'strategy'))
        expect(picks.frequencies[move.side][move.strategy]).toBeCloseTo(frequency);
    }
  });

  test('has an equilibrium that no pick improves on by 2 points', async () => {
    const { picks } = await evaluateStudy(createSetupStudy(createDefaultSetup('02')), 'empire');
    const { winProbabilities, frequencies, value } = picks;
    for (const own of game.STRATEGIES) {
      expect(
        sumValues(game.STRATEGIES.map((other) => frequencies.rebels[other] * winProbabilities[own][other])),
      ).toBeLessThan(value + 0.02);
      expect(
        sumValues(game.STRATEGIES.map((other) => frequencies.empire[other] * winProbabilities[other][own])),
      ).toBeGreaterThan(value - 0.02);
    }
  });

  test('infers from the moves after a setup, and not from the secret', async () => {
    let study = createSetupStudy(createClashSetup());
    for (const [side, type] of [
      ['rebels', 'play'],
      ['empire', 'play'],
      ['rebels', 'pass'],
    ])
      study = applyAction(study, { type: 'move', side, move: { type } });
    const before = await evaluateStudy(study, 'empire');
    expect(before.beliefs.rebels.deception).toBeGreaterThan(0.25);
    const after = await evaluateStudy(
      applyAction(study, { type: 'strategy', side: 'rebels', strategy: 'deception' }),
      'empire',
    );
    expect([after.moves, after.beliefs.rebels]).toEqual([before.moves, before.beliefs.rebels]);
  });

  test('is certain of a strategy that a puzzle or a setup reveals', async () => {
    const pack = readFileSync('packages/client/src/features/puzzles/packs/001.jsonl', 'utf8');
    const puzzle = parseLines(pack).find(({ told }) => told);
    const start = replayToStart(puzzle);
    const study = await reopenStudy(createPuzzleStudy(puzzle, applyMoveAt(start, 1), start.state.turn));
    expect(getLine(study.tree, 0)).toHaveLength(2);
    const opponent = game.getOpponent(start.state.turn);
    const { beliefs, picks } = await evaluateStudy(study, start.state.turn);
    expect(beliefs[opponent][start.state.sides[opponent].strategy]).toBe(1);
    expect(picks.strategies[opponent]).toContain(start.state.sides[opponent].strategy);

    const setup = createClashSetup();
    setup.sides.rebels.isStrategyKnown = true;
    expect((await evaluateStudy(createSetupStudy(setup), 'rebels')).beliefs.rebels.assault).toBe(1);
  });
});
