/** The game's basic types. Rule ids (C4, D3) refer to docs/players/rules.md. */

export const SIDES = ['empire', 'rebels'] as const;
export type Side = (typeof SIDES)[number];
export type BySide<T> = Record<Side, T>;

/** The recipient of a view. `open` sees all that either player knows, and is used for replays. */
export type Viewer = Side | 'spectator' | 'open';

export const KINDS = ['military', 'diplomacy', 'recon', 'force'] as const;
export type Kind = (typeof KINDS)[number];

export const STRATEGIES = ['assault', 'deception', 'bureaucracy', 'infiltration', 'support'] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** `<side>-<kind>-<value>` for a regular card, or a character's id. */
export type CardId = string;
export type EventId = string;

export type Phase = 'setup' | 'planning' | 'clash' | 'dominance' | 'over';

/** The victory points that a match can be played to. */
export const TARGET_VPS = [3, 5, 7] as const;
export type TargetVp = (typeof TARGET_VPS)[number];

export interface MatchOptions {
  readonly targetVp: TargetVp;
  readonly reshuffle: 'whenEmpty' | 'everyRound';
}

export interface CardInPlay {
  readonly id: CardId;
  readonly value: number;
  readonly exhausted: boolean;
}

export interface EventFacts {
  readonly id: EventId;
  readonly objective: number;
  readonly capacity: number;
  readonly vp: number;
}

export interface RoundResult {
  readonly event: EventId;
  readonly winner: Side | null;
  readonly totals: Readonly<BySide<number>>;
  readonly strategies: Readonly<BySide<Strategy>>;
}

export const RESULT_REASONS = ['points', 'events', 'resign', 'time', 'abandon', 'abort'] as const;

export interface Result {
  readonly winner: Side | null;
  readonly reason: (typeof RESULT_REASONS)[number];
}

/** `skip` declines, a side selects its deck, and `play` and `shuffle` select a card's destination. */
export type OptionWord = 'skip' | 'play' | 'shuffle' | Side;

/** One way to answer a choice. `cards` holds ids of cards, strategies or events. */
export interface Answer {
  readonly cards?: readonly string[];
  readonly option?: OptionWord;
}

export type Move =
  | { readonly type: 'characters'; readonly cards: readonly CardId[] }
  | { readonly type: 'strategy'; readonly side: Side; readonly strategy: Strategy }
  | { readonly type: 'play' }
  | { readonly type: 'pass' }
  | { readonly type: 'use'; readonly card: CardId }
  | { readonly type: 'ready'; readonly card: CardId }
  | ({ readonly type: 'choose' } & Answer);

/** The kind of move that a player must make. It is public. */
export type Question =
  { readonly kind: 'characters' | 'turn' | 'choose' } | { readonly kind: 'strategy'; readonly side: Side };

/** The location of the cards in a choice's answers, so that a client needs no code specific to a power. */
export type Zone = 'play' | 'deck' | 'discard' | 'reserve' | 'owned' | 'strategies' | 'events' | 'none';

/** The public part of a pending choice. `source` is a kind, character, strategy or event. */
export interface PublicChoice {
  readonly source: string;
  readonly side: Side;
}

export interface Choice extends PublicChoice {
  /** The name of the current prompt of `source`. */
  readonly prompt: string;
  readonly zone: Zone;
  readonly answers: readonly Answer[];
  /** Cards or events that are revealed to the chooser. */
  readonly shown?: readonly string[];
  /** The deck selected by an earlier answer. */
  readonly deck?: Side;
  /** Whether the order of an answer's `cards` matters. */
  readonly ordered?: boolean;
}

export const getOpponent = (side: Side): Side => (side === 'empire' ? 'rebels' : 'empire');

export const mapSides = <T>(createValue: (side: Side) => T): BySide<T> => ({
  empire: createValue('empire'),
  rebels: createValue('rebels'),
});
