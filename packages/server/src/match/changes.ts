/** Match transitions, as pure functions from one record to the next. */
import {
  mapSides,
  computeCommitment,
  generateSeed,
  getLatestRules,
  assertDefined,
  SIDES,
  getWaitingSides,
  type BySide,
  type GameState,
  type Result,
  type Side,
} from '@evr/game';
import { hasReachedClash, type MoveRequest, type Seat } from '@evr/protocol';
import { generateId } from '../platform/ids.ts';
import { ApiError } from '../platform/api-error.ts';
import { advanceClock, isClockHeld, startClock, stopClock } from './clock.ts';
import type { Outcome } from './outcomes.ts';
import { type Change, type MatchRecord } from './record.ts';
import { requireRules } from './rules.ts';
import { reduceMove } from './engine.ts';

const isFull = ({ seats }: MatchRecord): boolean => SIDES.every((side) => seats[side]);

export const requireState = ({ snapshot }: MatchRecord): GameState =>
  assertDefined(snapshot.state, 'a running match to have a state');

function markStarted(record: MatchRecord, now: number): MatchRecord {
  const snapshot = {
    ...record.snapshot,
    state: requireRules(record.rulesVersion).createInitialState(record.settings, record.seed),
    askedAt: mapSides(() => record.version),
    askedSince: mapSides(() => now),
    clock: startClock(record.settings.clock, now),
    startedAt: now,
    activeAt: now,
  };
  return { ...record, status: 'running', snapshot };
}

function markFinished(record: MatchRecord, result: Result, now: number): MatchRecord {
  const { clock, score } = record.snapshot;
  const snapshot = {
    ...record.snapshot,
    clock: clock && stopClock(clock, now),
    endedAt: now,
    score: mapSides((side) => score[side] + (side === result.winner ? 1 : 0)),
  };
  return { ...record, status: 'finished', finishedAt: Date.now(), result, snapshot };
}

interface NewMatchOptions extends Pick<
  MatchRecord,
  'settings' | 'origin' | 'policy' | 'creatorId' | 'seats'
> {
  score?: BySide<number>;
}

/** Creates a record, which is `running` if both seats are taken and `open` otherwise. */
export function createMatchRecord(
  { settings, origin, policy, creatorId, seats, score = mapSides(() => 0) }: NewMatchOptions,
  now: number,
): MatchRecord {
  const seed = generateSeed();
  const record: MatchRecord = {
    id: generateId(),
    status: 'open',
    version: 0,
    settings,
    origin,
    policy,
    creatorId,
    seats,
    seed,
    commitment: computeCommitment(seed),
    rulesVersion: getLatestRules().version,
    createdAt: Date.now(),
    finishedAt: null,
    result: null,
    restored: false,
    snapshot: {
      state: null,
      askedAt: mapSides(() => 0),
      askedSince: mapSides(() => now),
      clock: null,
      startedAt: now,
      activeAt: now,
      score,
      rematch: { offeredBy: null, next: null },
    },
  };
  return isFull(record) ? markStarted(record, now) : record;
}

export function requireUnfinished(record: MatchRecord): void {
  if (record.status === 'finished') throw new ApiError('finished', 'This match has finished.');
}

export function requireRunning(record: MatchRecord): void {
  requireUnfinished(record);
  if (record.status === 'open')
    throw new ApiError('notStarted', 'This match is still waiting for a second player.');
}

/** With `holdsClock`, the clocks stay stopped until `releaseClock`. */
export function joinMatch(record: MatchRecord, seat: Seat, now: number, holdsClock: boolean): Change {
  if (isFull(record)) throw new ApiError('full', 'Both seats are taken.');
  requireUnfinished(record);
  const side = record.seats.empire ? 'rebels' : 'empire';
  const version = record.version + 1;
  const started = markStarted({ ...record, version, seats: { ...record.seats, [side]: seat } }, now);
  const { clock } = started.snapshot;
  return {
    record:
      clock && holdsClock
        ? { ...started, snapshot: { ...started.snapshot, clock: stopClock(clock, now) } }
        : started,
    entry: { version, kind: 'start', side, events: [] },
  };
}

/** Starts a held clock for each side with a pending decision. Returns null if the clock is not held. */
export function releaseClock(record: MatchRecord, now: number): Change | null {
  const { clock: held, state } = record.snapshot;
  if (record.status !== 'running' || !held || !isClockHeld(held)) return null;
  const clock = mapSides((side) => ({ ...held[side], since: state?.sides[side].asked ? now : null }));
  const version = record.version + 1;
  return {
    record: { ...record, version, snapshot: { ...record.snapshot, clock, askedSince: mapSides(() => now) } },
    entry: { version, kind: 'clock', side: null, events: [] },
  };
}

export function makeMove(record: MatchRecord, side: Side, request: MoveRequest, now: number): Change {
  requireRunning(record);
  const { askedAt, askedSince, clock, startedAt, score, rematch } = record.snapshot;
  const before = requireState(record);
  const { asked } = before.sides[side];
  if (request.version > record.version || (asked && request.version < askedAt[side])) {
    throw new ApiError('stale', `The match is at version ${record.version}. Read it again.`);
  }
  const move = requireRules(record.rulesVersion).findLegalMove(before, side, request.move);
  if (!move)
    throw new ApiError(
      'illegal',
      asked ? 'That move is not in legalMoves.' : 'You have no move to make now.',
    );

  const entropy = move.type === 'characters' ? request.entropy?.toLowerCase() : undefined;
  const { state, events } = reduceMove(record.rulesVersion, before, { side, move, entropy });
  const version = record.version + 1;
  // Only a decision that was already pending for the opponent remains pending after a move.
  const isStillPending = (each: Side): boolean => each !== side && before.sides[each].asked !== null;
  const snapshot = {
    state,
    askedAt: mapSides((each) => (isStillPending(each) ? askedAt[each] : version)),
    askedSince: mapSides((each) =>
      isStillPending(each) || !state.sides[each].asked ? askedSince[each] : now,
    ),
    clock: clock && advanceClock(clock, record.settings.clock, { mover: side, before, after: state, now }),
    startedAt,
    activeAt: now,
    score,
    rematch,
  };
  const moved = { ...record, version, snapshot };
  return {
    record: state.result ? markFinished(moved, state.result, now) : moved,
    entry: { version, kind: 'move', side, events, move, key: request.key, entropy },
  };
}

/** Ends a match for a reason outside the game rules. `by` is the side that requested it, or null. */
export function endMatch(
  record: MatchRecord,
  { result, ending }: Outcome,
  by: Side | null,
  now: number,
): Change {
  requireUnfinished(record);
  const { state } = record.snapshot;
  const last = state && requireRules(record.rulesVersion).endEarly(state, result);
  const version = record.version + 1;
  const interrupted = state
    ? { begun: hasReachedClash(state), waitingFor: getWaitingSides(state) }
    : undefined;
  const snapshot = { ...record.snapshot, state: last?.state ?? null, ending, interrupted };
  return {
    record: markFinished({ ...record, version, snapshot }, result, now),
    entry: { version, kind: 'end', side: by, events: last?.events ?? [] },
  };
}
