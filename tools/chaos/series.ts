import { randomFloat, assertDefined, type BySide } from '@evr/game';
import type { BestOf, Series, Session } from '@evr/protocol';
import { playMatch } from './match.ts';
import { auditSeries, findWinner, type ObservedResult } from './series-audit.ts';
import type { ChaosContext } from './context.ts';

/** Probability that a break ends by its timer. Otherwise both players signal readiness. */
const BREAK_TIMEOUT_PROBABILITY = 0.1;

interface SeriesStart {
  id: string;
  bestOf: BestOf;
  match: string;
  seats: BySide<Session>;
}

/** Plays a series from its first match and audits it. Returns its last match and its winner. */
export async function playSeries(context: ChaosContext, start: SeriesStart): Promise<ObservedResult> {
  const { api, history, random, stopSignal } = context;
  const { id, bestOf } = start;
  let { match, seats } = start;
  const path = `series/${id}`;
  const seen: ObservedResult[] = [];
  const hasAdvanced = ({ matches, status }: Series): boolean =>
    matches.length > seen.length || status === 'finished';
  for (;;) {
    seen.push({ match, winner: await playMatch(context, match, seats) });
    if (findWinner(seen, bestOf)) break;
    const timed = randomFloat(random) < BREAK_TIMEOUT_PROBABILITY;
    if (timed)
      await api.pollUntil<Series>(
        path,
        'The next match',
        (series) => stopSignal.aborted || hasAdvanced(series),
      );
    await Promise.all(Object.values(seats).map(({ token }) => api.post(`matches/${match}/rematch`, token)));
    const { matches } = await api.pollUntil(path, 'The next match', hasAdvanced);
    match = assertDefined(matches[seen.length], 'an undecided series to go on').id;
    seats = { empire: seats.rebels, rebels: seats.empire };
  }
  history.unexpectedErrors.push(...auditSeries(await api.get<Series>(path), seen));
  history.counts.series++;
  return { match, winner: findWinner(seen, bestOf) };
}
