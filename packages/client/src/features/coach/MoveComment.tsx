import { MIN_NOTABLE_LUCK, type Finding, type MatchRecord } from '@evr/bots/coach';
import type { Side } from '@evr/game';
import type { ReactElement, ReactNode } from 'react';
import { getSideName } from '../../base/cards/names.ts';
import { useT } from '../../base/i18n/useT.ts';
import { formatReasonsByStep } from './format-reason.ts';
import { formatTurn } from './format-turn.ts';
import { formatWinProbabilities, formatLuck, formatPlayedMove } from './format-finding.ts';
import './remark.css';

interface MoveCommentProps {
  replay: MatchRecord;
  findings: readonly Finding[];
  /** The sides whose moves get comments. A seat's view must not reveal the other side's secret picks. */
  sides: readonly Side[];
  ownSide?: Side;
  position: number;
}

/** The coach's comment below the table, on the previous random draw and on the next move. */
export function MoveComment({ replay, findings, sides, ownSide, position }: MoveCommentProps): ReactElement {
  const t = useT();
  const [previous, next] = [findings[position - 1], findings[position]];
  const grade = next?.side && sides.includes(next.side) ? next.grade : null;

  function getNoCommentReason(): 'over' | 'waiting' | 'forced' | 'opponent' {
    const mover = replay.steps[position]?.side;
    if (!mover) return 'over';
    if (!sides.includes(mover)) return 'opponent';
    return next ? 'forced' : 'waiting';
  }

  function renderText(): ReactNode {
    const luck = previous && Math.abs(previous.luck) >= MIN_NOTABLE_LUCK && (
      <span>{formatLuck(t, previous, ownSide)}</span>
    );
    if (!next?.side || !grade) return luck || <span>{t(`coach.remark.${getNoCommentReason()}`)}</span>;
    const own = next.side === ownSide;
    const move = t('coach.next', {
      own: String(own),
      side: getSideName(t, next.side),
      move: formatPlayedMove(t, replay, next),
    });
    if (grade.verdict === 'sound') {
      return (
        <>
          {luck} {move} {t('coach.remark.sound')}
        </>
      );
    }
    const reason = formatReasonsByStep(t, findings, sides).get(next.step);
    const better = next.advice ? formatTurn(t, next.advice.turn) : '';
    return (
      <>
        <strong>
          {move} {t(`coach.remark.${grade.verdict}`, { better })}
        </strong>{' '}
        <span>{reason}</span>{' '}
        <span className="coach-remark__chances">{formatWinProbabilities(t, grade, own, reason)}</span>
      </>
    );
  }

  return (
    <div className="coach-remark" data-verdict={grade?.verdict} role="status" tabIndex={0}>
      <p>{renderText()}</p>
    </div>
  );
}
