import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { useDaily } from './daily.ts';
import { useToday } from './useToday.ts';
import './daily-card.css';

interface DailyPuzzleCardProps {
  /** Links to the puzzle list once today's puzzle is solved. */
  linksToListWhenSolved?: boolean;
}

/** Links to today's puzzle and shows the streak. It imports neither puzzles nor rules. */
export function DailyPuzzleCard({ linksToListWhenSolved = false }: DailyPuzzleCardProps): ReactElement {
  const t = useT();
  const daily = useDaily(useToday());
  if (!daily) return <div className="daily-card" />;
  const { solved, streak } = daily;
  return (
    <Link
      href={solved && linksToListWhenSolved ? '/puzzles' : '/puzzles/daily'}
      className="daily-card"
      data-solved={solved || undefined}
    >
      <span className="daily-card__mark">
        <Icon name={solved ? 'check' : 'target'} />
      </span>
      <span className="daily-card__text">
        <span className="hint">{t('daily.title')}</span>{' '}
        <strong>{t(solved ? 'daily.card.solved' : 'daily.card.open')}</strong>{' '}
        <span>{t(solved ? 'daily.card.streak' : 'daily.card.keep', { streak })}</span>
      </span>
      <Icon name="next" />
    </Link>
  );
}
