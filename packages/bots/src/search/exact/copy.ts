import type { GameState, Side, SideState } from '@evr/game';

const copySide = (side: SideState): SideState => ({
  vp: side.vp,
  influence: side.influence,
  inPlay: side.inPlay,
  discard: side.discard,
  reserveCount: side.reserveCount,
  usedStrategies: side.usedStrategies,
  picked: side.picked,
  turns: side.turns,
  asked: side.asked,
  deck: side.deck,
  topKnownTo: side.topKnownTo,
  reserve: side.reserve,
  strategy: side.strategy,
  strategyKnownTo: side.strategyKnownTo,
});

/** The game's `copyState` with each field named. With spreads, copying took a third of a search's time. */
export const cloneState = (state: GameState): GameState => ({
  options: state.options,
  phase: state.phase,
  round: state.round,
  balance: state.balance,
  event: state.event,
  turn: state.turn,
  passed: state.passed,
  rounds: state.rounds,
  result: state.result,
  sides: { empire: copySide(state.sides.empire), rebels: copySide(state.sides.rebels) },
  choice: state.choice,
  eventDeck: state.eventDeck,
  foresight: state.foresight,
  chance: state.chance,
});

export function withSide(state: GameState, side: Side, change: Partial<SideState>): GameState {
  const copy = cloneState(state);
  Object.assign(copy.sides[side], change);
  return copy;
}
