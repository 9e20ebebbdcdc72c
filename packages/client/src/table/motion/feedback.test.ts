import * as game from '@evr/game';
import { createClashState } from '../../../../game/src/testing/layout.ts';
import { FANFARES } from '../../base/sound/fanfares.ts';
import { POWER_SOUNDS } from '../../base/sound/power-sounds.ts';
import { getSidesAtMatchPoint } from '../playback/match-point.ts';
import {
  isAtVerdict,
  getNextStepDelay,
  isSettled,
  receiveFeed,
  createPlayback,
  advancePlayback,
} from '../playback/queue.ts';
import { getFeaturedCharacter } from './cues.ts';
import { EFFECTS } from './effects.ts';
import { getFeedback } from './feedback.ts';

const PASS = { type: 'pass' };
const POWERS = [...game.KINDS, ...game.CHARACTERS.empire, ...game.CHARACTERS.rebels];

/** Returns each playback state that `viewer` is shown for `moves`. */
function collectSteps(viewer, layout, ...moves) {
  let state = createClashState(layout);
  const start = createPlayback({ viewer, view: game.viewFor(state, viewer), events: [] });
  const events = moves.flatMap((move) => {
    const next = game.apply(state, game.getWaitingSides(state)[0], move);
    state = next.state;
    return game.eventsFor(next.events, viewer);
  });
  const shown = [receiveFeed(start, { viewer, view: game.viewFor(state, viewer), events })];
  while (!isSettled(shown.at(-1))) shown.push(advancePlayback(shown.at(-1)));
  return shown;
}

const collectSounds = (...match) => collectSteps(...match).map((beat) => getFeedback(beat).sound);

const createDeceptionLayout = (vp) => ({
  event: 'battle-of-hoth',
  rebels: { ready: ['rebels-force-2'], strategy: 'deception', vp },
  empire: { ready: ['vader'], strategy: 'assault' },
});

test('every power looks and sounds like no other', () => {
  const countDistinct = (read) => new Set(POWERS.map((id) => JSON.stringify(read(id)))).size;
  expect(countDistinct((id) => EFFECTS[id].mark)).toBe(POWERS.length);
  expect(countDistinct((id) => [...POWER_SOUNDS[id]])).toBe(POWERS.length);
  // Web Audio throws on a ramp to a pitch that is not above zero.
  const voices = [...Object.values(POWER_SOUNDS), ...Object.values(FANFARES)].flat();
  expect(Math.min(...voices.flatMap(({ pitch }) => pitch))).toBeGreaterThan(20);
});

test('a character makes an entrance with their own sound, unless the event bans the power', () => {
  const createYodaScenario = (event) => [
    'empire',
    { event, rebels: { ready: ['yoda'] } },
    { type: 'use', card: 'yoda' },
  ];
  expect(collectSteps(...createYodaScenario('battle-of-hoth')).map(getFeaturedCharacter)).toContain('yoda');
  expect(collectSounds(...createYodaScenario('battle-of-hoth'))).toContain(POWER_SOUNDS.yoda);
  expect(collectSteps(...createYodaScenario('cloud-city-duel')).map(getFeaturedCharacter)).not.toContain(
    'yoda',
  );
  expect(collectSounds(...createYodaScenario('cloud-city-duel'))).not.toContain(POWER_SOUNDS.yoda);
});

test.each([
  ['rebels', ['win', FANFARES.victory]],
  ['spectator', ['win', FANFARES.victory]],
  ['empire', ['lose', FANFARES.defeat]],
])('a Deception that wins the match is heard by %s as their own', (viewer, ending) => {
  const playedSounds = collectSounds(viewer, createDeceptionLayout(4), PASS, PASS).filter(Boolean);
  expect(playedSounds.slice(-3)).toEqual([FANFARES.deception, ...ending]);
});

test('match point lasts from the event’s turning up until the round is decided', () => {
  const getMatchPointSides = (vp) =>
    collectSteps('rebels', createDeceptionLayout(vp), PASS, PASS).map(({ shown }) =>
      getSidesAtMatchPoint(shown).join(),
    );
  expect(getMatchPointSides(3)[0]).toBe('');
  expect(getMatchPointSides(4)[0]).toBe('rebels');
  expect(getMatchPointSides(4).at(-1)).toBe('');
  // Three more points bring the Rebels to six, and any next event can end the match.
  expect(getMatchPointSides(3).at(-1)).toBe('rebels');
  expect(collectSounds('empire', createDeceptionLayout(3), PASS, PASS)).toContain(FANFARES.matchPoint);
});

test('a verdict waits for a press, unless the player wants it to go on by itself', () => {
  const verdict = collectSteps('rebels', createDeceptionLayout(0), PASS, PASS).find(isAtVerdict);
  const pace = { bots: { empire: false, rebels: false }, waitsForInput: true, quiet: false };
  expect(getNextStepDelay(verdict, pace)).toBeNull();
  expect(getNextStepDelay(verdict, { ...pace, autoContinue: true })).toBe(3000);
});
