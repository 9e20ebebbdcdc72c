import { DEFAULT_OPTIONS, type CardId } from '@evr/game';
import { sum } from '../math.ts';
import { listBits, CARD_IDS, CHARACTER_CARDS, SEATS } from '../engine/cards.ts';
import { solveTeams, TEAMS } from './teams.ts';
import type { Model } from '../network/model.ts';

const computeMean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

/**
 * Returns, for each character, the mean win probability of the teams that contain it minus that of the other teams, in
 * a standard match.
 */
export function computeCharacterValues(model: Model): Record<CardId, number> {
  const { values } = solveTeams(model, DEFAULT_OPTIONS);
  const entries = SEATS.flatMap((seat) =>
    listBits(CHARACTER_CARDS).map((card) => {
      const computeMeanWhere = (held: number): number =>
        computeMean(values[seat].filter((_, team) => (((TEAMS[team] ?? 0) >> card) & 1) === held));
      return [CARD_IDS[seat][card], computeMeanWhere(1) - computeMeanWhere(0)];
    }),
  );
  return Object.fromEntries(entries);
}
