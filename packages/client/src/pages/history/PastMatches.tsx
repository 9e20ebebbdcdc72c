import type { BySide } from '@evr/game';
import { useEffect, useEffectEvent, useId, useState, type ReactElement } from 'react';
import { Link } from 'wouter';
import { Icon } from '../../base/art/Icon.tsx';
import { SideMark } from '../../base/art/SideMark.tsx';
import { CoverLink } from '../../base/design/CoverLink.tsx';
import { Status } from '../../base/design/Status.tsx';
import { getDateLocale } from '../../base/i18n/date-locale.ts';
import { useLanguage, useT } from '../../base/i18n/useT.ts';
import { finishedMatches } from '../../features/device-matches/index.ts';
import { useFinishedMatchPages } from '../../features/insights/index.ts';
import { useProgress } from '../../features/progress/index.ts';
import { NameLink } from '../../shell/players/NameLink.tsx';
import { VictoryPoints } from '../../shell/players/VictoryPoints.tsx';
import { fromDeviceMatch, fromServerMatch, mergeMatches, type PastMatch } from './past-match.ts';
import './history.css';

const PAGE_SIZE = 20;
const PREVIEW_SIZE = 5;

function HistoryRow({
  match: { href, endedAt, side, opponent, result, getVictoryPoints, tags },
}: {
  match: PastMatch;
}): ReactElement {
  const t = useT();
  const language = useLanguage();
  const cardId = useId();
  const [points, setPoints] = useState<BySide<number> | null>(null);
  const computePoints = useEffectEvent(() => setPoints(getVictoryPoints()));
  // One task per row, so that replaying a page of device matches does not block input.
  useEffect(() => {
    const timer = setTimeout(computePoints);
    return () => clearTimeout(timer);
  }, []);
  const winner = result?.winner;
  const outcome = !winner ? 'none' : !side ? winner : winner === side ? 'won' : 'lost';
  const details = [...(result ? [t(`history.reason.${result.reason}`)] : []), ...tags];
  return (
    <li id={cardId} className="history-row">
      <CoverLink href={href} cardId={cardId} />
      {side ? <SideMark side={side} /> : <Icon name="users" />}
      <span className="history-row__about">
        {typeof opponent === 'string' ? <bdi>{opponent}</bdi> : <NameLink seat={opponent} />}
        {side && <span className="visually-hidden">{t(`history.as.${side}`)}</span>}
        <span className="hint">
          {new Date(endedAt).toLocaleString(getDateLocale(language), {
            dateStyle: 'medium',
            timeStyle: 'short',
          })}
        </span>
        <span className="hint">{details.join(' · ')}</span>
      </span>
      <strong className={`history-row__outcome history-row__outcome--${outcome}`}>
        {t(`history.${outcome}`)} <VictoryPoints vp={points} side={side ?? winner ?? 'empire'} />
      </strong>
      <Icon name="next" />
    </li>
  );
}

/** Online and device matches, newest first. With `isPreview`, the first few and a link to the rest. */
export function PastMatches({ isPreview }: { isPreview?: boolean }): ReactElement {
  const t = useT();
  // A page has one match more than is shown, so that "Show more" appears only if there are more.
  const online = useFinishedMatchPages(PAGE_SIZE + 1);
  const device = useProgress(finishedMatches);
  const [visibleCount, setVisibleCount] = useState(isPreview ? PREVIEW_SIZE : PAGE_SIZE);
  const hasFailed =
    online.failureCount > 0 && (!online.data || online.isFetchingNextPage || online.isFetchNextPageError);
  const matches = mergeMatches(
    online.data?.pages.flatMap((page) => page.matches.map((match) => fromServerMatch(t, match))) ?? [],
    device?.map(({ data }) => fromDeviceMatch(t, data)) ?? [],
    online.hasNextPage && !hasFailed,
  );
  const isLoading = !device || ((online.isLoading || online.isFetchingNextPage) && !hasFailed);

  function showMore(): void {
    setVisibleCount(visibleCount + PAGE_SIZE);
    if (online.hasNextPage && matches.length <= visibleCount + PAGE_SIZE)
      void online.fetchNextPage({ cancelRefetch: !online.isFetchingNextPage });
  }

  if (matches.length === 0 && !isLoading && !hasFailed) {
    const play = (
      <Link className="button button--primary" href="/">
        {t('history.play')}
      </Link>
    );
    return (
      <Status kind="empty" title={t('history.empty.title')} action={play}>
        {t('history.empty.text')}
      </Status>
    );
  }
  return (
    <>
      {matches.length > 0 && (
        <ul className="history-list">
          {matches.slice(0, visibleCount).map((match) => (
            <HistoryRow key={match.href} match={match} />
          ))}
        </ul>
      )}
      {isLoading && <Status kind="loading" />}
      {hasFailed && (
        <Status kind="error" onRetry={online.isFetching ? undefined : () => void online.refetch()}>
          {t('history.failed')}
        </Status>
      )}
      {(matches.length > visibleCount || online.hasNextPage) &&
        (isPreview ? (
          <Link href="/history" className="button">
            {t('history.more')}
          </Link>
        ) : (
          <button className="button" onClick={showMore}>
            {t('history.more')}
          </button>
        ))}
    </>
  );
}

/** The profile's panel of the latest matches. */
export function RecentMatches(): ReactElement {
  const t = useT();
  return (
    <section className="panel stack">
      <h2>{t('profile.matches')}</h2>
      <PastMatches isPreview />
    </section>
  );
}
