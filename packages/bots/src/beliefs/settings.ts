import { TREMBLE } from '../search/solver.ts';

/** The softmax temperature of the policy that inference assumes, in swings. */
export const INFERENCE_TEMPERATURE = 0.02;

export interface InferenceSettings {
  /** The noise added to the solver's policy, for moves and for strategy picks. */
  readonly moveNoise: number;
  readonly pickNoise: number;
  /** The `pickNoise` that the opponent is assumed to apply to the seat's own pick. */
  readonly ownPickNoise: number;
  /** The maximum `work` of the search that models one observed move. */
  readonly maxWork: number;
  /** See `SearchSettings`. */
  readonly passes?: number;
}

/** Matches the inference that the search assumes. More noise or a smaller `maxWork` would be exploitable. */
export const PLAY_INFERENCE: InferenceSettings = {
  moveNoise: TREMBLE,
  pickNoise: 0.01,
  ownPickNoise: 0,
  maxWork: 5_000,
};

/**
 * People deviate more from the solver. The noise is equal for both seats: otherwise their trackers infer different
 * policies from the same moves, and their beliefs diverge during a long Clash.
 */
export const ANALYSIS_INFERENCE: InferenceSettings = {
  moveNoise: 0.04,
  pickNoise: 0.2,
  ownPickNoise: 0.2,
  maxWork: 0,
};
