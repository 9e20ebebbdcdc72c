import { getOpponent, mapSides, type Side } from '@evr/game';
import { useMemo, type ReactElement } from 'react';
import { Link, Redirect } from 'wouter';
import { useUser } from '../../api/index.ts';
import { Status } from '../../base/design/Status.tsx';
import { useT } from '../../base/i18n/useT.ts';
import {
  encodeShareCode,
  getBotName,
  getDeviceMatchPath,
  toReplay,
  useDeviceMatch,
  type DecodeFailure,
  type LocalMatch,
} from '../../features/device-matches/index.ts';
import { Page } from '../../shell/layout/Page.tsx';
import { ReplayViewer } from './ReplayViewer.tsx';

export function MissingReplay({ reason }: { reason: DecodeFailure | 'missing' | 'link' }): ReactElement {
  const t = useT();
  const history = (
    <Link className="button" href="/history">
      {t('history.title')}
    </Link>
  );
  return (
    <Page title={t('replay.title')} narrow>
      <Status kind="error" title={t(`local.problem.${reason}`)} action={history}>
        {t(`local.problem.${reason}.text`)}
      </Status>
    </Page>
  );
}

/** The replay of a device match. `own` is true if the current user played it. */
export function DeviceReplay({ match, own }: { match: LocalMatch; own?: boolean }): ReactElement {
  const t = useT();
  const userName = useUser()?.name;
  const playedSide = own && match.bot ? getOpponent(match.bot.side) : undefined;
  const viewerProps = useMemo(() => {
    const { bot } = match;
    // These names are written to a downloaded file, which other people open.
    const getPlayerName = (side: Side): string =>
      side === bot?.side ? getBotName(t, bot) : (side === playedSide && userName) || t(`side.${side}`);
    const replay = toReplay(
      match,
      mapSides((side) => ({ name: getPlayerName(side) })),
    );
    return replay && { replay, shareCode: encodeShareCode(match) };
  }, [match, playedSide, userName, t]);
  return viewerProps ? (
    <ReplayViewer {...viewerProps} playedSide={playedSide} />
  ) : (
    <Redirect to={getDeviceMatchPath(match.id)} replace />
  );
}

export function StoredReplay({ id }: { id: string }): ReactElement | null {
  const match = useDeviceMatch(id);
  if (match === 'loading') return null;
  return typeof match === 'string' ? <MissingReplay reason={match} /> : <DeviceReplay match={match} own />;
}
