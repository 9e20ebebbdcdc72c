import { countRoundRobinRounds } from '@evr/protocol';
import type { Competition, Draw } from './competition.ts';

/**
 * The circle method: one position is fixed and the others rotate. With an odd player count the fixed position is
 * empty, and its opponent has the bye. Each player's side counts differ by at most one.
 */
export function drawRoundRobin({ entrants, round }: Competition): Draw {
  const ids = entrants.map(({ id }) => id);
  const rotating = countRoundRobinRounds(ids.length);
  const getPlayerAt = (offset: number): string[] => {
    const index = (round + offset + rotating) % rotating;
    return ids.slice(index, index + 1);
  };
  const tables: Draw = [];
  for (let step = 1; step < rotating / 2; step++)
    tables.push(
      step % 2 === 0
        ? [...getPlayerAt(step), ...getPlayerAt(-step)]
        : [...getPlayerAt(-step), ...getPlayerAt(step)],
    );
  const fixed = ids.slice(rotating);
  return [...tables, round % 2 === 0 ? [...getPlayerAt(0), ...fixed] : [...fixed, ...getPlayerAt(0)]];
}
