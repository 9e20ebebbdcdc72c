/** Converts between game states and the positions of the editor. */
import {
  assertDefined,
  CHARACTERS,
  CHARACTERS_PICKED,
  apply,
  createCardInPlay,
  createInitialState,
  DEFAULT_OPTIONS,
  EVENT_IDS,
  generateSeed,
  getEventFacts,
  getStrategyHand,
  mapSides,
  SIDES,
  sortIds,
  startRound,
  type GameState,
  type Side,
  type SideState,
} from '@evr/game';
import type { PositionSetup } from '@evr/protocol';

/** Whether `toSetup` accepts `state`. */
export const isEditable = ({ phase }: GameState): boolean => phase === 'planning' || phase === 'clash';

/** Whether `toSetup` loses nothing that affects play: no pick or choice is half made. */
export const isExactSetup = ({ phase, sides }: GameState): boolean =>
  phase === 'planning'
    ? SIDES.every((side) => !sides[side].picked)
    : SIDES.some((side) => sides[side].asked?.kind === 'turn');

export function toSetup(state: GameState): PositionSetup {
  const balance = assertDefined(state.balance, 'a holder of the balance token');
  return {
    options: state.options,
    phase: state.phase === 'planning' ? 'planning' : 'clash',
    event: assertDefined(state.event, 'an event').id,
    balance,
    turn: state.turn ?? balance,
    passed: state.passed,
    sides: mapSides((side) => {
      const owner = state.sides[side];
      return {
        vp: owner.vp,
        influence: owner.influence,
        inPlay: owner.inPlay.map(({ id, exhausted }) => ({ id, exhausted })),
        deck: [...owner.deck],
        discard: [...owner.discard],
        reserve: [...owner.reserve],
        topKnownTo: owner.topKnownTo,
        usedStrategies: [...owner.usedStrategies],
        strategy: owner.strategy ?? getStrategyHand(owner)[0] ?? 'assault',
        isStrategyKnown: owner.strategyKnownTo === 'both' || owner.strategyKnownTo === 'all',
        turns: owner.turns,
      };
    }),
    rounds: [...state.rounds],
    eventDeck: [...state.eventDeck],
    foresight: state.foresight,
    chance: state.chance,
  };
}

function createSideState(setup: PositionSetup, side: Side): SideState {
  const { inPlay, reserve, strategy, isStrategyKnown, turns, ...rest } = setup.sides[side];
  const isClash = setup.phase === 'clash';
  const isMover = isClash && setup.turn === side;
  return {
    ...rest,
    inPlay: inPlay.map(({ id, exhausted }) => createCardInPlay(id, exhausted)),
    reserve: sortIds(reserve),
    reserveCount: reserve.length,
    picked: isClash,
    turns: isClash ? Math.max(turns, Number(isMover)) : 0,
    asked: isMover ? { kind: 'turn' } : null,
    strategy: isClash ? strategy : null,
    strategyKnownTo: isClash ? (isStrategyKnown ? 'both' : side) : 'nobody',
  };
}

/** `setup` must have no problems (see `findSetupProblems`). */
export function createSetupState(setup: PositionSetup): GameState {
  const { options, phase, event, balance, rounds, foresight, chance } = setup;
  const playedEvents = [event, ...rounds.map((round) => round.event)];
  const eventDeck = [...new Set([...setup.eventDeck, ...EVENT_IDS])].filter(
    (id) => !playedEvents.includes(id),
  );
  const isClash = phase === 'clash';
  const state: GameState = {
    ...{ options, phase, balance, rounds, eventDeck, foresight, chance },
    round: rounds.length + 1,
    event: getEventFacts(event),
    turn: isClash ? setup.turn : null,
    passed: isClash && setup.passed,
    result: null,
    sides: mapSides((side) => createSideState(setup, side)),
    choice: null,
  };
  if (isClash) return state;
  return {
    ...startRound({ ...state, round: rounds.length, eventDeck: [event, ...eventDeck] }).state,
    foresight,
  };
}

/** The first Planning phase of a match that is shuffled with `seed`. */
export function createDefaultSetup(seed = generateSeed()): PositionSetup {
  let state = createInitialState(DEFAULT_OPTIONS, seed);
  for (const side of SIDES)
    state = apply(state, side, {
      type: 'characters',
      cards: CHARACTERS[side].slice(0, CHARACTERS_PICKED),
    }).state;
  return toSetup(state);
}
