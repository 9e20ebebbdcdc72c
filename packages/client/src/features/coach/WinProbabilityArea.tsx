import { getInitialProbability, type Finding } from '@evr/bots/coach';
import { SIDES } from '@evr/game';
import type { ReactNode } from 'react';
import './graph.css';

/** Area chart of the win probability: the Empire's lead above the 50% line, and the Rebels' below it. */
export function WinProbabilityArea({
  findings,
  last,
}: {
  findings: readonly Finding[];
  last: number;
}): ReactNode {
  if (findings.length === 0) return null;
  const points = [{ step: 0, winProbability: getInitialProbability(findings) }, ...findings]
    .map(({ step, winProbability }) => `${step},${(100 * (1 - winProbability)).toFixed(1)}`)
    .join(' ');
  return (
    <div className="coach-area">
      {SIDES.map((side) => (
        <svg
          key={side}
          data-side={side}
          viewBox={`0 0 ${last} 100`}
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          <polygon points={`0,50 ${points} ${findings.length},50`} />
          <polyline points={points} />
        </svg>
      ))}
    </div>
  );
}
