/** Decision and mistake counts per side for each reviewed match, keyed by replay id. */
import { countVerdicts, type Finding } from '@evr/bots/coach';
import { mapSides, type BySide } from '@evr/game';
import { defineProgressKind } from '../progress/index.ts';

export type ReviewFacts = BySide<{ readonly decisions: number; readonly mistakes: number }>;

export const reviewFacts = defineProgressKind('review', (data): data is ReviewFacts => {
  const { empire, rebels } = (data ?? {}) as Partial<ReviewFacts>;
  return typeof empire?.mistakes === 'number' && typeof rebels?.mistakes === 'number';
});

export function recordReview(replayId: string, findings: readonly Finding[]): Promise<boolean> {
  const counts = mapSides((side) => {
    const { decisions, mistake, blunder } = countVerdicts(findings, side);
    return { decisions, mistakes: mistake + blunder };
  });
  return reviewFacts.add(replayId, counts);
}
