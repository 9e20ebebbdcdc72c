/** Waits measured in moves instead of seconds, so that each fault occurs under load on a slow machine too. */
import { setTimeout as sleep } from 'node:timers/promises';
import { StallError, type ClientHistory } from './client-history.ts';

/** No progress for this long on a healthy site counts as a stall. */
const STALL_TIMEOUT_MS = 60_000;

/** Waits until `countRemaining` returns 0. Returns false if `getProgress` is unchanged for `STALL_TIMEOUT_MS`. */
export async function waitForDrain(
  countRemaining: () => Promise<number> | number,
  getProgress?: () => number,
): Promise<boolean> {
  let [last, since] = [NaN, 0];
  for (let count; (count = await countRemaining()) > 0; await sleep(100)) {
    const now = getProgress?.() ?? count;
    if (now !== last) [last, since] = [now, performance.now()];
    if (performance.now() - since > STALL_TIMEOUT_MS) return false;
  }
  return true;
}

export async function waitForMoveCount({ counts }: ClientHistory, moves: number): Promise<void> {
  if (!(await waitForDrain(() => moves - counts.moves))) throw new StallError('All play stopped.');
}

/** Waits for progress in every running match. Otherwise the next kill would mask a stall by forcing reconnection. */
export async function waitForMoveInEveryMatch({ matches }: ClientHistory): Promise<void> {
  let waiting = [...matches].map(([id, match]) => ({ id, match, moves: match.acknowledged.size }));
  const countRemaining = (): number =>
    (waiting = waiting.filter(({ match, moves }) => !match.ended && match.acknowledged.size === moves))
      .length;
  if (!(await waitForDrain(countRemaining)))
    throw new StallError(`Play stopped in ${waiting.map(({ id }) => id).join(', ')}.`);
}
