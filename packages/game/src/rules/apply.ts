/** Applies a move to a state. It does not check the move, so callers must use `findLegalMove` first. */
import { getEffect } from '../cards/catalog.ts';
import type { Random } from '../random/random.ts';
import { createMatchRandom } from '../random/stream.ts';
import type { RecordedEvent } from '../events.ts';
import { assertDefined } from '../lists.ts';
import { copyState, type GameState } from '../state.ts';
import { getOpponent, type Answer, type Move, type Result, type Side } from '../types.ts';
import { playFromTop } from '../table/board.ts';
import { beginTurn, readyCard, useCard } from './clash.ts';
import { beginDominance, continueDominance } from './dominance.ts';
import { endMatch } from './ending.ts';
import { beginRound, continuePlanning, pickStrategy } from './planning.ts';
import { pickCharacters } from './setup.ts';
import { emitEvent, type Step } from '../table/step.ts';

export interface Transition {
  readonly state: GameState;
  readonly events: readonly RecordedEvent[];
}

function answerChoice(step: Step, answer: Answer): void {
  const choice = assertDefined(step.state.choice, 'a pending choice');
  step.state.choice = null;
  emitEvent(step, { type: 'chose', side: choice.side, skipped: answer.option === 'skip' });
  assertDefined(getEffect(choice.source).prompts?.[choice.prompt], 'a known prompt').resolve(
    step,
    choice,
    answer,
  );
  if (step.state.phase === 'dominance' && !step.state.choice) continueDominance(step, choice);
}

function performMove(step: Step, side: Side, move: Move): void {
  const { state } = step;
  const afterPass = state.passed;
  state.sides[side].asked = null;
  state.passed = move.type === 'pass';
  switch (move.type) {
    case 'characters':
      return pickCharacters(step, side, move.cards);
    case 'strategy':
      pickStrategy(step, move.side, side, move.strategy);
      if (state.phase === 'planning') return continuePlanning(step);
      break;
    case 'play':
      playFromTop(step, side, 1);
      break;
    case 'use':
      useCard(step, side, move.card);
      break;
    case 'ready':
      readyCard(step, side, move.card);
      break;
    case 'pass':
      emitEvent(step, { type: 'passed', side });
      if (afterPass) return beginDominance(step);
      break;
    case 'choose':
      answerChoice(step, move);
      break;
  }
  const isTurnComplete = !state.sides.empire.asked && !state.sides.rebels.asked;
  if (state.turn && isTurnComplete) beginTurn(step, getOpponent(state.turn));
}

function runTransition(before: GameState, mutateState: (step: Step) => void, random?: Random): Transition {
  const state = copyState(before);
  const events: RecordedEvent[] = [];
  mutateState({ state, events, random: random ?? createMatchRandom(state) });
  return { state, events };
}

export interface RandomnessOptions {
  /** The player's entropy, in hex. Used only with the `characters` move. */
  readonly entropy?: string;
  /** Overrides the match's random stream. */
  readonly random?: Random;
}

/** Applies a legal move without mutating `before`. */
export function apply(
  before: GameState,
  side: Side,
  move: Move,
  { entropy, random }: RandomnessOptions = {},
): Transition {
  const mutateState = (step: Step): void => {
    if (entropy && move.type === 'characters') {
      const { chance } = step.state;
      step.state.chance = { ...chance, entropy: { ...chance.entropy, [side]: entropy.toLowerCase() } };
    }
    performMove(step, side, move);
  };
  return runTransition(before, mutateState, random);
}

/** Applies a legal move by mutating `state`, and records no events. The fast path for bot playouts. */
export function applyInPlace(state: GameState, side: Side, move: Move, random: Random): void {
  performMove({ state, events: null, random }, side, move);
}

/** Ends a match for a reason from outside the rules, such as a resignation. */
export const endEarly = (before: GameState, result: Result): Transition =>
  runTransition(before, (step) => endMatch(step, result));

/** Starts the next round with the top event of `before.eventDeck`. For positions that are set up by hand. */
export const startRound = (before: GameState): Transition => runTransition(before, beginRound);

export const outcome = (state: GameState): Result | null => state.result;
