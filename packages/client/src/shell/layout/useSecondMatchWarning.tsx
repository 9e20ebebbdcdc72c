import { isLive, type ClockKind, type InboxMatch } from '@evr/protocol';
import { lazy, useState, type ReactNode } from 'react';
import { Optional } from './Optional.tsx';
import { isRunningLive } from '../inbox/entries.ts';
import { useInbox } from '../inbox/state.ts';

const SecondMatchDialog = lazy(() => import('../inbox/SecondMatchDialog.tsx'));

interface SecondMatchWarning {
  /** Calls `startMatch` at once, or after a confirmation if `clock` is live and the user has a running live match. */
  confirmStart: (clock: ClockKind, startMatch: () => void) => void;
  dialog: ReactNode;
}

export function useSecondMatchWarning(): SecondMatchWarning {
  const running = useInbox().matches.find(isRunningLive);
  const [pending, setPending] = useState<{ running: InboxMatch; startMatch: () => void } | null>(null);
  return {
    confirmStart: (clock, startMatch) =>
      running && isLive(clock) ? setPending({ running, startMatch }) : startMatch(),
    dialog: pending && (
      <Optional>
        <SecondMatchDialog
          match={pending.running}
          onConfirm={pending.startMatch}
          onClose={() => setPending(null)}
        />
      </Optional>
    ),
  };
}
