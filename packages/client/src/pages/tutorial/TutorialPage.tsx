import { assertDefined, isSameMove, viewFor } from '@evr/game';
import { useMemo, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { useTitle } from '../../shell/layout/useTitle.ts';
import { Icon } from '../../base/art/Icon.tsx';
import { getSideName } from '../../base/cards/names.ts';
import { Dialog } from '../../base/design/Dialog.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { markAsPlayed } from '../../features/learn/index.ts';
import { Table } from '../../table/Table.tsx';
import { playCourse } from './course.ts';
import { NextSteps } from './NextSteps.tsx';
import { Hint } from './Hint.tsx';
import { LESSONS } from './lessons.ts';
import { LEARNER, TUTOR } from './initial-state.ts';
import { Pointer } from './Pointer.tsx';
import { getMoveSelectors, getRegionSelector } from './selectors.ts';
import { useSavedProgress } from './useSavedProgress.ts';
import './tutorial.css';

function Toolbar({ finished, onRestart }: { finished: boolean; onRestart: () => void }): ReactElement {
  const t = useT();
  const [leaving, setLeaving] = useState(false);
  const home = (
    <Link href="/" className="button button--quiet tutorial-leave">
      <Icon name="home" />
      {t('app.toHome')}
    </Link>
  );
  if (finished) return home;
  return (
    <>
      <button
        className="button button--quiet tutorial-leave"
        aria-haspopup="dialog"
        onClick={() => setLeaving(true)}
      >
        {t('tutorial.skip')}
      </button>
      {leaving && (
        <Dialog title={t('tutorial.skip.title')} onClose={() => setLeaving(false)}>
          <p>{t('tutorial.skip.text')}</p>
          <NextSteps onRestart={onRestart} />
          {home}
        </Dialog>
      )}
    </>
  );
}

function Course({ onRestart }: { onRestart: () => void }): ReactElement {
  const t = useT();
  const [stages] = useState(playCourse);
  const [saved, saveProgress] = useSavedProgress();
  const [completedCount, setCompletedCount] = useState(stages[saved] ? saved : 0);
  const [watching, setWatching] = useState(false);
  const { state, events } = assertDefined(stages[completedCount], 'a stage of the tutorial');
  const view = useMemo(() => viewFor(state, LEARNER), [state]);
  const lesson = LESSONS[completedCount];
  const last = LESSONS[completedCount - 1];

  function advanceLesson(): void {
    setWatching(true);
    setCompletedCount(completedCount + 1);
    saveProgress(completedCount + 1);
    if (completedCount + 1 === LESSONS.length) markAsPlayed();
  }

  const remark = last?.remark ? t(`tutorial.${last.id}.after`) : t('tutorial.watch');
  const text = watching ? remark : t(`tutorial.${lesson?.id ?? 'done'}`);
  const current = watching ? undefined : lesson;
  return (
    <>
      <Table
        viewer={LEARNER}
        view={view}
        events={events}
        players={{ [LEARNER]: { name: t('local.you') }, [TUTOR]: { name: getSideName(t, TUTOR), bot: true } }}
        allowMove={(move) => lesson !== undefined && isSameMove(move, lesson.move)}
        onMove={advanceLesson}
        onSettled={() => setWatching(false)}
        toolbar={<Toolbar finished={!lesson} onRestart={onRestart} />}
        banner={<Hint text={text} completedCount={completedCount} watching={watching} />}
        ending={<NextSteps onRestart={onRestart} />}
      />
      {current?.about?.map((name) => (
        <Pointer key={name} at={[getRegionSelector(name)]} look="about" />
      ))}
      {current && <Pointer at={getMoveSelectors(current.move)} look="press" />}
      {watching && <Pointer at={[getRegionSelector('continue')]} look="press" />}
    </>
  );
}

export default function TutorialPage(): ReactElement {
  const title = useT()('tutorial.title');
  const [attempt, setAttempt] = useState(0);
  const [, saveProgress] = useSavedProgress();
  useTitle(title);

  function restartTutorial(): void {
    saveProgress(0);
    setAttempt(attempt + 1);
  }

  return (
    <main className="tutorial">
      <h1 className="visually-hidden">{title}</h1>
      <Course key={attempt} onRestart={restartTutorial} />
    </main>
  );
}
