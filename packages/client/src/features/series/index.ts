export { BestOfPicker } from './BestOfPicker.tsx';
export { getSeriesPath } from './paths.ts';
export { SeriesBreak } from './SeriesBreak.tsx';
export { SeriesScore } from './SeriesScore.tsx';
export { SeriesWins } from './SeriesWins.tsx';
export { useMatchSeries, usePreviousMatchIds } from './useMatchSeries.ts';
export { useSeries } from './useSeries.ts';
