import { useRef, useState } from 'react';
import { useT } from '../../base/i18n/useT.ts';
import { formatError } from '../../api/index.ts';

export interface Action {
  /** Runs `action` unless a previous one is pending, so that a double click has one effect. */
  run: (action: () => Promise<unknown>) => void;
  busy: boolean;
  /** The translated error of the last action, or null. */
  error: string | null;
}

export function useAction(): Action {
  const t = useT();
  const isRunning = useRef(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ cause: unknown } | null>(null);

  function run(action: () => Promise<unknown>): void {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    setFailure(null);
    action()
      .catch((cause: unknown) => setFailure({ cause }))
      .finally(() => {
        isRunning.current = false;
        setBusy(false);
      });
  }

  return { run, busy, error: failure && formatError(t, failure.cause) };
}
