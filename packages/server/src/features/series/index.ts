import { type Series } from '@evr/protocol';
import { defineMatchSubscription } from '../../match/events.ts';
import * as MatchRepository from '../../match/repository/index.ts';
import { requireSeat } from '../../match/match-service.ts';
import { serializeMatch } from '../../match/serialize.ts';
import { defineJobHandler } from '../../platform/jobs/job.ts';
import { defineRoute } from '../../platform/route.ts';
import type { Database } from '../../platform/storage/storage.ts';
import type { UserDataHooks } from '../../platform/users/user-data.ts';
import type { Feature, Services } from '../feature.ts';
import {
  beginBreak,
  END_RUNNING_MATCH_JOB,
  endRunningMatch,
  END_BREAK_JOB,
  endBreak,
  requestSeriesRematch,
  stopSeries,
  type Dependencies,
} from './transitions.ts';
import { hasSeriesOrigin, serializeSeries, readSeries } from './state.ts';
import type { ExportPages } from '../../platform/users/export-pages.ts';

export { getNoShowTimeoutMs, startBestOf, startSeries } from './start.ts';
export { findSeriesId, getMatchSeries, hasSeriesOrigin, readSeries } from './state.ts';
export { requestSeriesRematch, SERIES_CHANGED_JOB, setReady, stopSeries } from './transitions.ts';

async function* exportSeriesMatches(db: Database, userId: string): ExportPages {
  for await (const matchIds of MatchRepository.readMatchIdPages(db, userId))
    yield await db
      .selectFrom('series_matches')
      .innerJoin('series', 'series.id', 'series_id')
      .select(['series_id as series', 'best_of as bestOf', 'number', 'match_id as match'])
      .where('match_id', 'in', matchIds)
      .orderBy('series_id')
      .orderBy('number')
      .execute();
}

const userData: UserDataHooks = {
  export: (db, id) => ({ seriesMatches: exportSeriesMatches(db, id) }),
  // The players are derived from the matches, so `forfeited_by` follows the guest's seats.
  merge: (transaction, { guestId, accountId, leftMatchIds }) =>
    transaction
      .updateTable('series')
      .set({ forfeited_by: accountId })
      .where('forfeited_by', '=', guestId)
      .$if(leftMatchIds.length > 0, (query) =>
        query.where(
          'id',
          'not in',
          transaction.selectFrom('series_matches').select('series_id').where('match_id', 'in', leftMatchIds),
        ),
      )
      .execute(),
};

/** Best of 3 or 5 between the same two players. */
export function createSeriesFeature(services: Dependencies & Services<'heartbeat'>): Feature {
  const getSerializedSeries = async (id: string): Promise<Series> =>
    serializeSeries(await readSeries(services, id), services.jobs.now());
  return {
    name: 'series',
    routes: [
      defineRoute('GET /series/:id', ({ params }) => getSerializedSeries(params.id)),
      defineRoute('POST /series/:id/rematch', async ({ params: { id }, user }) => {
        const last = await requestSeriesRematch(services, id, user);
        return serializeMatch(last, requireSeat(last, user), services.heartbeat.now());
      }),
      defineRoute('POST /series/:id/resign', async ({ params: { id }, user }) => {
        requireSeat((await readSeries(services, id)).last, user);
        await stopSeries(services, id, user.id);
        return getSerializedSeries(id);
      }),
    ],
    matchJobs: [
      defineMatchSubscription('matchEnded', {
        name: 'series.beginBreak',
        filter: hasSeriesOrigin,
        handle: (record) => beginBreak(services, record),
      }),
    ],
    jobs: [
      defineJobHandler(END_BREAK_JOB, ({ series, after }) => endBreak(services, series, after)),
      defineJobHandler(END_RUNNING_MATCH_JOB, (id) => endRunningMatch(services, id)),
    ],
    userData,
  };
}
