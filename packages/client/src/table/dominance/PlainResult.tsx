import type { ReactElement } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import { describeResult } from '../text/verdict.ts';
import type { MatchResultProps } from './MatchResult.tsx';

/** Text-only fallback for `MatchResult`, used if its chunk fails to load. */
export function PlainResult({ result, ending }: MatchResultProps): ReactElement {
  return (
    <div className="table-result table-result--plain" data-hint="result">
      <h2 tabIndex={-1}>{describeResult(useT(), result)}</h2>
      {ending}
    </div>
  );
}
