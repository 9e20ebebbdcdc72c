import { SIDES, type Side } from '@evr/game';
import { isCorrespondence, type Inbox } from '@evr/protocol';
import { defineMatchSubscription } from '../../match/events.ts';
import type { MatchRecord } from '../../match/record.ts';
import * as MatchRepository from '../../match/repository/index.ts';
import { defineRoute } from '../../platform/route.ts';
import type { Database } from '../../platform/storage/storage.ts';
import { transferRows } from '../../platform/users/transfer-rows.ts';
import type { UserDataHooks } from '../../platform/users/user-data.ts';
import type { Feature, Services } from '../feature.ts';
import { addCursor, InboxPolls } from './inbox-polls.ts';
import { InboxService } from './inbox-service.ts';
import { deleteExpiredReadMarks, isResultKnown, recordFinishedMatch } from './read-marks.ts';
import { erasePage } from '../../platform/users/erase-page.ts';

type Dependencies = Services<
  'storage' | 'heartbeat' | 'bus' | 'signedIn' | 'reporter' | 'limits' | 'presence'
>;

const NOTICE = { type: 'inbox' } as const;
/** Upper bound on the time between a match's end and its `inbox.result` job. */
const RESULT_JOB_DELAY_MS = 60_000;

const userData: UserDataHooks = {
  export: async (db, id) => ({
    unreadResults: await db
      .selectFrom('read_marks')
      .select('match_id as match')
      .where('user_id', '=', id)
      .where('result_read', '=', 0)
      .where('ended_at', 'is not', null)
      .execute(),
  }),
  merge: (transaction, merge) => transferRows(transaction, merge, 'read_marks', 'match_id'),
  erasePage: (db, id) => erasePage(db, 'read_marks', 'match_id', id),
};

const getPlayerIds = ({ seats }: MatchRecord, sides: readonly Side[] = SIDES): string[] =>
  sides.map((side) => seats[side]?.id).filter((id) => typeof id === 'string');

/** Tracks unread results and chat lines, and sends an `inbox` notice whenever a user's matches change. */
export function createInboxFeature(services: Dependencies): Feature & { inboxes: InboxService } {
  const { storage, bus, signedIn, reporter, limits, presence } = services;
  const polls = new InboxPolls(storage.shared);
  const inboxes = new InboxService(services);

  function notifyPlayers(record: MatchRecord, sides?: readonly Side[]): void {
    for (const id of getPlayerIds(record, sides)) bus.publish('notice', id, NOTICE);
  }

  async function addToInboxes(db: Database, record: MatchRecord, cause: 'result' | 'offer'): Promise<void> {
    await recordFinishedMatch(db, record, cause);
    notifyPlayers(record);
  }

  /** Skips sockets that watch the match. Only correspondence moves are rare enough to publish to all nodes. */
  function notifyMove(record: MatchRecord, isLocalWrite: boolean): void {
    for (const id of getPlayerIds(record)) {
      signedIn.notify(id, NOTICE, record.id);
      if (isLocalWrite && isCorrespondence(record.settings.clock)) bus.publishRemote('notice', id, NOTICE);
    }
  }

  return {
    name: 'inbox',
    inboxes,
    routes: [
      defineRoute('GET /me/inbox', async ({ user, query: { after }, address, deadline, getAbortSignal }) => {
        const readInbox = (): Promise<Inbox> => inboxes.getInbox(user);
        if (after === undefined) return addCursor(await readInbox());
        using releases = new DisposableStack();
        releases.defer(limits.acquireListener(address, user.id));
        releases.defer(presence.trackConnection(user.id, 'user', 'lingers'));
        return await deadline.runWithTimerPaused(() =>
          polls.waitForChange(user.id, after, readInbox, getAbortSignal()),
        );
      }),
      defineRoute('POST /me/inbox/read', ({ user, body }) => inboxes.markRead(user, body)),
    ],
    matchJobs: [
      defineMatchSubscription('matchEnded', {
        name: 'inbox.result',
        filter: (record) =>
          getPlayerIds(record).length === SIDES.length ||
          SIDES.some((side) => record.seats[side]?.id && !isResultKnown(record, side)),
        // If a power failure loses this write, it also loses the job's deletion, which follows it.
        handle: (record) => storage.runUnsynced((db) => addToInboxes(db, record, 'result')),
      }),
      // Reaches an absent player's pages on other nodes. With a live clock, those pages poll.
      defineMatchSubscription('turnBegan', {
        name: 'inbox.turn',
        filter: ({ settings }) =>
          storage.shared && settings.clock === 'none' && settings.opponent === 'human',
        handle: (record, { side }) => Promise.resolve(notifyPlayers(record, [side])),
      }),
    ],
    onLocalMatchEvent({ record, entries, cause }) {
      const kind = entries.at(-1)?.kind;
      if (kind) for (const id of getPlayerIds(record)) polls.wakePolls(id);
      if (kind === 'move') notifyMove(record, cause === 'localWrite');
      else if (kind === 'rematch' && cause === 'localWrite') {
        // A rematch offer can be made after the match has left the inbox, so its read marks are refreshed.
        const isStale = Date.now() - (record.finishedAt ?? 0) > RESULT_JOB_DELAY_MS;
        if (record.snapshot.rematch.offeredBy && isStale)
          void reporter.runAndReport('inbox', () => addToInboxes(storage.db, record, 'offer'));
        else notifyPlayers(record);
      }
    },
    subscriptions: {
      notice: (userId) => polls.wakePolls(userId),
      // The opponents' inboxes show this user's name and rating.
      async user(userId) {
        for (const id of await MatchRepository.listCurrentOpponentIds(storage.db, userId))
          signedIn.notify(id, NOTICE);
      },
    },
    periodicTasks: [[3_600, () => deleteExpiredReadMarks(storage.db, Date.now())]],
    userData,
    close: () => polls.close(),
  };
}
