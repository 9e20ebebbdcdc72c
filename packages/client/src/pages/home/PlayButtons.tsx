import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { LazyCreateDialog, PlayComputer, useStartMatch } from '../../features/lobby/index.ts';
import { Icon } from '../../base/art/Icon.tsx';
import { ErrorMessage } from '../../base/design/ErrorMessage.tsx';
import { useT } from '../../base/i18n/useT.ts';
import { getBotMatchPath } from '../../features/device-matches/index.ts';
import { CallsButton } from '../../features/calls/index.ts';
import { QuickPairing } from '../../features/pairing/index.ts';
import { Optional } from '../../shell/layout/Optional.tsx';
import { PlayingAs } from '../../shell/session/PlayingAs.tsx';

/** Each large button starts a match with one click. */
export function PlayButtons(): ReactElement {
  const t = useT();
  const { invite, busy, error } = useStartMatch();
  const [, navigate] = useLocation();
  const [creating, setCreating] = useState(false);
  return (
    <>
      <button className="button button--large" aria-disabled={busy} onClick={() => invite()}>
        <Icon name="link" />
        {t('home.playFriend')}
      </button>
      <PlayComputer
        label={t('home.playComputer')}
        busy={busy}
        onPlay={(level) => navigate(getBotMatchPath(level))}
      />
      <QuickPairing />
      <div className="actions">
        <CallsButton />
        <button className="button" onClick={() => setCreating(true)}>
          <Icon name="settings" />
          {t('home.custom')}
        </button>
      </div>
      <ErrorMessage text={error} />
      <PlayingAs />
      {creating && (
        <Optional>
          <LazyCreateDialog onClose={() => setCreating(false)} />
        </Optional>
      )}
    </>
  );
}
