import { getOpponent } from '@evr/game';
import { isCorrespondence } from '@evr/protocol';
import { useMemo, useState, type ReactNode } from 'react';
import { useT } from '../../../base/i18n/useT.ts';
import { getSeatName } from '../../../shell/players/seat-name.ts';
import type { KnownMatch, TimedPresence } from '../network/match-state.ts';
import { DismissibleNotice } from './DismissibleNotice.tsx';

/** In a correspondence match, returns a notice that the opponent is present too or that a player is on vacation. */
export function useSlowMatchNotice(match: KnownMatch, presence: TimedPresence | null): ReactNode {
  const t = useT();
  const [dismissedKinds, setDismissedKinds] = useState<readonly string[]>([]);
  const { you, status, settings, clock, seats } = match;
  const clockReadAt = useMemo(() => clock && Date.now(), [clock]);
  if (!you || status !== 'running' || !isCorrespondence(settings.clock) || !clockReadAt) return undefined;

  const opponent = getOpponent(you);
  const name = getSeatName(t, seats[opponent]);
  const { [you]: ownPauseMs, [opponent]: opponentPauseMs } = clock?.pausedFor ?? {};
  const texts = {
    present:
      seats[opponent]?.kind !== 'bot' && presence?.connected[opponent] && t('match.bothPresent', { name }),
    opponentVacation:
      opponentPauseMs && t('match.theirVacation', { name, until: new Date(clockReadAt + opponentPauseMs) }),
    ownVacation: ownPauseMs && t('match.yourVacation', { until: new Date(clockReadAt + ownPauseMs) }),
  };
  for (const [kind, text] of Object.entries(texts))
    if (text && !dismissedKinds.includes(kind))
      return <DismissibleNotice text={text} onDismiss={() => setDismissedKinds([...dismissedKinds, kind])} />;
  return undefined;
}
