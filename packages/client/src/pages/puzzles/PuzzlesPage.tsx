import { DIFFICULTIES, THEMES } from '@evr/bots/puzzles';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { SyncNotice, useProgress, useProgressUnsaved } from '../../features/progress/index.ts';
import {
  computeRating,
  DailyPuzzleCard,
  firstAttempts,
  solvedLater,
  usePuzzleIndex,
} from '../../features/puzzles/index.ts';
import { Page } from '../../shell/layout/Page.tsx';
import { PageBanner } from '../../shell/layout/PageBanner.tsx';
import { useUser } from '../../api/index.ts';
import { getPuzzlePath } from './paths.ts';
import { Topics } from './Topics.tsx';
import './puzzles.css';

const MAX_MISSED_PUZZLES = 12;

export default function PuzzlesPage(): ReactElement {
  const t = useT();
  const { data: index, isError, refetch } = usePuzzleIndex();
  const attempts = useProgress(firstAttempts) ?? [];
  const retries = useProgress(solvedLater) ?? [];
  const unsaved = useProgressUnsaved();
  const signedIn = useUser()?.kind === 'account';
  const solved = new Set(
    [...attempts.filter(({ data }) => data.solved), ...retries].map(({ id }) => Number(id)),
  );
  const missed = attempts.map(({ id }) => Number(id)).filter((id) => !solved.has(id));

  return (
    <Page title={t('puzzles.title')} ownHeading>
      <PageBanner title={t('puzzles.title')} scene="cloud-city-duel" text={t('puzzles.intro')}>
        <Link href={getPuzzlePath('next')} className="button button--primary button--large">
          {t(attempts.length > 0 ? 'puzzle.next' : 'puzzles.first')}
          <Icon name="forward" />
        </Link>
      </PageBanner>
      <div className="page-columns">
        <DailyPuzzleCard />
        <p className="panel puzzle-standing">
          <span className="hint">{t('puzzles.rating')}</span> <strong>{computeRating(attempts).value}</strong>{' '}
          <span className="hint">{t('puzzles.solved', { count: solved.size })}</span>
        </p>
      </div>
      {missed.length > 0 && (
        <section className="stack">
          <h2>{t('puzzles.missed')}</h2>
          <div className="puzzle-missed">
            {missed
              .slice(-MAX_MISSED_PUZZLES)
              .reverse()
              .map((id) => (
                <Link key={id} href={getPuzzlePath(id)} className="button">
                  {t('puzzle.title', { id: String(id) })}
                </Link>
              ))}
          </div>
        </section>
      )}
      {index ? (
        <>
          <Topics title={t('puzzles.themes')} topics={THEMES} index={index} solved={solved} />
          <Topics title={t('puzzles.difficulties')} topics={DIFFICULTIES} index={index} solved={solved} />
        </>
      ) : isError ? (
        <Status kind="error" onRetry={() => void refetch()}>
          {t('puzzle.unavailable')}
        </Status>
      ) : (
        <Status kind="loading" />
      )}
      <p className={unsaved ? 'problem' : 'hint'}>
        {t(unsaved ? 'puzzles.kept.nowhere' : signedIn ? 'puzzles.kept.account' : 'puzzles.kept.device')}
      </p>
      <SyncNotice />
    </Page>
  );
}
