/** The best complete turn, as far as the player can plan it, with its reasons. */
import { apply, createSeededRandom, findLegalMove, getFullChoice, resample } from '@evr/game';
import type { GameEvent, Move } from '@evr/game';
import type { Model } from '../network/model.ts';
import { searchDecision, type SearchedDecision } from '../agents/analyze.ts';
import type { InformationState } from '../beliefs/information-state.ts';
import type { Advice, Turn, TurnPart } from './findings.ts';
import { getBestMove, isSameMoveIn, WORK } from './grade.ts';
import { observeEvents } from './perspectives.ts';
import { listReasons } from './reasons.ts';

function toTurnPart({ side, view }: InformationState, move: Move): TurnPart {
  const choice = getFullChoice(view);
  if (!choice) return { move };
  return { move, asked: { source: choice.source, prompt: choice.prompt, top: view.sides[side].knownTop } };
}

/** A player knows the contents of their own deck, and may know its top card. */
function revealsUnknownCards({ side, view }: InformationState, move: Move, event: GameEvent): boolean {
  if (event.type !== 'searched') return false;
  if (event.side !== side) return true;
  return event.depth === 'top' && !(move.type === 'use' && view.sides[side].knownTop !== null);
}

/** Plays `moves` on a determinization, and extends them until the turn ends or depends on an unknown card. */
function completeTurn(model: Model, initial: InformationState, moves: readonly Move[]): Turn {
  const [side, random] = [initial.side, createSeededRandom(0)];
  const parts: TurnPart[] = [];
  // The new `memory` keeps the hypothetical events out of the caller's belief tracker.
  let seat: InformationState = { ...initial, memory: {}, budget: { work: WORK.screening } };
  for (let state = resample(seat.view, side, random); ;) {
    const planned = moves[parts.length];
    const move =
      (planned && findLegalMove(seat.view, side, planned)) ??
      getBestMove(searchDecision(model, seat).analysis).move;
    parts.push(toTurnPart(seat, move));
    const { state: next, events } = apply(state, side, move, { random });
    if (next.phase !== 'clash' || next.choice?.side !== side) return { side, parts, goesOn: false };
    const [before, after] = [seat, observeEvents(seat, events)];
    const seesTop = after.view.sides[side].knownTop !== null && before.view.sides[side].knownTop === null;
    const newEvents = after.history.slice(before.history.length);
    if (seesTop || newEvents.some((event) => revealsUnknownCards(before, move, event)))
      return { side, parts, goesOn: true };
    [seat, state] = [after, next];
  }
}

/** With `played`, the reasons compare the best turn with that move. */
export function createAdvice(
  model: Model,
  seat: InformationState,
  decision: SearchedDecision,
  played?: Move,
): Advice {
  const { move } = getBestMove(decision.analysis);
  const choices = decision.analysis.turns
    .find(({ moves }) => isSameMoveIn(seat.view, move, moves[0]))
    ?.moves.slice(1);
  return {
    turn: completeTurn(model, seat, [move, ...(choices ?? [])]),
    reasons: listReasons(model, seat, decision, played),
  };
}

export const adviseMove = (model: Model, seat: InformationState): Advice =>
  createAdvice(model, seat, searchDecision(model, { ...seat, budget: { work: WORK.full } }));
