import type { Puzzle } from '@evr/bots/puzzles';
import { mapSides } from '@evr/game';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../../base/art/Icon.tsx';
import { useStore } from '../../../base/browser/store.ts';
import { getSideName } from '../../../base/cards/names.ts';
import { useT } from '../../../base/i18n/useT.ts';
import type { Day, Topic } from '../../../features/puzzles/index.ts';
import { useTitle } from '../../../shell/layout/useTitle.ts';
import { Table } from '../../../table/Table.tsx';
import { getPuzzlePath } from '../paths.ts';
import { ExplanationDialog } from '../explanation/ExplanationDialog.tsx';
import { solver } from '../solver/solver-client.ts';
import { Attempt } from './attempt.ts';
import { Banner } from './Banner.tsx';
import { DailyActions } from './DailyActions.tsx';
import { recordOutcome } from './record-outcome.ts';
import { getPlayerFeed } from './player-feed.ts';
import './play.css';

/** The delay before each move when the solution is played back. */
const SOLUTION_MOVE_DELAY_MS = 900;

/** The attempt that was left for the analysis board, so that Back returns to its solution. */
let analysed: { puzzleId: number; attempt: Attempt } | undefined;

interface PuzzleTableProps {
  puzzle: Puzzle;
  /** Set if this is the daily puzzle of that day. */
  day?: Day;
  /** Set on the daily puzzle's own page. */
  onNewDay?: (today: Day) => void;
  topic?: Topic;
}

export function PuzzleTable({ puzzle, day, topic, onNewDay }: PuzzleTableProps): ReactElement {
  const t = useT();
  const [attempt] = useState(() =>
    analysed?.puzzleId === puzzle.id
      ? analysed.attempt
      : new Attempt(puzzle, solver, (outcome) => void recordOutcome(puzzle, day, outcome)),
  );
  useEffect(() => {
    analysed = undefined;
    return () => {
      if (location.pathname.endsWith('/analysis')) analysed = { puzzleId: puzzle.id, attempt };
    };
  }, [puzzle.id, attempt]);
  const { start, player } = attempt;
  const snapshot = useStore(attempt.snapshot);
  const { position, status, cut } = snapshot;
  const { view, events } = useMemo(() => getPlayerFeed(start, position, player), [start, position, player]);
  const [settledOn, setSettledOn] = useState<unknown>(null);
  const settled = settledOn === position;
  const [explanation, setExplanation] = useState<{ cut: number; open: boolean } | null>(null);
  const [startedAt, setStartedAt] = useState(Date.now);
  const title = day === undefined ? t('puzzle.title', { id: String(puzzle.id) }) : t('daily.title');
  useTitle(title);

  useEffect(() => attempt.prefetchGrades(), [attempt, position]);
  useEffect(() => {
    if (status !== 'showing' || !settled) return;
    const timer = setTimeout(() => void attempt.playSolutionMove(), SOLUTION_MOVE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [attempt, status, settled, position, cut]);

  const isFinished = status === 'solved' || status === 'shown';
  const needsRetry = status === 'missed' || status === 'broken';
  // The dialog opens automatically once the table has animated the round's result.
  const isExplanationOpen = explanation?.cut === cut ? explanation.open : isFinished && settled;

  function restartPuzzle(): void {
    setStartedAt(Date.now());
    attempt.restartPuzzle();
  }

  const next = getPuzzlePath('next', topic);
  const toolbar = (
    <Link href="/puzzles" className="button button--quiet puzzle-leave">
      <Icon name="back" />
      {t('puzzles.title')}
    </Link>
  );
  const banner = (
    <>
      <Banner {...{ attempt, snapshot, title, next }} onWhy={() => setExplanation({ cut, open: true })}>
        {day !== undefined && <DailyActions {...{ day, onNewDay }} isUntouched={position === start} />}
      </Banner>
      {isExplanationOpen && (isFinished || status === 'missed') && (
        <ExplanationDialog
          {...{ puzzle, day, next, start, player, position }}
          decisions={snapshot.decisions}
          mistakes={attempt.mistakes}
          outcome={status}
          startedAt={startedAt}
          onRestart={isFinished ? restartPuzzle : () => attempt.retryTurn()}
          onClose={() => setExplanation({ cut, open: false })}
        />
      )}
    </>
  );

  return (
    <main className="puzzle" data-status={status}>
      <h1 className="visually-hidden">{title}</h1>
      <Table
        viewer={player}
        view={view}
        events={events}
        cut={cut}
        players={mapSides((side) =>
          side === player ? { name: t('local.you') } : { name: getSideName(t, side), bot: true },
        )}
        onMove={status === 'playing' ? (move) => void attempt.playMove(move) : undefined}
        halted={needsRetry ? { title: t('puzzle.halted'), detail: t('puzzle.halted.text') } : undefined}
        onSettled={() => setSettledOn(position)}
        toolbar={toolbar}
        banner={banner}
      />
    </main>
  );
}
