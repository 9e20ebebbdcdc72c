import type { Move, Random, Side, View } from '@evr/game';

export const LEVELS = ['easy', 'medium', 'hard', 'master'] as const;
export type Level = (typeof LEVELS)[number];

/** Chooses among `moves`, a non-empty subset of the legal moves of `side`, without a model. */
export type HeuristicPolicy = (view: View, side: Side, moves: readonly Move[], random: Random) => Move;
