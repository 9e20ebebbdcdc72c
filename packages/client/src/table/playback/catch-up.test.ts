import * as game from '@evr/game';
import { generateRandomMatch } from '../testing/matches.ts';
import { rewindFeed } from './catch-up.ts';
import { advancePlayback, createCatchUp, isAtVerdict, isSettled } from './queue.ts';

const transitions = [...generateRandomMatch(1)];
const events = transitions.flatMap((transition) => game.eventsFor(transition.events, 'rebels'));
const createFeed = (count) => ({
  viewer: 'rebels',
  events: events.slice(0, count),
  view: game.advanceAll(
    game.createInitialView(transitions[0].state.options, 'rebels'),
    events.slice(0, count),
  ),
});
const findIndexes = (type) => events.flatMap((event, index) => (event.type === type ? [index] : []));

test('a player who left before Dominance is shown its verdict, and then the present', () => {
  const feed = createFeed(findIndexes('roundStarted')[1] + 1);
  let playback = createCatchUp(rewindFeed(feed, undefined), feed);
  expect(playback).toMatchObject({ isCatchingUp: true, epoch: 0, shown: { round: 1 } });
  let verdictCount = 0;
  for (; !isSettled(playback); playback = advancePlayback(playback))
    verdictCount += Number(isAtVerdict(playback));
  expect([verdictCount, playback.shown, playback.isCatchingUp]).toEqual([1, feed.view, false]);
});

test('nothing is replayed if this device has shown everything', () => {
  const feed = createFeed(findIndexes('roundStarted')[1] + 1);
  expect(createCatchUp(rewindFeed(feed, feed.events.length), feed)).toMatchObject({
    queue: [],
    isCatchingUp: false,
  });
});

test('plays and passes since the last visit are replayed, but nothing before a move made on another device', () => {
  const isOwn = (index) => events[index].side === 'rebels';
  const lastUse = findIndexes('used').findLast(
    (index) => isOwn(index) && index < findIndexes('dominanceStarted')[1],
  );
  expect(rewindFeed(createFeed(lastUse + 1), 3).events).toHaveLength(lastUse + 1);

  const clashStart = findIndexes('clashStarted')[0];
  const firstPlay = findIndexes('played').find(isOwn);
  expect(rewindFeed(createFeed(firstPlay + 1), clashStart).events).toHaveLength(clashStart);
});

test('on a new device, a forced strategy pick does not hide the verdict before it', () => {
  const forcedPick = findIndexes('strategyPicked').find(
    (index) =>
      events[index].by === 'rebels' && game.legalMoves(createFeed(index).view, 'rebels').length === 1,
  );
  const verdict = findIndexes('roundDecided').findLast((index) => index < forcedPick);
  expect(rewindFeed(createFeed(forcedPick + 1), undefined).events.length).toBeLessThanOrEqual(verdict);
});
