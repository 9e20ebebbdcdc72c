import { defineRoute, type Route } from '../../platform/route.ts';
import { addBlock, listBlocks, removeBlock } from './blocks.ts';
import { createResetCode, listActions, performAction } from './actions.ts';
import { listReports, submitReport } from './reports.ts';
import type { Services } from '../feature.ts';

export type Dependencies = Services<'storage' | 'limits' | 'bus' | 'matches' | 'userData'>;

export function createModerationRoutes(dependencies: Dependencies): Route[] {
  const { db } = dependencies.storage;
  return [
    defineRoute('GET /me/blocks', ({ user, query }) => listBlocks(db, user, query.spokeIn)),
    defineRoute('PUT /me/blocks/:id', ({ user, params }) => addBlock(dependencies, user, params.id)),
    defineRoute('DELETE /me/blocks/:id', ({ user, params }) => removeBlock(dependencies, user, params.id)),
    defineRoute('POST /reports', ({ user, body }) => submitReport(db, user, body).then(() => ({}))),
    defineRoute('GET /moderation/reports', async ({ user, query }) => ({
      reports: await listReports(db, user, query),
    })),
    defineRoute('POST /moderation/actions', ({ user, body, ...call }) =>
      performAction(dependencies, user, body, call),
    ),
    defineRoute('POST /moderation/users/:id/reset', ({ user, params, saveResponse }) =>
      createResetCode(db, user, params.id, saveResponse),
    ),
    defineRoute('GET /moderation/actions', async ({ query }) => ({
      actions: await listActions(db, query),
    })),
  ];
}
