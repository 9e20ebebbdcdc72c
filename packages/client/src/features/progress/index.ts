export { eraseProgress, flushProgress } from './current-store.ts';
export { getCurrentOwner, getOwner, GUEST_OWNER } from './owner.ts';
export { defineProgressKind, useProgress, useProgressUnsaved, type ProgressEntry } from './progress-kind.ts';
export { SyncNotice } from './SyncNotice.tsx';
export { useProgressSync } from './useProgressSync.ts';
