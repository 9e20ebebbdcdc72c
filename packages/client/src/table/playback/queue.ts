/**
 * The playback state machine, which shows a feed's events one step at a time. Its functions are pure, and
 * `usePlayback` owns the timer.
 */
import {
  advance,
  advanceAll,
  SIDES,
  type BySide,
  type CardId,
  type GameEvent,
  type Side,
  type View,
  type Viewer,
} from '@evr/game';
import {
  toSteps,
  getStepDuration,
  getActingSide,
  type PlaybackStep,
  type Decision,
  type Stage,
} from './steps.ts';

export interface Feed {
  readonly viewer: Viewer;
  readonly view: View;
  readonly events: readonly GameEvent[];
  readonly cut?: number;
}

export interface Showdown {
  readonly stage: Stage;
  /** The sides whose strategy has been revealed. */
  readonly shown: readonly Side[];
  readonly decision: Decision | null;
}

export type Cue = PlaybackStep & { readonly actor: CardId | null };

export interface Playback {
  readonly feed: Feed;
  readonly shown: View;
  /** The number of `feed.events` that have been applied to `shown`. */
  readonly appliedEventCount: number;
  readonly queue: readonly PlaybackStep[];
  /** The step to animate and play sound for. Null after a jump or a skip. */
  readonly cue: Cue | null;
  /** The card whose power is being resolved. */
  readonly actor: CardId | null;
  readonly showdown: Showdown | null;
  /** Incremented on each jump. */
  readonly epoch: number;
  /** True while the queue holds events that the player missed. They are shown at normal speed. */
  readonly isCatchingUp: boolean;
}

export function createPlayback(feed: Feed, epoch = 0): Playback {
  const { view: shown, events } = feed;
  const actor = events.reduce(reduceActor, null);
  return {
    feed,
    shown,
    appliedEventCount: events.length,
    queue: [],
    cue: null,
    actor,
    showdown: null,
    epoch,
    isCatchingUp: false,
  };
}

function getViewFingerprint(view: View): string {
  const sides = SIDES.map((side) => {
    const { inPlay, deckCount, influence, turns, picked, vp } = view.sides[side];
    return [inPlay.map((card) => [card.id, card.exhausted]), deckCount, influence, turns, picked, vp];
  });
  return JSON.stringify([view.phase, view.round, sides]);
}

function getAppendedEvents(before: Feed, after: Feed): readonly GameEvent[] | null {
  const knownCount = before.events.length;
  if (before.viewer !== after.viewer || before.cut !== after.cut || after.events.length < knownCount)
    return null;
  if (JSON.stringify(before.events[knownCount - 1]) !== JSON.stringify(after.events[knownCount - 1]))
    return null;
  const added = after.events.slice(knownCount);
  return getViewFingerprint(advanceAll(before.view, added)) === getViewFingerprint(after.view) ? added : null;
}

function reduceShowdown(showdown: Showdown | null, { event, stage }: PlaybackStep): Showdown | null {
  if (stage) return { stage, shown: SIDES, decision: event };
  if (event.type === 'dominanceStarted') return { stage: 'reveal', shown: [], decision: null };
  if (showdown && event.type === 'strategyShown')
    return { ...showdown, shown: [...showdown.shown, event.side] };
  return null;
}

function reduceActor(actor: CardId | null, event: GameEvent): CardId | null {
  if (event.type === 'used') return event.card;
  return event.type === 'turn' || event.type === 'ended' ? null : actor;
}

function applyNextStep(playback: Playback): Playback {
  const [playbackStep, ...queue] = playback.queue;
  if (!playbackStep) return playback;
  const changesView = !playbackStep.stage || playbackStep.stage === 'award';
  const advanced = changesView ? advance(playback.shown, playbackStep.event) : playback.shown;
  return {
    ...playback,
    queue,
    shown: queue.length === 0 ? playback.feed.view : advanced,
    appliedEventCount: playback.appliedEventCount + Number(changesView),
    isCatchingUp: playback.isCatchingUp && queue.length > 0,
    actor: reduceActor(playback.actor, playbackStep.event),
    showdown: reduceShowdown(playback.showdown, playbackStep),
  };
}

export const isAtVerdict = (playback: Playback): boolean => playback.showdown?.stage === 'award';

export const isSettled = (playback: Playback): boolean => playback.queue.length === 0 && !playback.showdown;

/** Whether the next step has no duration and does not start a player's move. */
function isNextStepInstant(playback: Playback): boolean {
  const [playbackStep] = playback.queue;
  if (!playbackStep || isAtVerdict(playback) || playbackStep.event.type === 'ended') return false;
  return getStepDuration(playbackStep, playback.shown) === 0 && !getActingSide(playbackStep, playback.shown);
}

/** Applies the next step and all instant steps after it, so that input is enabled while the animation still runs. */
export function advancePlayback(playback: Playback): Playback {
  const [playbackStep] = playback.queue;
  // Close the Dominance overlay before applying further steps.
  if (!playbackStep || isAtVerdict(playback)) return { ...playback, showdown: null, cue: null };
  let next = applyNextStep(playback);
  const cue = { ...playbackStep, actor: next.actor };
  while (isNextStepInstant(next)) next = applyNextStep(next);
  return { ...next, cue };
}

/** Applies all queued steps, but stops at the next round verdict. */
export function skipPlayback(playback: Playback): Playback {
  if (isAtVerdict(playback)) return advancePlayback(playback);
  let next = playback;
  while (next.queue.length > 0 && !isAtVerdict(next)) next = applyNextStep(next);
  const { showdown } = next;
  const cue = showdown?.decision
    ? ({ event: showdown.decision, stage: 'award', actor: null } as const)
    : null;
  return { ...next, cue };
}

/**
 * Applies the viewer's own move synchronously, so that the table never renders the previous state between the
 * optimistic and the confirmed one.
 */
function applyImmediateSteps(playback: Playback): Playback {
  const [playbackStep] = playback.queue;
  const own = playbackStep && getActingSide(playbackStep, playback.shown) === playback.feed.viewer;
  if (!playbackStep || !(own || isNextStepInstant(playback))) return playback;
  const next = advancePlayback(playback);
  const [second] = next.queue;
  const unfinished =
    own &&
    getStepDuration(playbackStep, playback.shown) === 0 &&
    second &&
    !getActingSide(second, next.shown);
  return unfinished ? advancePlayback(next) : next;
}

const MAX_QUEUE_LENGTH = 60;

export function receiveFeed(playback: Playback, feed: Feed): Playback {
  const added = getAppendedEvents(playback.feed, feed);
  if (!added) return createPlayback(feed, playback.epoch + 1);
  const queue = [...playback.queue, ...added.flatMap(toSteps)];
  if (queue.length > MAX_QUEUE_LENGTH && !playback.isCatchingUp)
    return createPlayback(feed, playback.epoch + 1);
  const next = { ...playback, feed, queue, shown: queue.length === 0 ? feed.view : playback.shown };
  return isSettled(playback) ? applyImmediateSteps(next) : next;
}

/** Starts at `seen`, an earlier state of `feed`, with the events since then queued. */
export function createCatchUp(seen: Feed, feed: Feed): Playback {
  let playback = receiveFeed({ ...createPlayback(seen), isCatchingUp: true }, feed);
  while (isNextStepInstant(playback)) playback = applyNextStep(playback);
  return { ...playback, cue: null, isCatchingUp: playback.queue.length > 0 };
}

export interface Pace {
  readonly bots: BySide<boolean>;
  /** Whether a verdict stays until the user continues. */
  readonly waitsForInput: boolean;
  readonly quiet: boolean;
  /** The user's preference to dismiss a verdict automatically. */
  readonly autoContinue?: boolean;
}

/** Minimum delay before a bot's move. It overlaps the previous step's duration and is not added to it. */
const BOT_MOVE_DELAY_MS = 600;
/** Lets a returning player take in the position before it changes. */
const CATCH_UP_DELAY_MS = 1000;
const VERDICT_DURATION_MS = { quiet: 2500, auto: 3000, watched: 6000, overtaken: 4000 };
/** With more queued steps than this, delays are shortened proportionally. */
const MAX_NORMAL_SPEED_BACKLOG = 8;

const isQueued = (playback: Playback, type: GameEvent['type']): boolean =>
  playback.queue.some(({ event }) => event.type === type);

const countTurns = (queue: readonly PlaybackStep[]): number =>
  queue.filter(({ event }) => event.type === 'turn').length;

/** Milliseconds from the last step to the next. Null if the queue is empty or playback waits for input. */
export function getNextStepDelay(
  playback: Playback,
  { bots, waitsForInput, quiet, autoContinue }: Pace,
): number | null {
  const { queue, cue, shown } = playback;
  if (isAtVerdict(playback)) {
    if (quiet) return VERDICT_DURATION_MS.quiet;
    if (autoContinue) return VERDICT_DURATION_MS.auto;
    if (isQueued(playback, 'ended')) return VERDICT_DURATION_MS.overtaken;
    if (isQueued(playback, 'clashStarted'))
      return waitsForInput ? VERDICT_DURATION_MS.watched : VERDICT_DURATION_MS.overtaken;
    return waitsForInput ? null : VERDICT_DURATION_MS.watched;
  }
  const [next] = queue;
  if (!next) return null;
  if (playback.isCatchingUp) return cue ? getStepDuration(cue, shown) : CATCH_UP_DELAY_MS;
  const mover = getActingSide(next, shown);
  const duration = cue ? getStepDuration(cue, shown) : 0;
  // A human's move is shown without delay, unless more than one turn is queued.
  const skipsDelay = mover && !bots[mover] && (mover === playback.feed.viewer || countTurns(queue) <= 1);
  const delay = skipsDelay ? 0 : Math.max(duration, mover && bots[mover] ? BOT_MOVE_DELAY_MS : 0);
  // Dominance is not sped up unless the next `clashStarted` is already queued.
  if (playback.showdown && !isQueued(playback, 'clashStarted')) return delay;
  const verdict = queue.findIndex(({ event }) => event.type === 'dominanceStarted');
  const backlog = verdict < 0 || isQueued(playback, 'clashStarted') ? queue.length : verdict;
  return delay * Math.min(1, MAX_NORMAL_SPEED_BACKLOG / Math.max(1, backlog));
}
