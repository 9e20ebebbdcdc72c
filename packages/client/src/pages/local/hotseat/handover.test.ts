import { legalMoves, resample, createSeededRandom, viewFor, getWaitingSides } from '@evr/game';
import { getVisibleEvents } from '../../../features/device-matches/index.ts';
import { playRandomMatch, TWO_PLAYERS } from '../../../features/device-matches/testing/matches.ts';
import {
  isRoundEnd,
  getFeed,
  getInitialScreen,
  isPublicDecision,
  getNextScreen,
  getScreenAfterStep,
} from './handover.ts';

const matches = [1, 2, 3, 4].map((seed) => playRandomMatch(TWO_PLAYERS, seed));
const running = matches.flatMap((snapshots) => snapshots.slice(0, -1));

test('a player keeps the device while they are asked, and anybody else meets a cover first', () => {
  for (const { state } of running) {
    const waiting = getWaitingSides(state);
    expect(getNextScreen(state, null, false)).toEqual({ kind: 'cover', side: waiting[0] });
    expect(getNextScreen(state, 'rebels', false)).toEqual(
      waiting.includes('rebels') ? { kind: 'private', side: 'rebels' } : { kind: 'cover', side: 'empire' },
    );
  }
});

test('side by side, turns and public targets need no cover, and picks and looks do', () => {
  const screens = new Map<string, string>();
  for (const { state } of running) {
    const { kind, side } = getNextScreen(state, null, true);
    screens.set(
      state.choice ? `${state.choice.source} ${state.choice.prompt}` : state.sides[side].asked.kind,
      kind,
    );
  }
  expect(Object.fromEntries(screens)).toMatchObject({
    turn: 'shared',
    'military discard': 'shared',
    'recon deck': 'shared',
    'recon discard': 'cover',
    'support recruit': 'cover',
    characters: 'cover',
    strategy: 'cover',
  });
});

test('the table under a cover is given what a spectator knows', () => {
  for (const match of running.slice(0, 60)) {
    const { view, events } = getFeed(match, getNextScreen(match.state, null, false));
    expect([view, events]).toEqual([viewFor(match.state, 'spectator'), getVisibleEvents(match, 'spectator')]);
  }
});

test("a shared table depends on no secret, and offers a public question's moves", () => {
  const random = createSeededRandom(1);
  for (const match of running) {
    const [side] = getWaitingSides(match.state);
    const { view } = getFeed(match, { kind: 'shared', side });
    if (!isPublicDecision(match.state, side)) {
      expect(view).toEqual(viewFor(match.state, 'spectator'));
      continue;
    }
    expect(legalMoves(view, side)).toEqual(legalMoves(match.state, side));
    const { choice, ...sampledState } = resample(viewFor(match.state, 'spectator'), 'spectator', random);
    const state = {
      ...sampledState,
      choice: choice?.prompt === view.choice?.prompt ? choice : match.state.choice,
    };
    expect(getFeed({ ...match, state }, { kind: 'shared', side }).view).toEqual(view);
  }
});

test('on the `gather` screen, the round is still undecided', () => {
  const [snapshots] = matches;
  const deciding = snapshots.filter(isRoundEnd);
  expect(deciding).toHaveLength(snapshots.at(-1).state.rounds.length);
  for (const match of deciding) {
    const before = snapshots[match.steps.length - 1];
    expect(getFeed(match, { kind: 'gather' }).view).toEqual(viewFor(before.state, 'spectator'));
  }
});

test("the mover's secrets are gone as soon as the other player is next", () => {
  for (const match of running.filter(({ steps }) => steps.length > 0)) {
    const { side } = match.steps.at(-1);
    const screen = getScreenAfterStep(match, { kind: 'private', side }, false);
    const movesAgain = getWaitingSides(match.state).includes(side) && !isRoundEnd(match);
    expect(getFeed(match, screen).viewer).toBe(movesAgain ? side : 'spectator');
  }
});

test('a reload after the deciding pass still leads to the reveal', () => {
  for (const match of matches[0])
    expect(getInitialScreen(match, false).kind).toBe(isRoundEnd(match) ? 'gather' : 'cover');
});
