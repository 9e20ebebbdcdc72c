import { getOpponent } from '@evr/game';
import { canAbort, isCorrespondence, isLive, type ChatLine } from '@evr/protocol';
import { lazy, useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { LazyPeopleDialog } from '../../../features/moderation/index.ts';
import { getMatchPath, toSiteUrl } from '../../../base/browser/urls.ts';
import { Icon, type IconName } from '../../../base/art/Icon.tsx';
import { Dialog } from '../../../base/design/Dialog.tsx';
import { getSeriesPath, useMatchSeries } from '../../../features/series/index.ts';
import { inboxOpenStore } from '../../../shell/inbox/state.ts';
import { useWaitingCount } from '../../../shell/inbox/useEntries.ts';
import { LanguageSwitch } from '../../../shell/layout/LanguageSwitch.tsx';
import { ReloadButton } from '../../../base/design/ReloadButton.tsx';
import { Optional } from '../../../shell/layout/Optional.tsx';
import { useT } from '../../../base/i18n/useT.ts';
import { formatSettings } from '../../../features/lobby/index.ts';
import { ContinueButton } from '../../../features/devices/index.ts';
import { NoteButton } from '../../../features/notes/index.ts';
import { VacationButton } from '../../../features/vacations/index.ts';
import { NotificationsButton } from '../../../features/notifications/index.ts';
import { type KnownMatch } from '../network/match-state.ts';
import { QuitDialog } from './QuitDialog.tsx';
import { ReferenceDialog } from '../../../features/learn/index.ts';
import { OrdersButton } from '../../../features/orders/index.ts';

const ShareLink = lazy(() =>
  import('../../../base/design/ShareLink.tsx').then((module) => ({ default: module.ShareLink })),
);

type MenuDialog = 'menu' | 'rules' | 'cards' | 'share' | 'people' | 'resign' | 'abort';

interface MatchMenuProps {
  match: KnownMatch;
  lines: readonly ChatLine[];
  spectators: number;
}

/** The match menu's button and dialogs. */
export function MatchMenu({ match, lines, spectators }: MatchMenuProps): ReactElement {
  const t = useT();
  const [dialog, setDialog] = useState<MenuDialog | null>(null);
  const close = (): void => setDialog(null);
  const { id, you, status, settings, score } = match;
  const waiting = useWaitingCount();
  const series = useMatchSeries(match);
  const playing = you !== null && status === 'running';

  const renderItem = (to: Exclude<MenuDialog, 'menu'>, icon: IconName): ReactNode => (
    <button className="button button--quiet" onClick={() => setDialog(to)}>
      <Icon name={icon} />
      {t(`menu.${to}`)}
    </button>
  );

  function openInbox(): void {
    close();
    inboxOpenStore.set(true);
  }

  const facts = [
    ...formatSettings(t, settings),
    t('match.spectators', { count: spectators }),
    ...(score.empire + score.rebels > 0 ? [t('menu.score', score)] : []),
  ];

  return (
    <>
      <button
        className="button button--quiet button--icon inbox-button"
        aria-label={t('menu.title')}
        onClick={() => setDialog('menu')}
      >
        <Icon name="menu" />
        {waiting > 0 && <span className="inbox-count" data-count={waiting} />}
      </button>
      {dialog === 'menu' && (
        <Dialog title={t('menu.title')} onClose={close}>
          <p className="hint">{facts.join(' · ')}</p>
          <div className="menu">
            {series && (
              <Link href={getSeriesPath(series.id)} className="button button--quiet">
                <Icon name="trophy" />
                {t('menu.series')}
              </Link>
            )}
            {!you && (
              <Link href={`${getMatchPath(id)}/broadcast`} className="button button--quiet">
                <Icon name="screen" />
                {t('menu.broadcast')}
              </Link>
            )}
            {renderItem('rules', 'book')}
            {renderItem('cards', 'cards')}
            {renderItem('share', 'eye')}
            {renderItem('people', 'shield')}
            <button className="button button--quiet" onClick={openInbox}>
              <Icon name="bell" />
              {t('inbox.open', { count: waiting })}
            </button>
            {playing && !isLive(settings.clock) && <OrdersButton match={match} />}
            {you && <NoteButton matchId={id} />}
            {playing && isCorrespondence(settings.clock) && <VacationButton />}
            {playing && <NotificationsButton />}
            {playing && match.seats[you]?.kind === 'guest' && <ContinueButton />}
            <LanguageSwitch />
            <Link href="/" className="button button--quiet">
              <Icon name="home" />
              {t('app.toHome')}
            </Link>
            {playing &&
              (canAbort(match, match.view) ? renderItem('abort', 'ban') : renderItem('resign', 'flag'))}
          </div>
        </Dialog>
      )}
      {(dialog === 'rules' || dialog === 'cards') && <ReferenceDialog book={dialog} onClose={close} />}
      {dialog === 'people' && (
        <Optional
          failed={
            <Dialog title={t('menu.people')} onClose={close}>
              <ReloadButton />
            </Dialog>
          }
        >
          <LazyPeopleDialog match={match} lines={lines} onClose={close} />
        </Optional>
      )}
      {dialog === 'share' && (
        <Dialog title={t('menu.share')} onClose={close}>
          <Optional failed={<ReloadButton />}>
            <ShareLink
              url={toSiteUrl(getMatchPath(id))}
              label={t('share.watchLink')}
              message={t('share.watch')}
              primary
            />
          </Optional>
        </Dialog>
      )}
      {(dialog === 'resign' || dialog === 'abort') && playing && (
        <QuitDialog
          matchId={id}
          command={dialog}
          decidesSeries={series && score[getOpponent(you)] + 1 > series.bestOf / 2}
          restored={match.restored}
          onClose={close}
        />
      )}
    </>
  );
}
