/** A match played on this device: immutable plain data and its state transitions. */
import type { Style } from '@evr/bots/campaign';
import {
  getEngine,
  eventsFor,
  generateSeed,
  getLatestRules,
  getOpponent,
  assertDefined,
  findRules,
  type GameEvent,
  type GameState,
  type MatchOptions,
  type Move,
  type RecordedEvent,
  type Rules,
  type Side,
  type Viewer,
} from '@evr/game';
import type { BotLevel, ReplayStep } from '@evr/protocol';

/** A position from another match, used as the initial state. */
export interface StartPosition {
  readonly state: GameState;
  /** The events that preceded `state`, for the log. */
  readonly past: readonly RecordedEvent[];
}

/** The settings that a match is started with. */
export interface MatchSetup {
  /** The bot's level, or null for a hotseat match. */
  readonly level: BotLevel | null;
  /** Selects a campaign opponent, whose style overrides `level`. */
  readonly style?: Style;
  /** The human player's side in a bot match. */
  readonly side: Side | 'random';
  readonly options: MatchOptions;
}

export interface BotSeat {
  readonly side: Side;
  readonly level: BotLevel;
  readonly style?: Style;
}

export interface LocalMatch {
  /** Random, and independent of the seed. */
  readonly id: string;
  readonly rulesVersion: number;
  readonly createdAt: string;
  readonly changedAt: string;
  readonly setup: MatchSetup;
  readonly bot: BotSeat | null;
  /** Null if the match began at the character pick. */
  readonly start: StartPosition | null;
  /** Whether the player has used a hint or a take-back. */
  readonly practice: boolean;
  /** Set once the fallback bot has moved because the bot's worker failed. */
  readonly standIn?: true;
  readonly steps: readonly ReplayStep[];
  readonly state: GameState;
}

export const getMatchRules = ({ rulesVersion }: Pick<LocalMatch, 'rulesVersion'>): Rules =>
  assertDefined(findRules(rulesVersion), `version ${rulesVersion} of the rules`);

export function startMatch(setup: MatchSetup, start?: StartPosition): LocalMatch {
  const { level, style, options } = setup;
  const rules = getLatestRules();
  const id = generateSeed().slice(0, 12);
  const side = setup.side !== 'random' ? setup.side : parseInt(id, 16) % 2 === 0 ? 'empire' : 'rebels';
  const now = new Date().toISOString();
  return {
    id,
    rulesVersion: rules.version,
    createdAt: now,
    changedAt: now,
    setup,
    bot: level && { side: getOpponent(side), level, ...(style && { style }) },
    start: start ?? null,
    practice: false,
    steps: [],
    state: start?.state ?? rules.createInitialState(options, generateSeed()),
  };
}

/** The state before the first step. */
export const getInitialState = (match: LocalMatch): GameState =>
  match.start?.state ?? getMatchRules(match).createInitialState(match.state.options, match.state.chance.seed);

function appendStep(match: LocalMatch, state: GameState, step: Omit<ReplayStep, 'version'>): LocalMatch {
  const steps = [...match.steps, { version: match.steps.length + 1, ...step }];
  return { ...match, changedAt: new Date().toISOString(), steps, state };
}

/** Applies `proposed` through the game definition. Throws if the move is illegal. */
export function applyMove(match: LocalMatch, side: Side, proposed: Move): LocalMatch {
  const rules = getMatchRules(match);
  const move = rules.findLegalMove(match.state, side, proposed);
  if (!move) throw new Error(`Move ${JSON.stringify(proposed)} is not legal for side=${side}`);
  const engine = getEngine(rules);
  const { state, events } = engine.dispatch(engine.start(match.state), side, move).G;
  return appendStep(match, state, { side, move, events });
}

export function applyResignation(match: LocalMatch, side: Side): LocalMatch {
  if (match.state.result) return match;
  const result = { winner: getOpponent(side), reason: 'resign' } as const;
  const { state, events } = getMatchRules(match).endEarly(match.state, result);
  return appendStep(match, state, { side: null, move: null, events });
}

export const canTakeBack = (match: LocalMatch, side: Side): boolean =>
  !match.state.result && match.steps.some((step) => step.side === side);

/** Reverts to the state before the last move by `side`, and sets `practice`. */
export function takeBackMove(match: LocalMatch, side: Side): LocalMatch {
  if (!canTakeBack(match, side)) return match;
  const steps = match.steps.slice(
    0,
    match.steps.findLastIndex((step) => step.side === side),
  );
  const { apply } = getMatchRules(match);
  const state = steps.reduce(
    (before, step) => (step.side && step.move ? apply(before, step.side, step.move).state : before),
    getInitialState(match),
  );
  return { ...match, changedAt: new Date().toISOString(), practice: true, steps, state };
}

export const getStepEvents = (steps: readonly ReplayStep[]): RecordedEvent[] =>
  steps.flatMap(({ events }) => events);

/** Returns the match with its current state as `start` and no `steps`. Their events move to `start.past`. */
export const collapseSteps = (match: LocalMatch): LocalMatch => ({
  ...match,
  start: { state: match.state, past: [...(match.start?.past ?? []), ...getStepEvents(match.steps)] },
  steps: [],
});

/** All events visible to `viewer`, oldest first. */
export function getVisibleEvents(
  { start, steps }: Pick<LocalMatch, 'start' | 'steps'>,
  viewer: Viewer,
): GameEvent[] {
  return eventsFor([...(start?.past ?? []), ...getStepEvents(steps)], viewer);
}
