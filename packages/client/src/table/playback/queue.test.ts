import * as game from '@evr/game';
import { createClashState, type Layout } from '../../../../game/src/testing/layout.ts';
import { generateRandomMatch } from '../testing/matches.ts';
import {
  isAtVerdict,
  getNextStepDelay,
  isSettled,
  receiveFeed,
  skipPlayback,
  createPlayback,
  advancePlayback,
  type Feed,
  type Playback,
} from './queue.ts';

const HUMAN_PACE = { bots: { empire: false, rebels: false }, waitsForInput: true, quiet: false };
const BOT_PACE = { ...HUMAN_PACE, bots: { empire: true, rebels: false } };
const PLAY = { type: 'play' } as const;
const PASS = { type: 'pass' } as const;

/** The Rebels' playback state after receiving the events of all `moves` in one update. */
function createPlaybackAfter(layout: Layout, ...moves: game.Move[]) {
  let state = createClashState(layout);
  const start = createPlayback({ viewer: 'rebels', view: game.viewFor(state, 'rebels'), events: [] });
  const events: game.GameEvent[] = [];
  for (const move of moves) {
    const next = game.apply(state, game.getWaitingSides(state)[0], move);
    state = next.state;
    events.push(...game.eventsFor(next.events, 'rebels'));
  }
  return receiveFeed(start, { viewer: 'rebels', view: game.viewFor(state, 'rebels'), events });
}

const ROUND: Layout = {
  rebels: { ready: ['yoda'], strategy: 'assault' },
  empire: { ready: ['empire-force-2'], strategy: 'deception' },
};

test.each<game.Viewer>(['rebels', 'spectator'])('%s is shown every event of a match in order', (viewer) => {
  const first = game.createInitialView({ targetVp: 7, reshuffle: 'whenEmpty' }, viewer);
  let feed: Feed = { viewer, view: first, events: [] };
  let playback = createPlayback(feed);
  let verdicts = 0;
  for (const { state, events } of generateRandomMatch(1)) {
    feed = {
      viewer,
      view: game.viewFor(state, viewer),
      events: [...feed.events, ...game.eventsFor(events, viewer)],
    };
    for (playback = receiveFeed(playback, feed); !isSettled(playback); playback = advancePlayback(playback)) {
      expect(playback.shown).toEqual(
        game.advanceAll(first, feed.events.slice(0, playback.appliedEventCount)),
      );
      verdicts += Number(isAtVerdict(playback));
    }
    expect([playback.appliedEventCount, playback.epoch]).toEqual([feed.events.length, 0]);
    expect(playback.shown).toBe(feed.view);
  }
  expect(verdicts).toBe(feed.view.rounds.length);
});

test('my own move shows at once, even one that starts with a payment', () => {
  const playback = createPlaybackAfter({ rebels: { exhausted: ['yoda'] } }, { type: 'ready', card: 'yoda' });
  expect(playback.shown.sides.rebels).toMatchObject({ total: 6, influence: 1 });
});

test("a person's move waits for nothing, and my turn opens in the same step", () => {
  const playback = createPlaybackAfter({ turn: 'empire' }, PLAY);
  expect(getNextStepDelay(playback, HUMAN_PACE)).toBe(0);
  expect(advancePlayback(playback)).toMatchObject({
    cue: { event: { type: 'played' } },
    shown: { waitingFor: ['rebels'] },
  });
});

test("a bot's instant answer waits only for my own card to land, and can be skipped to", () => {
  const playback = createPlaybackAfter({}, PLAY, PLAY);
  expect(playback.shown.sides.empire.inPlay).toEqual([]);
  expect(getNextStepDelay(playback, BOT_PACE)).toBe(600);
  expect(skipPlayback(playback).shown).toBe(playback.feed.view);
});

test('a power knows its card until the turn ends', () => {
  const layout = { rebels: { ready: ['rebels-military-2'] }, empire: { ready: ['boba'] } };
  const playback = advancePlayback(createPlaybackAfter(layout, { type: 'use', card: 'rebels-military-2' }));
  expect(playback).toMatchObject({
    cue: { event: { type: 'discarded' }, actor: 'rebels-military-2' },
    actor: null,
  });
});

test('Dominance goes in steps, and the points come last', () => {
  const steps = [];
  let playback = createPlaybackAfter(ROUND, PASS, PASS);
  while (!isAtVerdict(playback)) {
    playback = advancePlayback(playback);
    const { showdown, shown } = playback;
    if (showdown) steps.push(`${showdown.stage} ${showdown.shown.length} ${shown.sides.empire.vp}`);
  }
  expect(steps).toEqual([
    'reveal 0 0',
    'reveal 1 0',
    'reveal 2 0',
    'assault 2 0',
    'compare 2 0',
    'deception 2 0',
    'award 2 3',
  ]);
});

test('a skip stops at the verdict, which waits for a player but not for a watcher', () => {
  const playback = skipPlayback(createPlaybackAfter(ROUND, PASS, PASS));
  expect(isAtVerdict(playback)).toBe(true);
  expect(getNextStepDelay(playback, HUMAN_PACE)).toBeNull();
  expect(getNextStepDelay(playback, { ...HUMAN_PACE, waitsForInput: false })).toBeGreaterThanOrEqual(4000);
  expect(getNextStepDelay(playback, { ...HUMAN_PACE, quiet: true })).toBeGreaterThan(0);
  expect(isSettled(skipPlayback(skipPlayback(playback)))).toBe(true);
});

test('the cards are back in sight before the table is cleared', () => {
  const playback = advancePlayback(skipPlayback(createPlaybackAfter(ROUND, PASS, PASS)));
  expect([playback.showdown, playback.shown.sides.rebels.total]).toEqual([null, 6]);
});

test('a table that opens in the middle of a power knows its card', () => {
  const { feed } = createPlaybackAfter(
    { rebels: { ready: ['rebels-recon-2'] } },
    { type: 'use', card: 'rebels-recon-2' },
  );
  expect(createPlayback(feed).actor).toBe('rebels-recon-2');
});

test('a verdict stops waiting once the next Clash has begun', () => {
  const picks = game.SIDES.map((side) => ({ type: 'strategy', side, strategy: 'support' }) as const);
  expect(
    getNextStepDelay(skipPlayback(createPlaybackAfter(ROUND, PASS, PASS, ...picks)), HUMAN_PACE),
  ).toBeGreaterThan(0);
});

test('playback speeds up when the backlog is long', () => {
  const far = createPlaybackAfter({}, ...Array<game.Move>(10).fill(PLAY));
  expect(getNextStepDelay(far, BOT_PACE)).toBeLessThan(
    (getNextStepDelay(createPlaybackAfter({}, PLAY, PLAY), BOT_PACE) ?? 0) / 2,
  );
});

test.each<[string, (playback: Playback) => Partial<Feed>]>([
  ['fewer events', () => ({ events: [] })],
  ['other events', ({ feed }) => ({ events: feed.events.toReversed() })],
  ['another viewer', () => ({ viewer: 'open' })],
  ['a cut', () => ({ cut: 1 })],
  [
    'a view that the events do not lead to',
    () => ({ view: game.viewFor(createClashState(ROUND), 'rebels') }),
  ],
])('%s makes the table jump', (_name, change) => {
  const playback = createPlaybackAfter({}, PLAY, PLAY);
  const feed = { ...playback.feed, ...change(playback) };
  expect(receiveFeed(playback, feed)).toMatchObject({ shown: feed.view, queue: [], cue: null, epoch: 1 });
});
