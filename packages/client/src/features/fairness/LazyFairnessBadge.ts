import { lazy } from 'react';

/** Loaded on demand, because the audit imports the complete rules and the replay schema. */
export const LazyFairnessBadge = lazy(() => import('./FairnessBadge.tsx'));
