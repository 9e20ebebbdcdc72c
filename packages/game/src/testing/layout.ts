/** Builds a Clash state from a short description. Cards that it does not list are in a deck. */
import * as game from '../index.ts';
import type { CardId, EventId, GameState, MatchOptions, Side, SideState, Strategy } from '../index.ts';

export interface SideLayout {
  ready?: CardId[];
  exhausted?: CardId[];
  /** The top cards of the deck. Unlisted cards are below them. */
  top?: CardId[];
  /** The whole deck. Unlisted cards are in the discard pile. */
  deck?: CardId[];
  discard?: CardId[];
  /** Default: four characters that are not listed elsewhere. */
  reserve?: CardId[];
  influence?: number;
  vp?: number;
  /** Default: Bureaucracy, which has no prompt and never changes the winner. */
  strategy?: Strategy;
  used?: Strategy[];
}

export interface Layout extends Partial<Record<Side, SideLayout>> {
  /** Default: Battle of Hoth, with objective 17, capacity 5 and no effect. */
  event?: EventId;
  /** The whole event deck. */
  coming?: EventId[];
  /** Default: the Rebels. */
  balance?: Side;
  /** Default: the holder of the balance token. */
  turn?: Side;
  options?: Partial<MatchOptions>;
  seed?: string;
}

function createSideState(side: Side, layout: SideLayout, toMove: boolean): SideState {
  const { ready = [], exhausted = [], top = [], deck, discard = [] } = layout;
  const named = [...ready, ...exhausted, ...top, ...(deck ?? []), ...discard];
  const reserve = layout.reserve ?? game.CHARACTERS[side].filter((id) => !named.includes(id)).slice(-4);
  const rest = [...game.REGULARS[side], ...game.CHARACTERS[side]].filter(
    (id) => !named.includes(id) && !reserve.includes(id),
  );
  return {
    vp: layout.vp ?? 0,
    influence: layout.influence ?? 2,
    inPlay: [...ready, ...exhausted].map((id) => game.createCardInPlay(id, exhausted.includes(id))),
    discard: deck ? [...discard, ...rest] : discard,
    reserveCount: reserve.length,
    usedStrategies: layout.used ?? [],
    picked: true,
    turns: toMove ? 1 : 0,
    asked: toMove ? { kind: 'turn' } : null,
    deck: deck ?? [...top, ...rest],
    topKnownTo: 'nobody',
    reserve: game.sortIds(reserve),
    strategy: layout.strategy ?? 'bureaucracy',
    strategyKnownTo: side,
  };
}

export function createClashState(layout: Layout): GameState {
  const { event = 'battle-of-hoth', balance = 'rebels', turn = balance, seed = 'ab' } = layout;
  const eventDeck = layout.coming ?? game.removeItem(game.EVENT_IDS, event);
  return {
    ...game.createInitialState({ ...game.DEFAULT_OPTIONS, ...layout.options }, seed),
    phase: 'clash',
    round: game.EVENT_IDS.length - eventDeck.length,
    event: game.getEventFacts(event),
    eventDeck,
    balance,
    turn,
    sides: game.mapSides((side) => createSideState(side, layout[side] ?? {}, side === turn)),
  };
}
