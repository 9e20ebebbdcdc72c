import type { Services } from '../feature.ts';

/** The services for changing a tournament. */
export type ChangeDependencies = Services<'storage' | 'heartbeat' | 'jobs' | 'bus' | 'limits'>;

/** The services for starting and ending its matches too. */
export type MatchDependencies = ChangeDependencies & Services<'matches' | 'matchFactory'>;
