import { isKnownTo } from '@evr/bots/puzzles';
import { getStrategyHand, getOpponent, type GameState, type Side } from '@evr/game';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { getStrategyName } from '../../../base/cards/names.ts';
import { useLanguage, useT, type Translate } from '../../../base/i18n/useT.ts';
import { formatProbability } from '../explanation/format-solution.ts';
import type { Attempt, AttemptState } from './attempt.ts';

interface BannerProps {
  attempt: Attempt;
  snapshot: AttemptState;
  title: string;
  /** The path of the next puzzle. */
  next: string;
  onWhy: () => void;
  /** Additional actions. */
  children?: ReactNode;
}

function formatOpponentStrategies(
  t: Translate,
  language: string,
  { sides }: GameState,
  player: Side,
): string {
  const theirs = sides[getOpponent(player)];
  const held =
    theirs.strategy && isKnownTo(player, theirs.strategyKnownTo)
      ? [theirs.strategy]
      : getStrategyHand(theirs);
  const names = held.map((strategy) => getStrategyName(t, strategy));
  return t('puzzle.holds', {
    strategies: new Intl.ListFormat(language, { type: 'disjunction' }).format(names),
  });
}

function getBannerTexts(
  t: Translate,
  language: string,
  { attempt, snapshot, title }: BannerProps,
): [string, string] {
  const { status, decisions, position } = snapshot;
  const last = decisions.at(-1)?.chosen;
  if (status === 'missed' && last)
    return [t('puzzle.missed'), t('puzzle.missed.text', { chance: formatProbability(t, last) })];
  if (status === 'broken') return [t('puzzle.broken'), t('puzzle.broken.text')];
  if (status === 'solved' || status === 'shown') return [t(`puzzle.${status}`), ''];
  const strategiesText = formatOpponentStrategies(t, language, position.state, attempt.player);
  if (status === 'showing') return [t('puzzle.shown'), strategiesText];
  if (!last) return [t('puzzle.task', { title }), strategiesText];
  return [t(last.grade === 'best' ? 'puzzle.right' : 'puzzle.playable'), strategiesText];
}

/** Shows the task, the attempt's status and the available actions. */
export function Banner(props: BannerProps): ReactElement {
  const { attempt, snapshot, next, onWhy } = props;
  const { status } = snapshot;
  const t = useT();
  const [headline, text] = getBannerTexts(t, useLanguage(), props);
  const needsRetry = status === 'missed' || status === 'broken';
  const retry = useRef<HTMLButtonElement>(null);
  // The table's controls are disabled, so focus moves to the retry button.
  useEffect(() => void (needsRetry && retry.current?.focus()), [needsRetry]);

  return (
    <div className="puzzle-banner" data-status={status}>
      <p role="status">
        <strong>{headline}</strong> {text}
      </p>
      <div className="puzzle-banner__actions">
        {(status === 'playing' || status === 'missed') && (
          <button className="button button--quiet" onClick={() => attempt.showSolution()}>
            {t('puzzle.show')}
          </button>
        )}
        {needsRetry && (
          <button ref={retry} className="button button--primary" onClick={() => attempt.retryTurn()}>
            {t('app.retry')}
          </button>
        )}
        {(status === 'solved' || status === 'shown' || status === 'missed') && (
          <>
            <button className="button" aria-haspopup="dialog" onClick={onWhy}>
              {t('puzzle.why')}
            </button>
            <Link href={next} className={`button ${needsRetry ? '' : 'button--primary'}`}>
              {t('puzzle.next')}
            </Link>
          </>
        )}
        {props.children}
      </div>
    </div>
  );
}
