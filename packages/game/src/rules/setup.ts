import { CHARACTERS, REGULARS } from '../cards/catalog.ts';
import { EVENT_IDS } from '../cards/event-cards.ts';
import { pickRandom, shuffleArray } from '../random/random.ts';
import { sortIds } from '../lists.ts';
import { STARTING_INFLUENCE, type GameState } from '../state.ts';
import { mapSides, SIDES, type CardId, type MatchOptions, type Side } from '../types.ts';
import { setReserve, shuffleDeck } from '../table/decks.ts';
import { moveBalance } from './dominance.ts';
import { beginRound } from './planning.ts';
import { emitSecretEvent, type Step } from '../table/step.ts';

/** The state before the character picks. Nothing is shuffled yet, because each pick may add entropy. */
export function createInitialState({ targetVp, reshuffle }: MatchOptions, seed: string): GameState {
  return {
    options: { targetVp, reshuffle },
    phase: 'setup',
    round: 0,
    balance: null,
    event: null,
    turn: null,
    passed: false,
    rounds: [],
    result: null,
    sides: mapSides((side) => ({
      vp: 0,
      influence: STARTING_INFLUENCE,
      inPlay: [],
      discard: [],
      reserveCount: CHARACTERS[side].length,
      usedStrategies: [],
      picked: false,
      turns: 0,
      asked: { kind: 'characters' },
      deck: REGULARS[side],
      topKnownTo: 'nobody',
      reserve: CHARACTERS[side],
      strategy: null,
      strategyKnownTo: 'nobody',
    })),
    choice: null,
    eventDeck: EVENT_IDS,
    foresight: null,
    chance: { seed, entropy: { empire: '', rebels: '' }, position: 0 },
  };
}

/** S1, and then S2 and S3 once both have picked. */
export function pickCharacters(step: Step, side: Side, cards: readonly CardId[]): void {
  const { state } = step;
  const owner = state.sides[side];
  owner.deck = sortIds([...owner.deck, ...cards]);
  setReserve(
    owner,
    owner.reserve.filter((card) => !cards.includes(card)),
  );
  owner.picked = true;
  emitSecretEvent(step, side, { type: 'charactersPicked', side }, { cards: sortIds(cards) });
  if (!SIDES.every((each) => state.sides[each].picked)) return;

  for (const each of SIDES) {
    state.sides[each].picked = false;
    shuffleDeck(step, each);
  }
  state.eventDeck = shuffleArray(step.random, state.eventDeck);
  moveBalance(step, pickRandom(step.random, SIDES));
  beginRound(step);
}
