import type {
  BySide,
  CardId,
  Choice,
  EventFacts,
  EventId,
  PublicChoice,
  Result,
  RoundResult,
  Side,
  Strategy,
  Viewer,
} from './types.ts';

/** Why the round was won or drawn, before any Deception is counted. */
export type RoundReason = 'higher' | 'tie' | 'over' | 'bothOver';

/** The information that was hidden when the match ended (H5). */
export interface Disclosure {
  readonly eventDeck: readonly EventId[];
  readonly sides: BySide<{
    readonly deck: readonly CardId[];
    readonly reserve: readonly CardId[];
    readonly strategy: Strategy | null;
  }>;
}

/**
 * An event as one viewer receives it. `side` owns the card, deck or strategy concerned. Optional fields are secrets
 * that only some viewers receive.
 */
export type GameEvent =
  // Questions
  | { type: 'turn'; side: Side }
  | { type: 'strategyAsked'; side: Side; by: Side }
  | { type: 'choiceAsked'; choice: PublicChoice | Choice }
  | { type: 'chose'; side: Side; skipped: boolean }
  // Match flow
  | { type: 'charactersPicked'; side: Side; cards?: readonly CardId[] }
  | { type: 'balanceMoved'; side: Side }
  | { type: 'roundStarted'; round: number; event: EventFacts }
  | { type: 'clashStarted' }
  | { type: 'dominanceStarted' }
  | { type: 'roundDecided'; result: RoundResult; reason: RoundReason; deceived: boolean }
  | { type: 'tableCleared' }
  | { type: 'eventsOrdered'; side: Side; events?: readonly EventId[] }
  | { type: 'ended'; result: Result; disclosure: Disclosure }
  // Strategies
  | { type: 'strategyPicked'; side: Side; by: Side | 'chance'; strategy?: Strategy }
  | { type: 'strategyLearned'; side: Side; strategy?: Strategy }
  | { type: 'strategyShown'; side: Side; strategy: Strategy }
  | { type: 'strategyDiscarded'; side: Side; strategy: Strategy }
  | { type: 'strategiesReturned'; side: Side }
  // Cards in play
  | { type: 'played'; side: Side; card: CardId; from: 'deck' | 'discard' | 'reserve' }
  | { type: 'used'; side: Side; card: CardId }
  | { type: 'fizzled'; side: Side; card: CardId; why: 'banned' | 'noTarget' }
  | { type: 'exhausted'; side: Side; card: CardId }
  | { type: 'readied'; side: Side; card: CardId }
  | { type: 'passed'; side: Side }
  | { type: 'discarded'; side: Side; card: CardId; from: 'play' | 'deck' }
  | { type: 'influence'; side: Side; change: number }
  // Decks and reserves
  | { type: 'refilled'; side: Side }
  | { type: 'shuffled'; side: Side }
  | { type: 'searched'; side: Side; by: Side; depth: 'top' | 'all' }
  | { type: 'topSeen'; side: Side; by: Side; card?: CardId }
  | { type: 'stacked'; side: Side; card: CardId }
  | { type: 'recruited'; side: Side; card?: CardId }
  | { type: 'retired'; side: Side; from: 'play' | 'discard' | 'deck'; card?: CardId };

/** An event in two forms: `secret` for the side `to`, and `public` for all other viewers. */
export interface SecretEvent {
  type: 'secret';
  to: Side;
  secret: GameEvent;
  public: GameEvent;
}

/** An event as the rules record it. It must be filtered by `eventsFor` before it is sent to a viewer. */
export type RecordedEvent = GameEvent | SecretEvent;

export function eventsFor(events: readonly RecordedEvent[], viewer: Viewer): GameEvent[] {
  return events.map((event) => {
    if (event.type !== 'secret') return event;
    return viewer === event.to || viewer === 'open' ? event.secret : event.public;
  });
}
