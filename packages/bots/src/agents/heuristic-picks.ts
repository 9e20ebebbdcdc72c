/** The decisions outside a Clash, for the agents that have no model. */
import {
  assertDefined,
  CHARACTERS,
  getEventCard,
  getFullChoice,
  getOpponent,
  randomFloat,
  type Move,
  type Random,
  type Side,
} from '@evr/game';
import { maxBy, sampleWeighted, sum } from '../math.ts';
import type { HeuristicPolicy } from './types.ts';

/** The value of a character to its deck, from 0 to 1. */
const CHARACTER_VALUES: Partial<Record<string, number>> = {
  ...{ luke: 1, leia: 0.8, lando: 0.7, chewbacca: 0.7, obiwan: 0.6, droids: 0.6, han: 0.4, yoda: 0.3 },
  ...{ vader: 1, boba: 0.8, tarkin: 0.7, veers: 0.6, jabba: 0.4, piett: 0.4, palpatine: 0.4, ig88: 0.3 },
};
const STRATEGY_VALUES: Partial<Record<string, number>> = { deception: 2, infiltration: 1 };

/** Picks the best team, after adding uniform noise of up to `noise` to each character's value. */
export function pickTeam(side: Side, moves: readonly Move[], random: Random, noise: number): Move {
  const values = new Map(
    CHARACTERS[side].map((id) => [id, (CHARACTER_VALUES[id] ?? 0) + noise * randomFloat(random)]),
  );
  return maxBy(moves, (move) =>
    move.type === 'characters' ? sum(move.cards.map((id) => values.get(id) ?? 0)) : 0,
  );
}

/** Samples a strategy that suits the event, or one that does not when picking for the opponent. */
export const pickStrategy: HeuristicPolicy = (view, side, moves, random) => {
  const { objective, capacity, vp } = assertDefined(view.event, 'an event');
  // Direct Assault is useful where the cards alone seldom reach the objective.
  const assault = objective <= 5 ? 0.1 : (objective / capacity / 3.5) ** 3;
  const weights: Partial<Record<string, number>> = { assault, deception: vp ** 2 / 2 };
  return sampleWeighted(random, moves, (move) =>
    move.type === 'strategy' ? (weights[move.strategy] ?? 1.5 / vp) ** (move.side === side ? 2 : -2) : 0,
  );
};

/** Answers the choices of Support and of the events. */
export const chooseAfterRound: HeuristicPolicy = (view, side, moves) => {
  const { prompt } = assertDefined(getFullChoice(view), 'a pending choice');
  // The side that is behind holds the token, so it orders the events with the most points first.
  const orderSign = view.sides[side].vp < view.sides[getOpponent(side)].vp ? -1 : 1;
  return maxBy(moves, (move) => {
    const ids = (move.type === 'choose' && move.cards) || [];
    if (prompt === 'order') return orderSign * sum(ids.map((id, index) => getEventCard(id).vp * index));
    const value = sum(ids.map((id) => CHARACTER_VALUES[id] ?? STRATEGY_VALUES[id] ?? 0));
    return prompt === 'retire' ? -value : value;
  });
};
