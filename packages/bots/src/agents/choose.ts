import { assertDefined, randomFloat, type Move, type Random } from '@evr/game';
import type { Model } from '../network/model.ts';
import { chooseMasterMove } from './analyze.ts';
import type { InformationState } from '../beliefs/information-state.ts';
import { getAgentSettings, type AgentId } from './campaign.ts';
import { chooseEasyMove } from './easy.ts';
import { chooseHardMove } from './hard.ts';
import { chooseMediumMove, listMovesOrThrow } from './medium.ts';
import { LEVELS } from './types.ts';

export interface Decision extends InformationState {
  readonly random: Random;
  /** Required if `needsModel` is true for the agent. */
  readonly model?: Model;
}

/** Returns the move of a level or a campaign opponent. Throws if the seat has nothing to decide. */
export function chooseMove(decision: Decision & AgentId): Move {
  const { view, side, random } = decision;
  const { level, lapseProbability, habit } = getAgentSettings(decision);
  const legal = listMovesOrThrow(view, side);
  const habitual = habit ? legal.filter((move) => habit(move, view, side)) : [];
  const moves = habitual.length > 0 ? habitual : legal;
  if (moves.length === 1) return assertDefined(moves[0], 'a legal move');

  const isLapse = lapseProbability && randomFloat(random) < lapseProbability;
  const activeLevel = isLapse ? LEVELS[LEVELS.indexOf(level) - 1] : level;
  if (activeLevel === 'easy') return chooseEasyMove(view, side, moves, random);
  if (activeLevel === 'medium') return chooseMediumMove(view, side, moves, random);
  const model = assertDefined(decision.model, `a model for level=${level}`);
  return activeLevel === 'hard' ? chooseHardMove(model, decision, moves) : chooseMasterMove(model, decision);
}
