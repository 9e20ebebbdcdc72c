import type { Feature, Services } from '../feature.ts';
import { formatTimestamps, type UserDataHooks } from '../../platform/users/user-data.ts';
import { clearExpiredRankings } from './leaderboard.ts';
import { createProfileRoutes } from './routes.ts';
import { recordResult } from './record-result.ts';
import { mergeTallies } from './tallies.ts';
import { erasePage } from '../../platform/users/erase-page.ts';
import { readPages } from '../../platform/users/export-pages.ts';

export { INITIAL_RATING } from './glicko.ts';

const userData: UserDataHooks = {
  async export(db, id) {
    const rating = db
      .selectFrom('accounts')
      .select(['rating', 'deviation', 'volatility', 'rated_matches as ratedMatches'])
      .where('user_id', '=', id);
    const changes = db
      .selectFrom('rating_changes')
      .select(['match_id as match', 'old_rating as before', 'new_rating as after', 'at'])
      .where('user_id', '=', id);
    return {
      rating: (await rating.executeTakeFirst()) ?? null,
      record: await db
        .selectFrom('tallies')
        .select(['side', 'wins', 'losses', 'draws'])
        .where('user_id', '=', id)
        .execute(),
      ratingChanges: readPages(changes, 'number', formatTimestamps),
    };
  },
  merge: mergeTallies,
  erase: (transaction, id) => transaction.deleteFrom('tallies').where('user_id', '=', id).execute(),
  erasePage: (db, id) => erasePage(db, 'rating_changes', 'number', id),
};

export const createRatingsFeature = (dependencies: Services<'storage' | 'heartbeat'>): Feature => ({
  name: 'ratings',
  routes: createProfileRoutes(dependencies),
  settleMatch: recordResult,
  periodicTasks: [[600, () => clearExpiredRankings(dependencies.storage.db)]],
  userData,
});
