import type { Topic } from '../../features/puzzles/index.ts';

/** `topic` is kept in the query string, so that the next puzzle has the same topic. */
export const getPuzzlePath = (id: number | 'next', topic?: Topic): string =>
  `/puzzles/${id}${topic ? `?topic=${topic}` : ''}`;
