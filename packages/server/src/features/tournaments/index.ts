import { idSchema } from '@evr/protocol';
import { defineMatchSubscription } from '../../match/events.ts';
import type { MatchRecord } from '../../match/record.ts';
import { defineJobHandler } from '../../platform/jobs/job.ts';
import { runInTransaction } from '../../platform/storage/transaction.ts';
import type { Feature } from '../feature.ts';
import { DELIVERY_JOB_OPTIONS } from '../notifications/index.ts';
import { findSeriesId, readSeries, SERIES_CHANGED_JOB } from '../series/index.ts';
import { POST_ANNOUNCEMENT_JOB } from './announcements.ts';
import type { MatchDependencies } from './dependencies.ts';
import { TRANSFER_ENTRY_JOB, transferEntry } from './entry-transfer.ts';
import { TournamentFeeds, type Dependencies as FeedDependencies } from './feed.ts';
import { listInboxItems } from './inbox.ts';
import { deleteExpiredNotices, listNoticeItems } from './notices.ts';
import { listOrganiserItems } from './organiser-inbox.ts';
import { ADVANCE_JOB, findTournament, isOver } from './repository.ts';
import { CANCEL_CONTEST_JOB, cancelContest, settleTableByContest } from './results.ts';
import { createReadRoutes, createWriteRoutes } from './routes.ts';
import { TournamentScheduler } from './scheduler.ts';
import { listSeasonTournaments } from './seasons.ts';
import type { Dependencies as TakedownDependencies } from './takedown.ts';
import { createTournamentUserData, WITHDRAW_USER_JOB, withdrawUser } from './user-data.ts';
import { TournamentViews, type Dependencies as ViewDependencies } from './views.ts';
import { postNextAnnouncement, type Dependencies as WebhookDependencies } from './webhook.ts';

export { getTournament } from './repository.ts';
export { serializeSeason } from './seasons.ts';
export { serializeTournament } from './serialize.ts';

type Dependencies = MatchDependencies &
  ViewDependencies &
  FeedDependencies &
  WebhookDependencies &
  TakedownDependencies;

const isTournamentMatch = ({ origin }: MatchRecord): boolean => origin.type === 'tournament';

/** Swiss, round robin and knockout tournaments. */
export function createTournamentsFeature(services: Dependencies): Feature {
  const scheduler = new TournamentScheduler(services);
  const views = new TournamentViews(services);
  const feeds = new TournamentFeeds(services, views);

  async function settleMatchTable(record: MatchRecord): Promise<void> {
    const series_id = await findSeriesId(services.storage.db, record);
    await settleTableByContest(
      services,
      record.origin.id ?? '',
      series_id ? { series_id } : { match_id: record.id },
    );
  }

  return {
    name: 'tournaments',
    routes: [...createReadRoutes(services, views), ...createWriteRoutes(services, views, scheduler)],
    messages: feeds.createMessages(),
    matchJobs: [
      defineMatchSubscription('matchEnded', {
        name: 'tournament.result',
        filter: isTournamentMatch,
        handle: settleMatchTable,
      }),
    ],
    jobs: [
      defineJobHandler(ADVANCE_JOB, (id) => scheduler.advanceTournament(id)),
      defineJobHandler(
        POST_ANNOUNCEMENT_JOB,
        (id, attempt) => postNextAnnouncement(services, id, attempt),
        DELIVERY_JOB_OPTIONS,
      ),
      defineJobHandler(CANCEL_CONTEST_JOB, (contest) => cancelContest(services, contest)),
      defineJobHandler(TRANSFER_ENTRY_JOB, (transfer) =>
        runInTransaction(services.storage.db, (transaction) =>
          transferEntry(services, transaction, transfer),
        ),
      ),
      defineJobHandler(WITHDRAW_USER_JOB, (userId) => withdrawUser(services, userId)),
      defineJobHandler(SERIES_CHANGED_JOB, ({ series, tournament }) =>
        settleTableByContest(services, tournament, { series_id: series }),
      ),
    ],
    inbox: async ({ id, kind }) => ({
      items: [
        ...(await listInboxItems(services.storage.db, id)),
        ...(await listNoticeItems(services.storage.db, id)),
        ...(kind === 'account' ? await listOrganiserItems(services.storage.db, id) : []),
      ],
    }),
    periodicTasks: [
      [1, () => scheduler.enqueueDueTournaments()],
      [1, () => feeds.refreshSubscribedFeeds()],
      [3_600, () => deleteExpiredNotices(services.storage.db)],
    ],
    subscriptions: {
      user() {
        views.invalidateNames();
        feeds.invalidateNames();
      },
    },
    userData: createTournamentUserData(services),
    // A tournament's ID, as in its QR code, admits a visitor to its page, season, series and matches.
    invitationScope: {
      async acceptsInvite(id) {
        const row = idSchema.safeParse(id).success && (await findTournament(services.storage.db, id));
        return Boolean(row && !isOver(row));
      },
      async listEventIds(collection, id) {
        if (collection === 'tournaments') return [id];
        if (collection === 'seasons')
          return (await listSeasonTournaments(services.storage.db, id)).map((row) => row.id);
        const record =
          collection === 'series' ? (await readSeries(services, id)).last : await services.matches.read(id);
        return isTournamentMatch(record) ? [record.origin.id ?? ''] : [];
      },
    },
  };
}
