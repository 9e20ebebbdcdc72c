import {
  countVerdicts,
  getFlaggedLoss,
  listKeyMoments,
  type Finding,
  type MatchRecord,
} from '@evr/bots/coach';
import type { Side } from '@evr/game';
import { useState, type ReactElement } from 'react';
import { SideMark } from '../../base/art/SideMark.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { formatReasonsByStep } from './format-reason.ts';
import { formatTurn } from './format-turn.ts';
import {
  formatWinProbabilities,
  getFavouredSide,
  formatLuck,
  formatPlayedMove,
  toPercentagePoints,
  formatSideName,
} from './format-finding.ts';

const INITIAL_MOMENT_COUNT = 3;

interface KeyMomentsProps {
  replay: MatchRecord;
  findings: readonly Finding[];
  sides: readonly Side[];
  ownSide?: Side;
  roundStarts: readonly number[];
  done: boolean;
  position: number;
  onVisit: (position: number) => void;
}

function KeyMoment({
  finding,
  reason,
  ...props
}: KeyMomentsProps & { finding: Finding; reason?: string }): ReactElement {
  const { replay, sides, ownSide, roundStarts, position, onVisit } = props;
  const t = useT();
  const { step, grade, luck, advice } = finding;
  const mistake =
    grade && grade.verdict !== 'sound' && getFlaggedLoss(finding, sides) > 0
      ? { ...grade, verdict: grade.verdict }
      : null;
  const side = (mistake && finding.side) ?? getFavouredSide(luck);
  // A mistake links to the position before its move, and a random draw to the position after it.
  const targetPosition = mistake ? step - 1 : step;
  const round = roundStarts.filter((start) => start <= targetPosition).length;
  const probabilityText = mistake && formatWinProbabilities(t, mistake, side === ownSide, reason);
  return (
    <button
      className="coach-moment"
      aria-current={targetPosition === position}
      onClick={() => onVisit(targetPosition)}
    >
      <span className="coach-moment__head" data-side={side}>
        <SideMark side={side} />
        {t(`coach.moment.${mistake ? (round === 0 ? 'team' : 'mistake') : 'luck'}`, {
          side: formatSideName(t, side, ownSide),
          round,
          move: step,
        })}
        <b className={mistake ? 'coach-moment__cost' : undefined} data-verdict={mistake?.verdict}>
          {t(mistake ? `coach.cost.${mistake.verdict}` : 'coach.gain', {
            // Rounded down, so that a loss is never shown at the threshold of a worse verdict.
            points: mistake ? Math.floor(100 * mistake.loss + 1e-9) : toPercentagePoints(luck),
          })}
        </b>
      </span>
      {mistake && (
        <span className="coach-moment__moves">
          <span className="hint">{t('coach.played')}</span>
          <span>{formatPlayedMove(t, replay, finding)}</span>
          <span className="hint">{t('coach.better')}</span>
          <strong>{advice && formatTurn(t, advice.turn)}</strong>
        </span>
      )}
      <span className="hint">{mistake ? reason : formatLuck(t, finding, ownSide)}</span>
      {probabilityText && <span className="hint">{probabilityText}</span>}
    </button>
  );
}

export function KeyMoments(props: KeyMomentsProps): ReactElement {
  const { findings, sides, ownSide, done } = props;
  const t = useT();
  const [showsAll, setShowsAll] = useState(false);
  const [moments, reasons] = [listKeyMoments(findings, sides), formatReasonsByStep(t, findings, sides)];
  const shown = showsAll ? moments : moments.slice(0, INITIAL_MOMENT_COUNT);
  const counts = sides.map((side) =>
    t('coach.tally', { side: formatSideName(t, side, ownSide), ...countVerdicts(findings, side) }),
  );
  return (
    <section className="coach-section">
      <h3>{t('coach.moments')}</h3>
      <ol className="coach-moments">
        {shown.map((finding) => (
          <li key={finding.step}>
            <KeyMoment {...props} finding={finding} reason={reasons.get(finding.step)} />
          </li>
        ))}
      </ol>
      {shown.length < moments.length && (
        <button className="button" onClick={() => setShowsAll(true)}>
          {t('coach.more', { count: moments.length - shown.length })}
        </button>
      )}
      {done && (
        <p className="hint coach-tally">
          {counts.map((count) => (
            <span key={count}>{count}</span>
          ))}
        </p>
      )}
    </section>
  );
}
