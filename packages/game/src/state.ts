import type {
  BySide,
  CardId,
  CardInPlay,
  Choice,
  EventFacts,
  EventId,
  MatchOptions,
  Phase,
  Question,
  Result,
  RoundResult,
  Side,
  Strategy,
} from './types.ts';

/** The newest version in `versions/versions.ts`. */
export const RULES_VERSION = 1;

export const DEFAULT_OPTIONS: MatchOptions = { targetVp: 7, reshuffle: 'whenEmpty' };
export const INFLUENCE_SUPPLY = 16;
export const STARTING_INFLUENCE = 2;
export const CHARACTERS_PICKED = 4;
export const ASSAULT_BONUS = 2;
export const TURN_LIMIT = 30;

/** The viewers that know a secret. `both` is the two players, and `all` adds the spectators. */
export type SecretVisibility = 'nobody' | Side | 'both' | 'all';

/** The part of a side that the state and every view share (H1). */
export interface PublicSide {
  vp: number;
  influence: number;
  inPlay: readonly CardInPlay[];
  /** Oldest first. */
  discard: readonly CardId[];
  reserveCount: number;
  usedStrategies: readonly Strategy[];
  picked: boolean;
  /** Turns begun in this Clash (C10). */
  turns: number;
  asked: Question | null;
}

export interface SideState extends PublicSide {
  /** Top first. */
  deck: readonly CardId[];
  topKnownTo: SecretVisibility;
  /** Sorted by id. */
  reserve: readonly CardId[];
  strategy: Strategy | null;
  strategyKnownTo: SecretVisibility;
}

/** The part of a match that the state and every view share (H1). */
export interface PublicTable {
  options: MatchOptions;
  phase: Phase;
  round: number;
  balance: Side | null;
  event: EventFacts | null;
  /** The side whose Clash turn it is. A choice or a new pick belongs to the turn that caused it. */
  turn: Side | null;
  /** Whether the last turn was a pass, so that another ends the Clash. */
  passed: boolean;
  rounds: readonly RoundResult[];
  result: Result | null;
  sides: BySide<PublicSide>;
}

export interface ChanceState {
  readonly seed: string;
  readonly entropy: Readonly<BySide<string>>;
  /** The number of 32-bit words consumed from the stream. */
  readonly position: number;
}

/**
 * A match's full state, including secrets, as JSON. Its arrays are immutable, so `copyState` allocates only three
 * objects.
 */
export interface GameState extends PublicTable {
  sides: BySide<SideState>;
  choice: Choice | null;
  /** The upcoming events, top first. */
  eventDeck: readonly EventId[];
  /** The side that has ordered the top `count` events (H3). */
  foresight: { readonly side: Side; readonly count: number } | null;
  chance: ChanceState;
}

export function copyState(state: GameState): GameState {
  return { ...state, sides: { empire: { ...state.sides.empire }, rebels: { ...state.sides.rebels } } };
}

export function getTotal(side: Pick<PublicSide, 'inPlay'>): number {
  let total = 0;
  for (const card of side.inPlay) total += card.value;
  return total;
}

export function hasCapacity(table: PublicTable, side: Side): boolean {
  return table.sides[side].inPlay.length < (table.event?.capacity ?? 0);
}

export function getInfluenceSupply(table: PublicTable): number {
  return INFLUENCE_SUPPLY - table.sides.empire.influence - table.sides.rebels.influence;
}
