/** Splits events into playback steps, and defines the duration of each. */
import { isCharacter, type GameEvent, type Side, type View } from '@evr/game';

export type Decision = Extract<GameEvent, { type: 'roundDecided' }>;

/** The steps of Dominance, in order. Only `award` changes the view. */
export type Stage = 'reveal' | 'assault' | 'compare' | 'deception' | 'award';

export type PlaybackStep =
  | { readonly event: GameEvent; readonly stage?: undefined }
  | { readonly event: Decision; readonly stage: Exclude<Stage, 'reveal'> };

export function toSteps(event: GameEvent): PlaybackStep[] {
  if (event.type !== 'roundDecided') return [{ event }];
  const assault = Object.values(event.result.strategies).includes('assault');
  return [
    ...(assault ? [{ event, stage: 'assault' } as const] : []),
    { event, stage: 'compare' },
    ...(event.deceived ? [{ event, stage: 'deception' } as const] : []),
    { event, stage: 'award' },
  ];
}

/** Milliseconds before the next step, by event type. The default is 0. */
const EVENT_DURATION_MS: Partial<Record<GameEvent['type'], number>> = {
  balanceMoved: 300,
  roundStarted: 300,
  dominanceStarted: 900,
  tableCleared: 450,
  strategyShown: 850,
  strategyDiscarded: 600,
  played: 550,
  used: 600,
  fizzled: 700,
  exhausted: 600,
  readied: 450,
  passed: 500,
  discarded: 700,
  influence: 350,
  refilled: 450,
  searched: 500,
  stacked: 650,
  recruited: 500,
  retired: 700,
};
const STAGE_DURATION_MS = { assault: 1200, compare: 1200, deception: 2200, award: 1200 };
/** A character's banner is shown for this long before its power's effect. */
const CHARACTER_BANNER_MS = 950;

export function getStepDuration({ event, stage }: PlaybackStep, view: View): number {
  if (stage) return STAGE_DURATION_MS[stage];
  if (event.type === 'used' && isCharacter(event.card)) return CHARACTER_BANNER_MS;
  // At the end of a round both strategies are discarded with the cards, and need no separate delay.
  if (event.type === 'strategyDiscarded' && view.phase === 'dominance') return 0;
  // The influence paid to ready a card is shown together with the `readied` event.
  if (event.type === 'influence' && view.sides[event.side].asked?.kind === 'turn') return 0;
  return EVENT_DURATION_MS[event.type] ?? 0;
}

/** The side that made the move, if `event` is the first event of a turn or a choice. Otherwise null. */
export function getActingSide({ event }: PlaybackStep, view: View): Side | null {
  switch (event.type) {
    case 'played':
    case 'used':
    case 'passed':
    case 'influence':
      return view.sides[event.side].asked?.kind === 'turn' ? event.side : null;
    case 'chose':
      return event.side;
    default:
      return null;
  }
}
