import {
  listEventsSince,
  listKeyDecisions,
  findVerdict,
  type Decision,
  type Position,
  type Puzzle,
} from '@evr/bots/puzzles';
import type { Side } from '@evr/game';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Dialog } from '../../../base/design/Dialog.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import type { Day, Outcome } from '../../../features/puzzles/index.ts';
import { describeVerdictReason } from '../../../table/text/verdict.ts';
import { Choices } from './Choices.tsx';
import { AnalysisButton, createPuzzleStudy } from '../../../features/analysis/index.ts';
import { DailyShare, PuzzleLink, RatingSummary } from './RatingSummary.tsx';
import './why.css';

interface ExplanationDialogProps {
  puzzle: Puzzle;
  day?: Day;
  start: Position;
  /** The position at the end of the round. */
  position: Position;
  player: Side;
  decisions: readonly Decision[];
  /** Also those that were taken back. */
  mistakes: readonly Decision[];
  /** After `missed`, only the mistake is explained, so that the player can still find the solution. */
  outcome: Outcome;
  /** A rating change is shown only if it happened after this Unix time in milliseconds. */
  startedAt: number;
  next: string;
  onRestart: () => void;
  onClose: () => void;
}

/** Shows the result and explains each key decision. */
export function ExplanationDialog(props: ExplanationDialogProps): ReactElement {
  const { puzzle, day, start, position, player, decisions, mistakes, outcome } = props;
  const isMissed = outcome === 'missed';
  const relevant = isMissed ? decisions.slice(-1) : [...listKeyDecisions(decisions), ...mistakes];
  const t = useT();
  const verdict = findVerdict(listEventsSince(start, position, player));
  const flawless = decisions.every(({ chosen }) => chosen.grade === 'best');
  return (
    <Dialog title={t(`puzzle.${outcome}`)} onClose={props.onClose}>
      {verdict && (
        <p>
          {describeVerdictReason(t, verdict)}{' '}
          {!isMissed && verdict.result.winner !== player && t(flawless ? 'why.unlucky' : 'why.noMistake')}
        </p>
      )}
      <RatingSummary puzzle={puzzle} since={props.startedAt} />
      <div className="actions">
        <button className="button" onClick={props.onRestart}>
          {t(isMissed ? 'app.retry' : 'puzzle.again')}
        </button>
        {!isMissed && <AnalysisButton createStudy={() => createPuzzleStudy(puzzle, position, player)} />}
        <Link href={props.next} className="button button--primary" data-autofocus>
          {t('puzzle.next')}
        </Link>
      </div>
      {day !== undefined && !isMissed && <DailyShare day={day} />}
      {relevant
        .filter((decision, index) => relevant.findIndex(({ moves }) => moves === decision.moves) === index)
        .map((decision, index) => (
          <Choices
            key={decision.position.moves}
            {...{ decision, player }}
            number={index + 1}
            playedMoves={[
              ...new Set(relevant.flatMap(({ moves, chosen }) => (moves === decision.moves ? chosen : []))),
            ]}
            hidesAlternatives={isMissed}
          />
        ))}
      <p className="hint">{t('why.method')}</p>
      <ul className="why-lessons">
        {puzzle.themes.map((theme) => (
          <li key={theme}>
            <strong>{t(`puzzles.topic.${theme}`)}.</strong> {t(`why.lesson.${theme}`)}
          </li>
        ))}
      </ul>
      <PuzzleLink puzzle={puzzle} />
    </Dialog>
  );
}
