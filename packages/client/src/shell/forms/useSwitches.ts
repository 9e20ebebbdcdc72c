import { useRef, useState } from 'react';
import { formatError } from '../../api/index.ts';
import { useT } from '../../base/i18n/useT.ts';

interface Switches<Name extends string> {
  /** The values that the user has set, which override the stored ones. */
  changes: Partial<Record<Name, boolean>>;
  setSwitch: (name: Name, value: boolean) => void;
  error: string | null;
}

/** Switches that update optimistically. Calls to `save` are serialized, and a failed one reverts its switch. */
export function useSwitches<Name extends string>(
  save: (change: Partial<Record<Name, boolean>>) => Promise<unknown>,
): Switches<Name> {
  const t = useT();
  const [changes, setChanges] = useState<Partial<Record<Name, boolean>>>({});
  const [error, setError] = useState<string | null>(null);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  function setSwitch(name: Name, value: boolean): void {
    const change = { [name]: value } as Partial<Record<Name, boolean>>;
    setChanges((before) => ({ ...before, ...change }));
    setError(null);
    queue.current = queue.current
      .then(() => save(change))
      .catch((cause: unknown) => {
        setChanges((before) => ({ ...before, [name]: undefined }));
        setError(formatError(t, cause));
      });
  }
  return { changes, setSwitch, error };
}
