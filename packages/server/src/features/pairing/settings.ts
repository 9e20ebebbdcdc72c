import { DEFAULT_OPTIONS } from '@evr/game';
import type { SeekTerms, Settings } from '@evr/protocol';
import type { SeeksTable } from './tables.ts';

type TermsColumns = Pick<SeeksTable, 'rated' | 'clock' | 'target_vp'>;

/** Converts the columns that a search, a challenge and a match have in common. */
export const toTerms = ({ rated, clock, target_vp }: TermsColumns): SeekTerms => ({
  rated: rated === 1,
  clock,
  targetVp: target_vp,
});

export const toTermsColumns = ({ rated, clock, targetVp }: SeekTerms): TermsColumns => ({
  rated: Number(rated),
  clock,
  target_vp: targetVp,
});

export const haveEqualTerms = (first: TermsColumns, second: TermsColumns): boolean =>
  first.rated === second.rated && first.clock === second.clock && first.target_vp === second.target_vp;

/** The settings of a match between two humans on the terms of `row`. */
export function createSettings(row: TermsColumns, visibility: Settings['visibility']): Settings {
  return { ...DEFAULT_OPTIONS, ...toTerms(row), opponent: 'human', visibility };
}
