import type { GameEvent } from '@evr/game';
import type { ReactNode } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import { describeEvent } from '../../table/text/describe.ts';

/** Shows the last round's result, from its `roundDecided` event until the next `clashStarted`. */
export function RoundVerdict({ events }: { events: readonly GameEvent[] }): ReactNode {
  const t = useT();
  const last = events.findLast(({ type }) => type === 'roundDecided' || type === 'clashStarted');
  if (last?.type !== 'roundDecided') return null;
  const round = events.filter(({ type }) => type === 'roundDecided').length;
  return (
    <p className="replay-verdict" data-side={last.result.winner ?? undefined}>
      <b>{t('replay.verdict', { round })}</b> {describeEvent(t, last)}
    </p>
  );
}
