import { reviewMatch } from '@evr/bots/coach';
import { getBundledModel } from '../../../../bots/src/network/bundled-model.ts';
import { advanceAll, createInitialView, viewFor } from '@evr/game';
import { replaySchema, verifyReplay } from '@evr/protocol';
import { getBotMatchPath, getStartMatchPath, parseMatchSetup } from './paths.ts';
import { toReplay } from './to-replay.ts';
import {
  canTakeBack,
  getStepEvents,
  getVisibleEvents,
  startMatch,
  applyMove,
  applyResignation,
  takeBackMove,
} from './match.ts';
import { isPackedMatch, packMatch, unpackMatch } from './packed-match.ts';
import { decodeShareCode, encodeShareCode } from './share-code.ts';
import { AGAINST_BOT, playRandomMatch, TWO_PLAYERS } from './testing/matches.ts';

const states = playRandomMatch(AGAINST_BOT);
const [running, finished] = [states[20], states.at(-1)];
const players = { empire: { name: 'Easy' }, rebels: { name: 'You' } };
const getQueryString = (path: string) => path.slice(path.indexOf('?'));

const position = { state: running.state, past: getStepEvents(running.steps) };
const continuedMatch = finished.steps
  .slice(20)
  .reduce((match, { side, move }) => applyMove(match, side, move), startMatch(AGAINST_BOT, position));

test('the bot takes the other side, and each match has a seed of its own', () => {
  expect([startMatch(AGAINST_BOT).bot, startMatch(TWO_PLAYERS).bot]).toEqual([
    { side: 'empire', level: 'easy' },
    null,
  ]);
  const matches = Array.from({ length: 60 }, () => startMatch({ ...AGAINST_BOT, side: 'random' }));
  expect(new Set(matches.map(({ bot }) => bot.side)).size).toBe(2);
  expect(new Set(matches.map(({ state }) => state.chance.seed)).size).toBe(60);
});

test('an illegal move throws', () => {
  expect(() => applyMove(states[0], 'rebels', { type: 'pass' })).toThrow('not legal');
});

test("a seat's history leads to its view", () => {
  const view = advanceAll(
    createInitialView(AGAINST_BOT.options, 'rebels'),
    getVisibleEvents(running, 'rebels'),
  );
  expect(view).toEqual(viewFor(running.state, 'rebels'));
});

test('resigning gives the other side the match, unless it has ended', () => {
  expect(applyResignation(running, 'rebels').state.result).toEqual({ winner: 'empire', reason: 'resign' });
  expect(applyResignation(finished, 'rebels')).toBe(finished);
});

test('a finished or resigned match makes a valid replay, and a running one makes none', () => {
  for (const match of [finished, applyResignation(running, 'empire')]) {
    const replay = replaySchema.parse(toReplay(match, players));
    expect([replay.seats.empire.kind, verifyReplay(replay)]).toEqual(['bot', null]);
  }
  expect(toReplay(running, players)).toBeNull();
});

test('a match that is played on from a position has its whole log, and a replay from there', () => {
  expect(getVisibleEvents(continuedMatch, 'empire')).toEqual(getVisibleEvents(finished, 'empire'));
  expect(toReplay(continuedMatch, players)).toMatchObject({
    start: running.state,
    result: finished.state.result,
  });
});

test('the coach reviews a match from the position that it was played on from', () => {
  const [before, rest] = [states.at(-9), finished.steps.slice(-8)];
  const start = startMatch(AGAINST_BOT, { state: before.state, past: [] });
  const replay = toReplay(
    rest.reduce((match, { side, move }) => applyMove(match, side, move), start),
    players,
  );
  const findings = [...reviewMatch(getBundledModel(), replay)];
  expect(findings.some(({ grade }) => grade)).toBe(true);
  expect([findings.length, findings.at(-1).winProbability]).toEqual([
    8,
    Number(replay.result.winner === 'empire'),
  ]);
});

test("a take-back returns to just before the player's last move, and makes the match practice", () => {
  const before = states[running.steps.findLastIndex(({ side }) => side === 'rebels')];
  expect(takeBackMove(running, 'rebels')).toMatchObject({
    state: before.state,
    steps: before.steps,
    practice: true,
  });
  const atLimits = [states[0], startMatch(AGAINST_BOT, position), finished];
  expect(atLimits.map((match) => canTakeBack(match, 'rebels'))).toEqual([false, false, false]);
});

describe('a packed match', () => {
  test('unpacks to the same match, from a fiftieth of the size', () => {
    for (const match of [
      finished,
      applyResignation(running, 'rebels'),
      continuedMatch,
      playRandomMatch(TWO_PLAYERS, 2).at(-1),
    ]) {
      const stored = JSON.parse(JSON.stringify(packMatch(match)));
      expect([isPackedMatch(stored), unpackMatch(stored)]).toEqual([true, match]);
    }
    expect(JSON.stringify(packMatch(finished)).length * 50).toBeLessThan(JSON.stringify(finished).length);
  });

  test('keeps the log and the last table of a match whose moves cannot be played again', () => {
    const odd = unpackMatch(
      packMatch({ ...finished, steps: finished.steps.map((step) => ({ ...step, move: { type: 'pass' } })) }),
    );
    expect([odd.state, getVisibleEvents(odd, 'rebels')]).toEqual([
      finished.state,
      getVisibleEvents(finished, 'rebels'),
    ]);
  });

  test('round-trips through a share code', () => {
    expect(decodeShareCode(encodeShareCode(finished))).toEqual(finished);
    expect(decodeShareCode(encodeShareCode(continuedMatch))).toEqual({
      ...continuedMatch,
      start: { ...position, past: [] },
    });
  });

  test.each([
    ['an illegal move', { moves: [9999] }],
    ['too few moves', { moves: [0] }],
    ['another winner', { result: { winner: null, reason: 'points' } }],
    ['an unknown bot', { bot: { side: 'empire', level: 'easy', style: 'cheat' } }],
    ['no date', { createdAt: 'soon' }],
    ['newer rules', { rulesVersion: 99 }],
  ])('with %s opens nothing', (_, change) => {
    expect(decodeShareCode(btoa(JSON.stringify({ ...packMatch(finished), ...change })))).toBeNull();
  });

  test('in a link that is cut off opens nothing', () => {
    expect([encodeShareCode(finished).slice(0, -20), '%', btoa('null')].map(decodeShareCode)).toEqual([
      null,
      null,
      null,
    ]);
  });
});

describe('a start URL', () => {
  test('carries the settings', () => {
    const short = { level: 'hard', side: 'empire', options: { targetVp: 5, reshuffle: 'everyRound' } };
    for (const setup of [short, TWO_PLAYERS])
      expect(parseMatchSetup(getQueryString(getStartMatchPath(setup)))).toEqual(setup);
    expect(parseMatchSetup(getQueryString(getBotMatchPath('easy', { side: 'rebels' })))).toEqual(AGAINST_BOT);
  });

  test('may leave the defaults out, or ask for nothing', () => {
    expect(parseMatchSetup('bot=easy&side=')).toEqual({ ...AGAINST_BOT, side: 'random' });
    expect([parseMatchSetup('hotseat'), parseMatchSetup(''), parseMatchSetup('new')]).toEqual([
      TWO_PLAYERS,
      null,
      null,
    ]);
  });

  test.each(['bot=genius', 'bot=easy&side=ewoks', 'hotseat&targetVp=6', 'hotseat&reshuffle=never'])(
    'with %s starts nothing',
    (search) => expect(parseMatchSetup(search)).toBe('unknown'),
  );
});
