/** The split point for `SeatPortrait`. A dynamic import of the feature's index would bundle all of its exports. */
export { PlayerPortrait } from '../../../features/campaign/index.ts';
