/** `hard` searches one turn with the value network, and samples one of the two best moves by softmax. */
import { isSameMove, type Move, type Random } from '@evr/game';
import { sampleWeighted, softmax } from '../math.ts';
import type { Model } from '../network/model.ts';
import { PLAY_INFERENCE, type InferenceSettings } from '../beliefs/settings.ts';
import { analyzeDecision } from './analyze.ts';
import { isWastedUse } from '../search/lookahead.ts';
import type { InformationState } from '../beliefs/information-state.ts';

/** In swings. */
const TEMPERATURE = 0.05;
/** In swings. It breaks ties in a decided round, so that no turns are wasted. */
const PASS_BONUS = 0.01;
/** The unit outside Planning and a Clash, where the analysis has no swing. */
const DEFAULT_SWING = 0.15;
const CANDIDATE_COUNT = 2;
/** Assumes that the opponent never bluffs, so `hard` reads an honest player sharply and can be bluffed. */
export const HARD_INFERENCE: InferenceSettings = { ...PLAY_INFERENCE, maxWork: 0, passes: 1 };

export function chooseHardMove(
  model: Model,
  state: InformationState & { readonly random: Random },
  moves: readonly Move[],
): Move {
  const { view, side, random } = state;
  const analysis = analyzeDecision(model, { ...state, budget: { work: 0 } }, HARD_INFERENCE);
  const ranked = analysis.moves
    .filter(({ move }) => moves.some((allowed) => isSameMove(move, allowed)))
    .map(({ move, value }) => ({
      move,
      score: value / (analysis.swing ?? DEFAULT_SWING) + (move.type === 'pass' ? PASS_BONUS : 0),
    }))
    .sort((a, b) => b.score - a.score);
  const [best] = ranked;
  // Noise never rejects a pass that ends the Clash, and never adds a move that has no effect.
  if (best?.move.type === 'pass' && view.passed) return best.move;
  const candidates = ranked
    .filter((item) => item === best || !isWastedUse(view, side, item.move))
    .slice(0, view.phase === 'clash' || view.phase === 'dominance' ? CANDIDATE_COUNT : undefined);
  const scores = candidates.map(({ score }) => score);
  const probabilities = softmax(scores, TEMPERATURE);
  return sampleWeighted(random, candidates, (_, index) => probabilities[index] ?? 0).move;
}
