import { estimateWinProbability, loadModel } from '@evr/bots/master';
import { createSeededRandom, getOpponent, resample, SIDES, viewFor, type Side, type View } from '@evr/game';
import { expose } from 'comlink';

const SAMPLES_PER_SIDE = 3;
const BUDGET = { work: 1500, ms: 100 };

const api = {
  /**
   * The Empire's win probability, given both strategies. The engine evaluates for one seat, so this is the mean over
   * both seats and over samples of the hidden cards.
   */
  async estimateEmpireProbability(audienceView: View): Promise<number> {
    const model = await loadModel();
    // A fixed seed keeps the sampling error from moving the bar between two moves.
    const random = createSeededRandom(1);
    function estimateForSeat(side: Side): number {
      const view = viewFor(resample(audienceView, 'open', random), side);
      const opponent = getOpponent(side);
      if (view.phase === 'clash') view.sides[opponent].strategy = audienceView.sides[opponent].strategy;
      const probability = estimateWinProbability(model, { side, view, history: [], budget: BUDGET });
      return side === 'empire' ? probability : 1 - probability;
    }
    const estimates = SIDES.flatMap((side) =>
      Array.from({ length: SAMPLES_PER_SIDE }, () => estimateForSeat(side)),
    );
    return estimates.reduce((sum, estimate) => sum + estimate, 0) / estimates.length;
  },
};
export type ProbabilityApi = typeof api;
expose(api);
