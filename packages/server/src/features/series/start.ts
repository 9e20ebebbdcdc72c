import { isCorrespondence, TIME_CONTROLS, type BestOf, type ClockKind } from '@evr/protocol';
import type { MatchFactory, StartRequest } from '../../match/match-factory.ts';
import type { MatchRecord } from '../../match/record.ts';
import { generateId } from '../../platform/ids.ts';
import type { Database } from '../../platform/storage/storage.ts';

const MINUTE_MS = 60_000;

/** Time allowed for picking characters in a match that starts automatically. */
export function getNoShowTimeoutMs(clock: ClockKind): number {
  const { initialMs } = TIME_CONTROLS[clock];
  if (isCorrespondence(clock)) return initialMs;
  return clock === 'none' ? 10 * MINUTE_MS : Math.min(4 * MINUTE_MS, initialMs - MINUTE_MS);
}

/**
 * Creates a series and starts its first match. The match's origin is the tournament if there is one, and otherwise
 * the series.
 */
export async function startSeries(
  matchFactory: MatchFactory,
  transaction: Database,
  request: StartRequest,
  bestOf: BestOf,
): Promise<{ id: string; first: MatchRecord }> {
  const id = generateId();
  const inTournament = request.origin.type === 'tournament';
  const first = await matchFactory.startMatch(transaction, {
    ...request,
    origin: inTournament ? request.origin : { type: 'series', id },
    policy: { ...request.policy, rematch: false },
  });
  await transaction
    .insertInto('series')
    .values({ id, best_of: bestOf, tournament_id: inTournament ? request.origin.id : null })
    .execute();
  await transaction
    .insertInto('series_matches')
    .values({ match_id: first.id, series_id: id, number: 1 })
    .execute();
  return { id, first };
}

/** Starts a single match, or the first of a series. */
export const startBestOf = async (
  matchFactory: MatchFactory,
  transaction: Database,
  request: StartRequest,
  bestOf: BestOf,
): Promise<MatchRecord> =>
  bestOf === 1
    ? matchFactory.startMatch(transaction, request)
    : (await startSeries(matchFactory, transaction, request, bestOf)).first;
