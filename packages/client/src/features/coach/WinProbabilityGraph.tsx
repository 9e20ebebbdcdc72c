import { getFlaggedLoss, getInitialProbability, type Finding } from '@evr/bots/coach';
import { SIDES, type Side } from '@evr/game';
import type { ReactElement } from 'react';
import { SideMark } from '../../base/art/SideMark.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { WinProbabilityArea } from './WinProbabilityArea.tsx';
import './graph.css';

interface WinProbabilityGraphProps {
  findings: readonly Finding[];
  last: number;
  roundStarts: readonly number[];
  /** The sides whose mistakes are marked. */
  sides: readonly Side[];
  position: number;
  onScrub: (position: number) => void;
}

/** The graph is also a range input that sets the replay's `position`. */
export function WinProbabilityGraph(props: WinProbabilityGraphProps): ReactElement {
  const { findings, last, roundStarts, sides, position, onScrub } = props;
  const t = useT();
  const getProbabilityAt = (stepIndex: number): number | undefined =>
    stepIndex === 0 ? getInitialProbability(findings) : findings[stepIndex - 1]?.winProbability;
  const toLeftOffset = (stepIndex: number): string => `${(100 * stepIndex) / last}%`;
  const probability = getProbabilityAt(position);
  const empirePercent = probability === undefined ? undefined : Math.round(100 * probability);
  const shares = SIDES.map((side) => ({
    side,
    text: t(empirePercent === undefined ? `side.${side}` : 'coach.share', {
      side: t(`side.${side}`),
      share: (side === 'empire' ? (empirePercent ?? 0) : 100 - (empirePercent ?? 0)) / 100,
    }),
  }));

  return (
    <section className="coach-section">
      <h3>{t('coach.graph')}</h3>
      <p className="coach-shares">
        {shares.map(({ side, text }) => (
          <span key={side} data-side={side}>
            <SideMark side={side} />
            {text}
          </span>
        ))}
      </p>
      <div className="coach-graph">
        <div aria-hidden="true">
          {roundStarts.map((start, index) => (
            <span key={start} className="coach-graph__round" style={{ left: toLeftOffset(start) }}>
              {(roundStarts[index + 1] ?? last) - start > last / 24 && index + 1}
            </span>
          ))}
          <WinProbabilityArea findings={findings} last={last} />
          {findings
            .filter((finding) => getFlaggedLoss(finding, sides) > 0)
            .map(({ step, side, grade }) => (
              <i
                key={step}
                className="coach-graph__mistake"
                data-side={side}
                data-verdict={grade?.verdict}
                style={{
                  left: toLeftOffset(step - 1),
                  bottom: `${100 * (getProbabilityAt(step - 1) ?? 0)}%`,
                }}
              />
            ))}
          <i className="coach-graph__cursor" style={{ left: toLeftOffset(position) }} />
        </div>
        <input
          type="range"
          min={0}
          max={last}
          value={position}
          aria-label={t('coach.graph')}
          aria-valuetext={[t('coach.move', { move: position }), ...shares.map(({ text }) => text)].join(', ')}
          onChange={(event) => onScrub(event.target.valueAsNumber)}
        />
      </div>
      <p className="hint">{t('coach.graph.text')}</p>
    </section>
  );
}
