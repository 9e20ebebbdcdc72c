/** Game clocks. A side's clock runs exactly while it has a pending decision. All times are site time. */
import { mapSides, SIDES, type BySide, type GameState, type Side } from '@evr/game';
import { TIME_CONTROLS, VERDICT_MS, type ClockKind, type ClockReading } from '@evr/protocol';

export type Clock = BySide<{
  /** The time left at `since`. */
  readonly remaining: number;
  /** Null while the clock is stopped. In the future while it is paused. */
  readonly since: number | null;
  /** The end of the player's vacation. The clock does not run before it. */
  readonly pausedUntil?: number;
}>;

function getRemainingMs({ remaining, since }: Clock[Side], now: number): number {
  return since === null ? remaining : Math.max(0, remaining - Math.max(0, now - since));
}

export function startClock(kind: ClockKind, now: number): Clock | null {
  const { pace, initialMs } = TIME_CONTROLS[kind];
  return pace === 'untimed' ? null : mapSides(() => ({ remaining: initialMs, since: now }));
}

/** In a running match, both clocks are stopped only until both players have been present at once. */
export const isClockHeld = (clock: Clock | null): boolean =>
  clock !== null && SIDES.every((side) => clock[side].since === null);

interface TimedMove {
  mover: Side;
  before: GameState;
  after: GameState;
  now: number;
}

export function advanceClock(clock: Clock, kind: ClockKind, { mover, before, after, now }: TimedMove): Clock {
  if (isClockHeld(clock)) return clock;
  const { pace, initialMs, incrementMs } = TIME_CONTROLS[kind];
  const verdictMs = after.rounds.length > before.rounds.length && !after.result ? VERDICT_MS : 0;
  return mapSides((side) => {
    const asked = after.sides[side].asked !== null;
    if (side !== mover && asked && clock[side].since !== null) return clock[side];
    const banked = getRemainingMs(clock[side], now) + verdictMs + (side === mover ? incrementMs : 0);
    const remaining = pace === 'live' ? banked : initialMs;
    const { pausedUntil = now } = clock[side];
    return pausedUntil > now
      ? { remaining, since: asked ? pausedUntil : null, pausedUntil }
      : { remaining, since: asked ? now : null };
  });
}

/** Pauses the side's clock until `until`, or resumes it if that is null. Returns null if that changes nothing. */
export function pauseClock(clock: Clock, side: Side, until: number | null, now: number): Clock | null {
  const { since, pausedUntil: currentEnd = now } = clock[side];
  const pausedUntil = Math.max(now, until ?? now);
  if (pausedUntil === Math.max(now, currentEnd)) return null;
  const remaining = getRemainingMs(clock[side], now);
  return { ...clock, [side]: { remaining, since: since === null ? null : pausedUntil, pausedUntil } };
}

/** Returns the time at which the last pause of either side ends. */
export const getPauseEnd = (clock: Clock | null): number =>
  Math.max(clock?.empire.pausedUntil ?? 0, clock?.rebels.pausedUntil ?? 0);

export const stopClock = (clock: Clock, now: number): Clock =>
  mapSides((side) => ({ remaining: getRemainingMs(clock[side], now), since: null }));

/** Returns the time at which the side's clock expires, or Infinity if it is stopped. */
export function getClockExpiry(clock: Clock | null, side: Side): number {
  const own = clock?.[side];
  return own && own.since !== null ? own.since + own.remaining : Infinity;
}

/** Returns a lower bound on the side's clock expiry, for any sequence of moves after `now`. */
export function getEarliestClockExpiry(clock: Clock | null, side: Side, now: number): number {
  return clock ? (clock[side].since ?? now) + clock[side].remaining : Infinity;
}

export function readClock(clock: Clock, now: number): ClockReading {
  const getPauseMs = (side: Side): number => Math.ceil((clock[side].pausedUntil ?? now) - now);
  const reading = {
    remaining: mapSides((side) => getRemainingMs(clock[side], now)),
    running: SIDES.filter((side) => clock[side].since !== null && getPauseMs(side) <= 0),
  };
  if (getPauseEnd(clock) <= now) return reading;
  const pausedSides = SIDES.filter((side) => getPauseMs(side) > 0);
  return { ...reading, pausedFor: Object.fromEntries(pausedSides.map((side) => [side, getPauseMs(side)])) };
}
