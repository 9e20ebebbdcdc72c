import type { LobbyRow } from '@evr/protocol';
import type { Translate } from '../../base/i18n/useT.ts';

/** Returns one short label per setting. The default `reshuffle` is omitted. */
export function formatSettings(
  t: Translate,
  { rated, clock, targetVp, reshuffle }: LobbyRow['settings'],
): string[] {
  return [
    ...(rated ? [t('lobby.rated')] : []),
    t(`lobby.clockTag.${clock}`),
    t('lobby.targetTag', { points: targetVp }),
    ...(reshuffle === 'everyRound' ? [t('lobby.reshuffleTag')] : []),
  ];
}
