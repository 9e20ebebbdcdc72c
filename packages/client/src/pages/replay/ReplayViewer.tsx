import { mapSides, RULES_VERSION, type Side } from '@evr/game';
import { lazy, useEffect, useMemo, useState, type ReactElement } from 'react';
import { useLocation, useSearch } from 'wouter';
import { toSiteUrl } from '../../base/browser/urls.ts';
import { useT } from '../../base/i18n/useT.ts';
import { useReview } from '../../features/coach/index.ts';
import { REPLAY_ID_PREFIX } from '../../features/device-matches/index.ts';
import { auditDeviceReplay, auditReplay, loadWitness } from '../../features/fairness/index.ts';
import { recordReview } from '../../features/insights/index.ts';
import type { ViewedReplay } from '../../features/replay-file/index.ts';
import { Optional } from '../../shell/layout/Optional.tsx';
import { useTitle } from '../../shell/layout/useTitle.ts';
import { getProfilePath } from '../../shell/players/paths.ts';
import { getNamesakeSuffix, getSeatName } from '../../shell/players/seat-name.ts';
import { useUser } from '../../api/index.ts';
import { parseReplayLocation, toSide } from './query-string.ts';
import { findOwnSide } from './own-side.ts';
import { ReplayScreen } from './ReplayScreen.tsx';
import { findCostliestSteps } from './retry/mistakes.ts';
import { useRetryProgress } from './retry/useRetryProgress.ts';

// Loaded lazily, because it imports the bots' model.
const RetrySession = lazy(() => import('./retry/RetrySession.tsx'));

interface ReplayViewerProps {
  replay: ViewedReplay;
  /** Set if the replay came from this server. */
  matchId?: string;
  /** The side that the current user played, if known. */
  playedSide?: Side;
  /** Set for a device match: the URL fragment that encodes it. */
  shareCode?: string;
}

/** Audits and reviews `replay`, and renders either the replay or the retry session for its mistakes. */
export function ReplayViewer({ replay, matchId, playedSide, shareCode }: ReplayViewerProps): ReactElement {
  const t = useT();
  const [path] = useLocation();
  const search = useSearch();
  const [witness] = useState(() => loadWitness(matchId ?? replay.id));
  const fromDevice = !matchId && replay.id.startsWith(REPLAY_ID_PREFIX);
  const audit = useMemo(
    () => (fromDevice ? auditDeviceReplay(replay) : auditReplay(replay, witness)),
    [replay, witness, fromDevice],
  );
  const [initial] = useState(() => parseReplayLocation(search, replay.steps.length, 'open'));
  const user = useUser();
  const ownSide = playedSide ?? findOwnSide(replay, witness) ?? toSide(initial.viewer);
  // The coach and "play on" implement only `RULES_VERSION`, so the match must verify under it.
  const playable = !['failed', 'altered'].includes(audit.level) && replay.rulesVersion === RULES_VERSION;
  const [coach, setCoach] = useState(initial.coach);
  const review = useReview(replay, coach && playable);
  const [retrying, setRetrying] = useRetryProgress(replay.id);

  const players = mapSides((side) => {
    if (fromDevice && side === playedSide) return { name: t('local.you') };
    const seat = replay.seats[side];
    // A file may come from another site, where the same name belongs to a different user.
    const profile = matchId && seat?.kind === 'account' ? toSiteUrl(getProfilePath(seat.name)) : undefined;
    // A device match's seats already have display names, including campaign opponents.
    const name = fromDevice && seat ? seat.name : getSeatName(t, seat && { id: null, ...seat });
    return { name: name + getNamesakeSuffix(t, replay.seats, side), profile };
  });
  const title = t('replay.heading', { empire: players.empire.name, rebels: players.rebels.name });
  useTitle(title);

  // Reviews at `/replay` are not recorded: a file's id is untrusted, and a shared match is another player's.
  const shouldRecordReview =
    ownSide !== undefined && (user !== null || fromDevice) && path !== '/replay' && review.status === 'done';
  useEffect(() => {
    if (shouldRecordReview) void recordReview(replay.id, review.findings);
  }, [shouldRecordReview, replay.id, review.findings]);

  const screen = (
    <ReplayScreen
      {...{ replay, title, players, audit, ownSide, playable, review, coach, shareCode }}
      hasPublicUrl={matchId !== undefined}
      onCoach={() => setCoach(true)}
      onRetry={(side) => setRetrying({ side, steps: findCostliestSteps(review.findings, side), found: [] })}
    />
  );
  if (!retrying || !playable) return screen;
  return (
    <Optional failed={screen}>
      <RetrySession
        replay={replay}
        {...retrying}
        onNext={(right) => setRetrying({ ...retrying, found: [...retrying.found, right] })}
        players={players}
        onClose={() => setRetrying(null)}
      />
    </Optional>
  );
}
