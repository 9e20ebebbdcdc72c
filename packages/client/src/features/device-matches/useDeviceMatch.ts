import { useMemo } from 'react';
import { useStore } from '../../base/browser/store.ts';
import { useProgress } from '../progress/index.ts';
import { finishedMatches } from './finished-matches.ts';
import type { DecodeFailure } from './serialization.ts';
import type { LocalMatch } from './match.ts';
import { unpackMatch } from './packed-match.ts';
import { savedMatches } from './saved-matches.ts';
import { KEY_PREFIX } from './storage.ts';

/** Returns the running or finished device match `id`, or the reason that it is unavailable. */
export function useDeviceMatch(id: string): LocalMatch | DecodeFailure | 'loading' | 'missing' {
  const { matches, unreadable } = useStore(savedMatches);
  const finished = useProgress(finishedMatches);
  const saved = matches.get(id);
  const packed = saved ? undefined : finished?.find((entry) => entry.id === id)?.data;
  const unpacked = useMemo(() => packed && (unpackMatch(packed) ?? 'newer'), [packed]);
  return saved ?? unpacked ?? unreadable.get(KEY_PREFIX + id) ?? (finished ? 'missing' : 'loading');
}
