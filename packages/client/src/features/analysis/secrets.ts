/**
 * Edits of hidden information. An edit also rewrites the secret events that told a player about it, so the history
 * stays consistent with the state. What both players have seen cannot be edited.
 */
import {
  apply,
  copyState,
  getStrategyHand,
  isCharacter,
  removeItem,
  sortIds,
  type CardId,
  type EventId,
  type GameEvent,
  type GameState,
  type RecordedEvent,
  type SecretVisibility,
  type Side,
  type Strategy,
} from '@evr/game';
import type { SecretEdit } from '@evr/protocol';
import type { BoardPosition } from './position.ts';

const isSecret = (visibility: SecretVisibility): boolean => visibility !== 'both' && visibility !== 'all';

const isRunning = ({ phase }: GameState): boolean => phase !== 'setup' && phase !== 'over';

const getFullEvent = (event: RecordedEvent): GameEvent => (event.type === 'secret' ? event.secret : event);

const moveToFront = (ids: readonly string[], id: string): string[] => [id, ...removeItem(ids, id)];

/** The card that `side` would play now. If the deck is empty, it comes from the shuffled discard pile (K1). */
export function getNextCard(state: GameState, side: Side): CardId | undefined {
  return (
    state.sides[side].deck[0] ?? apply(state, side, { type: 'play' }).state.sides[side].inPlay.at(-1)?.id
  );
}

/** The cards that can be made the next card of `side`. Empty if both know it, or a pending choice shows cards. */
export function listNextCards({ state }: BoardPosition, side: Side): CardId[] {
  const { deck, discard, topKnownTo } = state.sides[side];
  if (!isRunning(state) || state.choice?.shown || !isSecret(topKnownTo)) return [];
  return sortIds(deck.length > 0 ? deck : discard);
}

export function listNextEvents({ state }: BoardPosition): EventId[] {
  return isRunning(state) && !state.foresight && state.choice?.zone !== 'events'
    ? sortIds(state.eventDeck)
    : [];
}

export function listStrategies({ state }: BoardPosition, side: Side): Strategy[] {
  const owner = state.sides[side];
  return isRunning(state) && owner.strategy && isSecret(owner.strategyKnownTo) ? getStrategyHand(owner) : [];
}

/** The characters in `zone` that have been there, unseen, since the character pick or since `start`. */
export function listUnseenCharacters(
  { state, events, start = state }: BoardPosition,
  side: Side,
  zone: 'deck' | 'reserve',
): CardId[] {
  if (!isRunning(state)) return [];
  const historyText = JSON.stringify(
    events.filter((event) => getFullEvent(event).type !== 'charactersPicked'),
  );
  const { deck, topKnownTo } = start.sides[side];
  return sortIds(state.sides[side][zone]).filter(
    (card) =>
      isCharacter(card) &&
      start.sides[side][zone].includes(card) &&
      (topKnownTo === 'nobody' || deck[0] !== card) &&
      !historyText.includes(`"${card}"`),
  );
}

function isValidEdit(position: BoardPosition, edit: SecretEdit): boolean {
  switch (edit.type) {
    case 'nextCard':
      return listNextCards(position, edit.side).includes(edit.card);
    case 'nextEvent':
      return listNextEvents(position).includes(edit.event);
    case 'strategy':
      return listStrategies(position, edit.side).includes(edit.strategy);
    case 'character':
      return (
        listUnseenCharacters(position, edit.side, 'reserve').includes(edit.toDeck) &&
        listUnseenCharacters(position, edit.side, 'deck').includes(edit.toReserve)
      );
  }
}

const swapCard = (cards: readonly CardId[], from: CardId, to: CardId): CardId[] =>
  cards.map((card) => (card === from ? to : card));

function editState(before: GameState, edit: SecretEdit): GameState {
  const state = copyState(before);
  if (edit.type === 'nextEvent') return { ...state, eventDeck: moveToFront(state.eventDeck, edit.event) };
  const owner = state.sides[edit.side];
  if (edit.type === 'strategy') owner.strategy = edit.strategy;
  else if (edit.type === 'character') {
    owner.deck = swapCard(owner.deck, edit.toReserve, edit.toDeck);
    owner.reserve = sortIds(swapCard(owner.reserve, edit.toDeck, edit.toReserve));
  } else if (owner.deck.length > 0) owner.deck = moveToFront(owner.deck, edit.card);
  else {
    // Advances the random stream until the coming shuffle puts the card on top.
    while (getNextCard(state, edit.side) !== edit.card)
      state.chance = { ...state.chance, position: state.chance.position + 1 };
  }
  return state;
}

/** The index of the event that created the edited secret, or -1 if the secret is older than `events`. */
function findSecretIndex({ state, events }: BoardPosition, edit: SecretEdit): number {
  if (edit.type === 'nextEvent') return events.length;
  if (edit.type === 'nextCard' && state.sides[edit.side].topKnownTo === 'nobody') return events.length;
  const type = { nextCard: 'topSeen', strategy: 'strategyPicked', character: 'charactersPicked' }[edit.type];
  return events
    .map(getFullEvent)
    .findLastIndex((event) => event.type === type && 'side' in event && event.side === edit.side);
}

function editEvent(event: GameEvent, edit: SecretEdit): GameEvent {
  if (edit.type === 'nextEvent' || !('side' in event) || event.side !== edit.side) return event;
  if (edit.type === 'nextCard' && event.type === 'topSeen') return { ...event, card: edit.card };
  if (edit.type === 'strategy' && (event.type === 'strategyPicked' || event.type === 'strategyLearned'))
    return { ...event, strategy: edit.strategy };
  if (edit.type === 'character' && event.type === 'charactersPicked')
    return { ...event, cards: sortIds(swapCard(event.cards ?? [], edit.toReserve, edit.toDeck)) };
  return event;
}

/** Returns null if `edit` contradicts what the players have seen. */
export function applySecretEdit(position: BoardPosition, edit: SecretEdit): BoardPosition | null {
  if (!isValidEdit(position, edit)) return null;
  const { state, events, start } = position;
  const secretIndex = findSecretIndex(position, edit);
  const isInStart =
    start && secretIndex < 0 && (edit.type !== 'nextCard' || start.sides[edit.side].deck.includes(edit.card));
  return {
    state: editState(state, edit),
    events: events.map((event, index) =>
      index >= secretIndex && event.type === 'secret'
        ? { ...event, secret: editEvent(event.secret, edit) }
        : event,
    ),
    start: isInStart ? editState(start, edit) : start,
  };
}
