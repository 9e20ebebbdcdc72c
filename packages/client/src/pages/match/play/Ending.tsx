import { getOpponent } from '@evr/game';
import { lazy, useEffect, type ReactElement } from 'react';
import { Link } from 'wouter';
import { LazyFairnessBadge } from '../../../features/fairness/index.ts';
import { Optional } from '../../../shell/layout/Optional.tsx';
import { useTapGuard } from '../../../base/browser/tap-guard.ts';
import { getMatchPath } from '../../../base/browser/urls.ts';
import { Icon } from '../../../base/art/Icon.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { getNamesakeSuffix } from '../../../shell/players/seat-name.ts';
import { ShareResult } from '../../../features/sharing/index.ts';
import { NameLink } from '../../../shell/players/NameLink.tsx';
import { getProfilePath } from '../../../shell/players/paths.ts';
import { useUnreachable } from '../../../shell/players/useUnreachable.ts';
import { RatingChange } from '../../../shell/players/RatingChange.tsx';
import type { KnownMatch } from '../network/match-state.ts';
import { Rematch } from './Rematch.tsx';

const NextGoal = lazy(() => import('./NextGoal.tsx'));
const EventEnding = lazy(() => import('./EventEnding.tsx'));

function Score({ match }: { match: KnownMatch }): ReactElement {
  const t = useT();
  return (
    <p className="match-score">
      <span className="hint">{t('ending.score')}</span>
      <NameLink seat={match.seats.empire} suffix={getNamesakeSuffix(t, match.seats, 'empire')} />
      <strong>
        {match.score.empire}–{match.score.rebels}
      </strong>
      <NameLink seat={match.seats.rebels} suffix={getNamesakeSuffix(t, match.seats, 'rebels')} />
    </p>
  );
}

/** Whether the result screen is pending, shown, or dismissed to reveal the table. */
export type ResultScreenState = 'coming' | 'shown' | 'putAside';

interface EndingProps {
  match: KnownMatch;
  onStateChange: (state: ResultScreenState) => void;
}

/** The online match's content for the table's result screen. */
export function Ending({ match, onStateChange }: EndingProps): ReactElement {
  const t = useT();
  useEffect(() => {
    onStateChange('shown');
    return () => onStateChange('putAside');
  }, [onStateChange]);

  const { id, you, rematch, score, view } = match;
  const inEvent = match.origin.type === 'series' || match.origin.type === 'tournament';
  const root = useTapGuard<HTMLDivElement>(rematch.next);
  const opponent = you && match.seats[getOpponent(you)];
  const isUnreachable =
    useUnreachable([opponent?.id]).includes(opponent?.id ?? '') || opponent?.kind === 'deleted';
  const played = (view?.round ?? 0) > 0;
  return (
    <div className="match-ending" ref={root}>
      <RatingChange match={match} />
      {match.unrated && <p className="hint">{t(`ending.unrated.${match.unrated}`)}</p>}
      {!inEvent && score.empire + score.rebels > 1 && <Score match={match} />}
      {inEvent ? (
        <Optional>
          <EventEnding match={match} isOpponentUnreachable={isUnreachable} />
        </Optional>
      ) : rematch.next ? (
        <Link href={getMatchPath(rematch.next)} className="button button--primary">
          {t('ending.next')}
        </Link>
      ) : (
        you && match.policy.rematch && !isUnreachable && <Rematch match={match} you={you} />
      )}
      <div className="actions">
        {played && (
          <Link href={`/replay/${id}`} className="button">
            {t('ending.replay')}
          </Link>
        )}
        {played && you && (
          <Link href={`/replay/${id}?coach`} className="button">
            {t('ending.coach')}
          </Link>
        )}
        {played && match.result?.reason !== 'abort' && <ShareResult matchId={id} />}
        {opponent?.kind === 'account' && (
          <Link href={getProfilePath(opponent.name)} className="button">
            <Icon name="user" />
            {t('relation.opponent')}
          </Link>
        )}
        <Link href="/" className="button">
          {t('ending.home')}
        </Link>
      </div>
      {played && you && !inEvent && (
        <Optional>
          <NextGoal matchId={id} hasWon={match.result?.winner === you} />
        </Optional>
      )}
      {played && (
        <Optional>
          <LazyFairnessBadge matchId={id} />
        </Optional>
      )}
    </div>
  );
}
