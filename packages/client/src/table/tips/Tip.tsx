import type { Side, View } from '@evr/game';
import { useEffect, useState, type ReactNode } from 'react';
import { Icon } from '../../base/art/Icon.tsx';
import { readPreference, writePreference } from '../../base/browser/preferences.ts';
import { useT } from '../../base/i18n/useT.ts';
import { useTipsEnabled } from '../playback/settings.ts';
import { findTip, type TipId } from './tips.ts';

const readSeenIds = (): string[] => readPreference('seenTips', '').split(',').filter(Boolean);

interface TipProps {
  view: View;
  side: Side;
  /** The key of the open question, or null while the player waits. */
  questionKey: string | null;
}

/**
 * Shows each tip once per device, in a row of its own. A tip appears with a question and stays until the next one, so
 * the table never shifts while the player is choosing.
 */
export function Tip({ view, side, questionKey }: TipProps): ReactNode {
  const t = useT();
  const [isEnabled, setEnabled] = useTipsEnabled();
  const [shown, setShown] = useState<{ questionKey?: string; id?: TipId }>({});
  if (questionKey && questionKey !== shown.questionKey)
    setShown({ questionKey, id: isEnabled ? findTip(view, side, readSeenIds()) : undefined });

  const { id } = shown;
  useEffect(() => {
    if (id) writePreference('seenTips', [...new Set([...readSeenIds(), id])].join());
  }, [id]);

  const dismissTip = (): void => setShown({ questionKey: shown.questionKey });
  function enableShortcuts(): void {
    for (const key of ['forcedMoves', 'quickPlay', 'autoContinue']) writePreference(key, true);
    dismissTip();
  }

  if (!id || !isEnabled) return null;
  return (
    <div className="table-tip" data-hint="tip" data-tip={id}>
      <p role="note">
        {t(`tip.${id}`, { objective: view.event?.objective, hasBalance: view.balance === side })}
      </p>
      <button
        className="button button--quiet"
        onClick={id === 'shortcuts' ? enableShortcuts : () => setEnabled(false)}
      >
        {t(id === 'shortcuts' ? 'tip.enableShortcuts' : 'tip.disable')}
      </button>
      <button
        className="button button--quiet button--icon"
        aria-label={t('tip.dismiss')}
        onClick={dismissTip}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
