import type { Series } from '@evr/protocol';
import type { ReactNode } from 'react';
import { callApi, useUser } from '../../api/index.ts';
import { Icon } from '../../base/art/Icon.tsx';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { getSeatName } from '../../shell/players/seat-name.ts';
import { useAction } from '../../shell/session/useAction.ts';

/** Between two matches of a series: the countdown and, for a player, the ready button. */
export function SeriesBreak({ series }: { series: Series }): ReactNode {
  const t = useT();
  const userId = useUser()?.id;
  const { run, busy, error } = useAction();
  const { nextIn, players, matches } = series;
  if (nextIn === null) return null;

  const own = players.find(({ user }) => user.id === userId);
  const other = players.find((player) => player !== own);
  const name = getSeatName(t, other?.user ?? null);
  const markReady = (): Promise<unknown> =>
    callApi('POST /matches/:id/rematch', { params: { id: matches.at(-1)?.id ?? '' } });
  return (
    <>
      {own && (
        <button
          className="button button--primary"
          aria-disabled={busy || own.ready}
          onClick={() => run(markReady)}
        >
          <Icon name={own.ready ? 'check' : 'swap'} />
          {own.ready ? t('series.waiting') : t('series.ready', { side: own.nextSide })}
        </button>
      )}
      <p className="series-note">
        <span role="status">{own && other?.ready && t('series.otherReady', { name })}</span>{' '}
        <span role="timer">{t('series.nextIn', { seconds: Math.ceil(nextIn / 1000) })}</span>
      </p>
      {/* The request may have succeeded although its response was lost. */}
      {!own?.ready && <ErrorMessage text={error} />}
    </>
  );
}
