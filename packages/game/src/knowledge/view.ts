/** What one viewer may see (H1 to H5). Fields are copied one by one, so a new secret cannot leak by default. */
import { sortIds } from '../lists.ts';
import { getWaitingSides } from '../rules/legal.ts';
import { createInitialState } from '../rules/setup.ts';
import {
  getTotal,
  type GameState,
  type SecretVisibility,
  type PublicSide,
  type PublicTable,
} from '../state.ts';
import {
  mapSides,
  type BySide,
  type CardId,
  type Choice,
  type EventId,
  type MatchOptions,
  type PublicChoice,
  type Side,
  type Strategy,
  type Viewer,
} from '../types.ts';

export interface SideView extends PublicSide {
  /** Excludes the Direct Assault bonus. */
  total: number;
  deckCount: number;
  /** Sorted by id. */
  deckCards: readonly CardId[] | null;
  knownTop: CardId | null;
  strategy: Strategy | null;
  reserve: readonly CardId[] | null;
}

export interface View extends PublicTable {
  waitingFor: readonly Side[];
  choice: PublicChoice | Choice | null;
  knownEvents: readonly EventId[];
  sides: BySide<SideView>;
}

function isVisibleTo(viewer: Viewer, visibility: SecretVisibility): boolean {
  if (visibility === 'nobody') return false;
  if (visibility === 'all' || viewer === 'open') return true;
  return visibility === 'both' ? viewer !== 'spectator' : visibility === viewer;
}

function createSideView(state: GameState, side: Side, viewer: Viewer): SideView {
  const owner = state.sides[side];
  const canSee = (visibility: SecretVisibility): boolean =>
    state.phase === 'over' || isVisibleTo(viewer, visibility);
  return {
    vp: owner.vp,
    influence: owner.influence,
    total: getTotal(owner),
    inPlay: owner.inPlay,
    deckCount: owner.deck.length,
    reserveCount: owner.reserveCount,
    deckCards: canSee(side) ? sortIds(owner.deck) : null,
    knownTop: canSee(owner.topKnownTo) ? (owner.deck[0] ?? null) : null,
    discard: owner.discard,
    usedStrategies: owner.usedStrategies,
    picked: owner.picked,
    strategy: canSee(owner.strategyKnownTo) ? owner.strategy : null,
    reserve: canSee(side) ? owner.reserve : null,
    turns: owner.turns,
    asked: owner.asked,
  };
}

function getKnownEvents({ phase, eventDeck, foresight }: GameState, viewer: Viewer): readonly EventId[] {
  if (phase === 'over') return eventDeck;
  return foresight && isVisibleTo(viewer, foresight.side) ? eventDeck.slice(0, foresight.count) : [];
}

export function viewFor(state: GameState, viewer: Viewer): View {
  const { choice } = state;
  return {
    options: state.options,
    phase: state.phase,
    round: state.round,
    waitingFor: getWaitingSides(state),
    choice:
      choice && (isVisibleTo(viewer, choice.side) ? choice : { source: choice.source, side: choice.side }),
    balance: state.balance,
    knownEvents: getKnownEvents(state, viewer),
    event: state.event,
    turn: state.turn,
    passed: state.passed,
    sides: mapSides((side) => createSideView(state, side, viewer)),
    rounds: state.rounds,
    result: state.result,
  };
}

/** The view before the first event. It does not depend on the seed. */
export const createInitialView = (options: MatchOptions, viewer: Viewer): View =>
  viewFor(createInitialState(options, ''), viewer);
