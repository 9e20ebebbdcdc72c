import { defineJobHandler } from '../../platform/jobs/job.ts';
import { releaseHeldNames } from '../../platform/users/held-names.ts';
import type { Feature, Services } from '../feature.ts';
import { PURGE_JOB, purgeModerationData } from './retention.ts';
import { createModerationRoutes, type Dependencies } from './routes.ts';
import { createUserDataHooks } from './user-data.ts';

export { recordTakedown } from './actions.ts';
export { setModerator } from './set-moderator.ts';

/** Blocks, reports and moderators' actions. */
export const createModerationFeature = (dependencies: Dependencies & Services<'jobs'>): Feature => ({
  name: 'moderation',
  routes: createModerationRoutes(dependencies),
  jobs: [defineJobHandler(PURGE_JOB, (id) => purgeModerationData(dependencies.storage.db, id))],
  periodicTasks: [[3_600, () => releaseHeldNames(dependencies.storage.db)]],
  userData: createUserDataHooks(dependencies),
});
