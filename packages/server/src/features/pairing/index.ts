import { defineMatchSubscription } from '../../match/events.ts';
import { transferRows } from '../../platform/users/transfer-rows.ts';
import type { UserDataHooks } from '../../platform/users/user-data.ts';
import type { Feature, Services } from '../feature.ts';
import { canBeAbandoned, deleteExpiredAbandonments, recordAbandonments } from './abandonments.ts';
import { ChallengeService, type Dependencies as ChallengeDependencies } from './challenges.ts';
import type { Dependencies as QueueDependencies } from './matchmaker.ts';
import { PairingQueue } from './queue.ts';
import { createPairingRoutes } from './routes.ts';
import { FeaturedMatchCache } from './featured.ts';

export { CHALLENGE_CREATED_JOB, deleteChallengesBetween, findWaitingChallenge } from './challenges.ts';
export { listOffers, listSearches, type Offer } from './pool.ts';

type Dependencies = ChallengeDependencies & QueueDependencies & Services<'matchPresence'>;

const createUserDataHooks = (queue: PairingQueue, challenges: ChallengeService): UserDataHooks => ({
  export: async (db, id) => ({
    abandoned: await db
      .selectFrom('abandonments')
      .select('match_id as match')
      .where('user_id', '=', id)
      .execute(),
    challenges: await db
      .selectFrom('challenges')
      .select(['to_id as user', 'clock', 'status'])
      .where('from_id', '=', id)
      .execute(),
    challengesReceived: await db
      .selectFrom('challenges')
      .select(['from_id as user', 'clock', 'status'])
      .where('to_id', '=', id)
      .execute(),
    searches: await db
      .selectFrom('seeks')
      .select(['rated', 'rating', 'clock', 'target_vp as targetVp'])
      .where('user_id', '=', id)
      .execute(),
  }),
  signOut: (db, id) => queue.deleteSearch(db, id),
  async merge(transaction, merge) {
    await queue.transferSearch(transaction, merge);
    await challenges.transferChallenges(transaction, merge);
    await transferRows(transaction, merge, 'abandonments', 'match_id');
  },
  async deactivate(transaction, id) {
    await queue.deleteSearch(transaction, id);
    await challenges.deleteUserChallenges(transaction, id);
  },
  erase: (transaction, id) => transaction.deleteFrom('abandonments').where('user_id', '=', id).execute(),
});

/** Quick pairing and challenges. */
export function createPairingFeature(services: Dependencies): Feature & { queue: PairingQueue } {
  const { storage, heartbeat, reporter } = services;
  const queue = new PairingQueue(services);
  const challenges = new ChallengeService(services);
  const featured = new FeaturedMatchCache(services);
  return {
    name: 'pairing',
    queue,
    routes: createPairingRoutes({ queue, challenges, featured }),
    inbox: async (user) => ({
      seek: (await queue.getPairing(user)).seek,
      challenges: await challenges.listChallenges(user),
    }),
    matchJobs: [
      defineMatchSubscription('matchEnded', {
        name: 'pairing.abandonments',
        filter: canBeAbandoned,
        handle: (record) => recordAbandonments(services, record),
      }),
    ],
    // Best effort: match creation also rejects a player who is already in a live match.
    onLocalMatchEvent({ record, entries, cause }) {
      if (cause === 'localWrite' && entries[0]?.kind === 'start')
        void reporter.runAndReport('pairing', () => queue.endSearches(record));
    },
    subscriptions: {
      user: (userId) => challenges.notifyCounterparts(userId),
      lobby: () => featured.invalidate(),
    },
    periodicTasks: [
      [1, () => challenges.detectVisibilityChanges()],
      [1, () => queue.runRound()],
      [1, () => queue.deleteAbsentSearches()],
      [60, () => challenges.deleteExpired()],
      [600, () => deleteExpiredAbandonments(storage.db, heartbeat.now())],
    ],
    userData: createUserDataHooks(queue, challenges),
    close: () => queue.close(),
  };
}
