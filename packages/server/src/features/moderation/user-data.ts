import { formatTimestamps, type UserDataHooks } from '../../platform/users/user-data.ts';
import type { Services } from '../feature.ts';
import { mergeModerationData } from './merge.ts';
import { retainOrPurgeModerationData } from './retention.ts';

export const createUserDataHooks = ({ jobs, bus }: Services<'jobs' | 'bus'>): UserDataHooks => ({
  async export(db, id) {
    const blocks = db.selectFrom('blocks').select(['blocked_id as user', 'at']).where('user_id', '=', id);
    const reports = db
      .selectFrom('reports')
      .select(['subject_id as user', 'match_id as match', 'reason', 'note', 'status', 'at'])
      .where('reporter_id', '=', id);
    const actions = db
      .selectFrom('moderator_actions')
      .select(['type', 'detail', 'at'])
      .where('subject_id', '=', id)
      .where('type', '!=', 'dismiss');
    return {
      blocks: formatTimestamps(await blocks.execute()),
      reports: formatTimestamps(await reports.execute()),
      moderatorActions: formatTimestamps(await actions.execute()),
    };
  },
  merge: (transaction, merge) => mergeModerationData(transaction, bus, merge),
  async erase(transaction, id) {
    for (const column of ['user_id', 'blocked_id'] as const)
      await transaction.deleteFrom('blocks').where(column, '=', id).execute();
    await transaction.updateTable('reports').set({ note: null }).where('reporter_id', '=', id).execute();
    await retainOrPurgeModerationData(jobs, transaction, id);
  },
  async preventsRemoval(db, id) {
    const report = db
      .selectFrom('reports')
      .select('id')
      .where((where) => where('reporter_id', '=', id).or('subject_id', '=', id));
    const action = db.selectFrom('moderator_actions').select('id').where('subject_id', '=', id);
    return (await report.unionAll(action).executeTakeFirst()) !== undefined;
  },
});
