import { getOpponent, type Side } from '@evr/game';
import type { ReactElement } from 'react';
import { callApi } from '../../../api/index.ts';
import { Icon } from '../../../base/art/Icon.tsx';
import { useTapGuard } from '../../../base/browser/tap-guard.ts';
import { ErrorMessage } from '../../../base/design/ErrorMessage.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { getSeatName } from '../../../shell/players/seat-name.ts';
import { useAction } from '../../../shell/session/useAction.ts';
import type { KnownMatch } from '../network/match-state.ts';

interface RematchProps {
  match: KnownMatch;
  you: Side;
  /** Set after the last match of this series: the offer is then for a new series. */
  seriesId?: string;
}

export function Rematch({ match, you, seriesId }: RematchProps): ReactElement {
  const t = useT();
  const { run, busy, error } = useAction();
  const params = { id: match.id };
  const requestRematch = (): Promise<unknown> =>
    seriesId
      ? callApi('POST /series/:id/rematch', { params: { id: seriesId } })
      : callApi('POST /matches/:id/rematch', { params });
  const { offeredBy, declinedBy } = match.rematch;
  const name = getSeatName(t, match.seats[getOpponent(you)]);
  const offer = offeredBy && (offeredBy === you ? 'ending.offered' : 'ending.rematchOffered');
  const statusKey = declinedBy === getOpponent(you) ? 'ending.declined' : offer;
  const offered = offeredBy === you;
  const offerRef = useTapGuard<HTMLDivElement>(offeredBy);
  // Each control has a fixed position, so that the opponent's actions cause no layout shift.
  return (
    <>
      <button
        className="button button--primary"
        aria-disabled={busy || offered}
        onClick={() => offered || run(requestRematch)}
      >
        <Icon name="swap" />
        {t(offeredBy && !offered ? 'ending.accept' : seriesId ? 'series.playAgain' : 'ending.rematch')}
      </button>
      <div className="match-offer" ref={offerRef}>
        <p role="status" className={statusKey ? '' : 'hint'}>
          {t(statusKey ?? 'ending.swapsSides', { name })}
        </p>
        {offeredBy && (
          <button
            className="link-button"
            aria-disabled={busy}
            onClick={() => run(() => callApi('DELETE /matches/:id/rematch', { params }))}
          >
            {t(offered ? 'ending.withdraw' : 'ending.decline')}
          </button>
        )}
      </div>
      <ErrorMessage text={error} />
    </>
  );
}
