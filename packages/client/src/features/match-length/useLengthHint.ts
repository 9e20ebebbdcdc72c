import { isCorrespondence } from '@evr/protocol';
import { useLanguage, useT } from '../../base/i18n/useT.ts';
import { estimateMatchMs, type LengthTerms } from './estimate.ts';
import { formatEstimate } from './format-estimate.ts';

/** Returns a sentence that says how long a match or series on `terms` usually takes. */
export function useLengthHint(terms: LengthTerms): string {
  const t = useT();
  const { clock, bestOf = 1 } = terms;
  const duration = formatEstimate(useLanguage(), estimateMatchMs(terms));
  const key = isCorrespondence(clock) ? 'create.length.correspondence' : 'create.length.live';
  return t(key, { bestOf, duration, clock });
}
