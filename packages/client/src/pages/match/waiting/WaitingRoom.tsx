import type { Side } from '@evr/game';
import type { BotLevel } from '@evr/protocol';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { Page } from '../../../shell/layout/Page.tsx';
import { getMatchPath, toSiteUrl } from '../../../base/browser/urls.ts';
import { Icon } from '../../../base/art/Icon.tsx';
import { ErrorMessage } from '../../../base/design/ErrorMessage.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { PlayComputer, REUSED_STATE_KEY, useLobby, useStartMatch } from '../../../features/lobby/index.ts';
import { getBotMatchPath } from '../../../features/device-matches/index.ts';
import { WaitingPlayers } from '../../../features/pairing/index.ts';
import { expectMatch } from '../../../shell/inbox/auto-navigation.ts';
import { useInbox } from '../../../shell/inbox/state.ts';
import { callApi } from '../../../api/index.ts';
import { PlayingAs } from '../../../shell/session/PlayingAs.tsx';
import { useAction } from '../../../shell/session/useAction.ts';
import { StorageWarning } from '../../../features/devices/index.ts';
import { NotifySwitch } from '../../../features/notifications/index.ts';
import type { KnownMatch } from '../network/match-state.ts';
import { ShareLink } from '../../../base/design/ShareLink.tsx';
import { QrCode } from '../../../base/design/QrCode.tsx';
import { Seats } from './Seats.tsx';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

function OtherOffers(): ReactElement {
  const t = useT();
  const { calledCount } = useInbox();
  return (
    <>
      {calledCount && <p role="status">{t('pairing.called', { count: calledCount })}</p>}
      <WaitingPlayers lobby={useLobby()} />
    </>
  );
}

export default function WaitingRoom({
  match,
  you,
  offline,
}: {
  match: KnownMatch;
  you: Side;
  offline: boolean;
}): ReactElement {
  const t = useT();
  const [, navigate] = useLocation();
  const { run, busy, error } = useAction();
  const another = useStartMatch();
  const isPublic = match.settings.visibility === 'public';
  const reused = !isPublic && REUSED_STATE_KEY in (history.state ?? {});
  const url = toSiteUrl(getMatchPath(match.id));

  // Abort instead of resigning: if an opponent has just joined, it must not count as a loss.
  const abortMatch = (): Promise<unknown> => callApi('POST /matches/:id/abort', { params: { id: match.id } });

  async function playComputer(level: BotLevel): Promise<void> {
    // A public seat stays open, and its match opens by itself when somebody joins.
    if (isPublic) expectMatch(match.id);
    else await abortMatch();
    const { targetVp, reshuffle } = match.settings;
    navigate(getBotMatchPath(level, { side: you, targetVp, reshuffle }), { replace: true });
  }

  return (
    <Page title={t('waiting.title')} ownHeading>
      <div className="waiting">
        <div className="waiting__stage">
          <h1>{t('waiting.title')}</h1>
          <Seats match={match} freeLabel={t('waiting.freeSeat')} />
          <p className="waiting__status" role="status">
            <span className="spinner" />
            {t(offline ? 'match.offline' : `waiting.${match.settings.visibility}`)}
          </p>
        </div>
        <div className="stack">
          <StorageWarning />
          {isPublic && <OtherOffers />}
          <div className="panel stack">
            <ShareLink url={url} label={t('waiting.link')} message={t('share.invitation')} primary />
            {reused && (
              <p className="hint">
                {t('waiting.reused')}{' '}
                <button
                  className="link-button"
                  aria-disabled={another.busy}
                  onClick={() => another.start({})}
                >
                  {t('waiting.another')}
                </button>
              </p>
            )}
            <div className="waiting__scan">
              <QrCode text={url} label={t('waiting.qr')} />
              <p className="hint">
                {t(LOOPBACK.test(location.hostname) ? 'waiting.loopback' : 'waiting.scan')}
              </p>
            </div>
            <NotifySwitch />
          </div>
          <PlayComputer
            label={t(isPublic ? 'pairing.botMeanwhile' : 'waiting.playComputer')}
            busy={busy}
            onPlay={(level) => run(() => playComputer(level))}
          />
          <ErrorMessage text={error ?? another.error} />
          <PlayingAs />
          <button
            className="button button--quiet"
            onClick={() => run(() => abortMatch().then(() => navigate('/', { replace: true })))}
          >
            <Icon name="close" />
            {t('waiting.cancel')}
          </button>
        </div>
      </div>
    </Page>
  );
}
