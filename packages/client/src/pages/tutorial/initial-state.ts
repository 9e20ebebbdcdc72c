/** The tutorial's initial state: the first Clash of a 5-point match, with fixed deck orders. */
import {
  mapSides,
  CHARACTERS,
  EVENT_IDS,
  getEventFacts,
  createInitialState,
  REGULARS,
  type BySide,
  type CardId,
  type GameState,
  type Side,
  type SideState,
} from '@evr/game';

export const LEARNER = 'rebels';
export const TUTOR = 'empire';

const EVENTS = ['tatooine-escape', 'death-star-plans', 'battle-of-hoth'] as const;

const PICKS: BySide<CardId[]> = {
  empire: ['piett', 'tarkin', 'vader', 'veers'],
  rebels: ['han', 'leia', 'luke', 'yoda'],
};

/** The cards that each side draws, round by round. */
const DRAWS: BySide<CardId[][]> = {
  empire: [
    ['empire-recon-3', 'empire-force-4', 'empire-recon-5'],
    ['empire-force-5', 'empire-recon-4', 'empire-force-3', 'empire-diplomacy-5', 'empire-force-2'],
    ['vader', 'empire-diplomacy-4'],
  ],
  rebels: [
    ['rebels-recon-4', 'rebels-force-5'],
    ['rebels-military-4', 'rebels-recon-5', 'yoda'],
    ['rebels-force-2'],
  ],
};

function createSideState(side: Side, baseState: SideState): SideState {
  const draws = DRAWS[side].flat();
  const reserve = CHARACTERS[side].filter((card) => !PICKS[side].includes(card));
  return {
    ...baseState,
    deck: [...draws, ...[...REGULARS[side], ...PICKS[side]].filter((card) => !draws.includes(card))],
    reserve,
    reserveCount: reserve.length,
    picked: true,
    strategy: 'bureaucracy',
    strategyKnownTo: side,
    turns: side === LEARNER ? 1 : 0,
    asked: side === LEARNER ? { kind: 'turn' } : null,
  };
}

export function createTutorialState(): GameState {
  const baseState = createInitialState({ targetVp: 5, reshuffle: 'whenEmpty' }, '');
  const [first, ...coming] = EVENTS;
  return {
    ...baseState,
    phase: 'clash',
    round: 1,
    event: getEventFacts(first),
    eventDeck: [...coming, ...EVENT_IDS.filter((id) => !EVENTS.some((used) => used === id))],
    balance: LEARNER,
    turn: LEARNER,
    sides: mapSides((side) => createSideState(side, baseState.sides[side])),
  };
}
