export { fetchReplay, useServerReplay, type LoadFailure, type LoadResult } from './fetch-replay.ts';
export { formatLoadFailure } from './format-failure.ts';
export { loadOpenedReplay, saveOpenedReplay } from './opened-replay.ts';
export type { ViewedReplay } from './viewed-replay.ts';
