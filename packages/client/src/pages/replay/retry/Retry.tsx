import { assertDefined, viewFor, type Move, type Side } from '@evr/game';
import { useMemo, useState, type ReactElement } from 'react';
import { useTapGuard } from '../../../base/browser/tap-guard.ts';
import { useT } from '../../../base/i18n/useT.ts';
import { formatAdvice, type AdviceResponse, type Advisor } from '../../../features/advisor/index.ts';
import { formatPlayedMove } from '../../../features/coach/index.ts';
import { resamplePosition } from '../position/resample-position.ts';
import type { ViewedReplay } from '../../../features/replay-file/index.ts';
import { Table, type TableProps } from '../../../table/Table.tsx';
import { toAdviceRequest, tryMove, type Attempt } from './attempt.ts';

type Verdict =
  | { readonly kind: 'open' | 'thinking' | 'failed' }
  | { readonly kind: 'right' | 'wrong' | 'same' | 'shown'; readonly response: AdviceResponse };

interface RetryProps extends Pick<TableProps, 'players' | 'toolbar'> {
  advisor: Advisor;
  replay: ViewedReplay;
  side: Side;
  /** The mistake's 1-based step number. */
  step: number;
  heading: string;
  /** Whether the session has ended. */
  isFinished: boolean;
  /** `found` is true if the player found a good move without seeing the solution. */
  onNext: (found: boolean) => void;
}

/** Lets the player replay the decision of one mistake. */
export function Retry(props: RetryProps): ReactElement {
  const { advisor, replay, side, step, heading, isFinished, onNext, ...table } = props;
  const t = useT();
  const played = assertDefined(replay.steps[step - 1]?.move, 'the move of a mistake');
  const [initialAttempt] = useState((): Attempt => {
    const { state, past } = resamplePosition(replay, step - 1, side);
    return { state, history: past, moves: [] };
  });
  const [attempt, setAttempt] = useState(initialAttempt);
  const [attemptCount, setAttemptCount] = useState(0);
  const [verdict, setVerdict] = useState<Verdict>({ kind: 'open' });
  const view = useMemo(() => viewFor(attempt.state, side), [attempt, side]);
  const { kind } = verdict;
  // After it is set, further moves are still graded but do not change the result.
  const [settledBy, setSettledBy] = useState<'right' | 'shown' | null>(null);
  // The button changes between "Show the answer" and "Next" in the same position.
  const buttonRef = useTapGuard<HTMLButtonElement>(settledBy);

  /** Sets the verdict, and resets the table to `initialAttempt` unless the move was right. */
  function finishAttempt(next: Verdict): void {
    setVerdict(next);
    if (!settledBy && (next.kind === 'right' || next.kind === 'shown')) setSettledBy(next.kind);
    if (next.kind === 'right') return;
    setAttempt(initialAttempt);
    setAttemptCount((count) => count + 1);
  }

  function handleMove(move: Move): void {
    if (kind === 'right') return;
    setVerdict({ kind: 'thinking' });
    tryMove(advisor, attempt, { side, played, move }).then(
      (outcome) => {
        if (outcome.kind !== 'goesOn') return finishAttempt(outcome);
        setVerdict({ kind: 'open' });
        setAttempt(outcome.attempt);
      },
      () => finishAttempt({ kind: 'failed' }),
    );
  }

  function showAnswer(): void {
    setVerdict({ kind: 'thinking' });
    advisor.requestAdvice({ ...toAdviceRequest(initialAttempt, side), move: played }).then(
      (response) => finishAttempt({ kind: 'shown', response }),
      () => finishAttempt({ kind: 'failed' }),
    );
  }

  const values = {
    move: formatPlayedMove(t, replay, { step }),
    cost: 'response' in verdict ? verdict.response.cost : 0,
    best: 'response' in verdict ? formatAdvice(t, verdict.response) : '',
  };
  return (
    <>
      <div className="retry__table">
        {/* The key discards the previous attempt's selection and pending input. */}
        <Table
          key={attemptCount}
          {...table}
          viewer={side}
          view={view}
          events={attempt.history}
          quiet={isFinished}
          onMove={isFinished ? undefined : handleMove}
          halted={kind === 'right' ? { title: t('retry.solved') } : undefined}
        />
      </div>
      <div className="retry__panel" data-verdict={kind}>
        <p role="status">
          <b>{heading}</b>{' '}
          {t(`retry.verdict.${kind === 'open' && attempt !== initialAttempt ? 'goesOn' : kind}`, values)}
        </p>
        <button
          ref={buttonRef}
          data-once
          disabled={isFinished}
          className={`button ${settledBy ? 'button--primary' : ''}`}
          onClick={settledBy ? () => onNext(settledBy === 'right') : showAnswer}
        >
          {t(settledBy ? 'retry.next' : 'retry.show')}
        </button>
      </div>
    </>
  );
}
