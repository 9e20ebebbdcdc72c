import { getDifficulty, type Puzzle } from '@evr/bots/puzzles';
import type { ReactElement } from 'react';
import { toSiteUrl } from '../../../base/browser/urls.ts';
import { ShareLink } from '../../../base/design/ShareLink.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { useProgress } from '../../../features/progress/index.ts';
import {
  computeRating,
  firstAttempts,
  formatDay,
  formatOutcomeMarks,
  useDaily,
  type Day,
} from '../../../features/puzzles/index.ts';
import { getPuzzlePath } from '../paths.ts';

/** Shows the rating, and its change if the first attempt at `puzzle` was made at or after `since`. */
export function RatingSummary({ puzzle, since }: { puzzle: Puzzle; since: number }): ReactElement {
  const t = useT();
  const attempts = useProgress(firstAttempts) ?? [];
  const { value, changes } = computeRating(attempts);
  const change = attempts.some(({ id, at }) => id === String(puzzle.id) && at >= since)
    ? changes.get(puzzle.id)
    : undefined;
  return (
    <div className="why-standing">
      <p>
        {t('puzzles.rating')} <strong>{value}</strong>{' '}
        {change !== undefined && (
          <span data-down={change < 0 || undefined}>{change < 0 ? `−${-change}` : `+${change}`}</span>
        )}
        {change !== undefined && change < 0 && <span className="hint">{t('why.firstTry')}</span>}
      </p>
      <p>
        {[getDifficulty(puzzle.rating), ...puzzle.themes].map((topic) => (
          <span key={topic} className="tag">
            {t(`puzzles.topic.${topic}`)}
          </span>
        ))}
      </p>
    </div>
  );
}

/** Shows the streak and its share text, or a prompt if the daily puzzle is unsolved. */
export function DailyShare({ day }: { day: Day }): ReactElement | null {
  const t = useT();
  const daily = useDaily(day);
  if (!daily) return null;
  if (!daily.solved) return <p>{t('why.daily.unsolved')}</p>;
  const { streak } = daily;
  return (
    <ShareLink
      url={toSiteUrl('puzzles/daily')}
      label={t('daily.card.streak', { streak })}
      message={t('why.daily.line', { marks: formatOutcomeMarks(daily), streak, date: formatDay(day) })}
      copyMessage={t('why.daily.copy')}
    />
  );
}

export function PuzzleLink({ puzzle: { id } }: { puzzle: Puzzle }): ReactElement {
  const t = useT();
  return (
    <ShareLink
      url={toSiteUrl(getPuzzlePath(id))}
      label={t('why.link', { id: String(id) })}
      message={t('why.link.message')}
    />
  );
}
