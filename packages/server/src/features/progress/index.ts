import { defineRoute } from '../../platform/route.ts';

import type { Feature, Services } from '../feature.ts';
import {
  countKilobytes,
  deleteAbandonedProgress,
  eraseProgressPage,
  exchangeProgress,
  exportProgress,
  hasProgress,
  mergeGuestProgress,
} from './records.ts';
import { findPortrait, getShowcase } from './showcase.ts';

export const createProgressFeature = ({
  storage,
  limits,
  matches,
}: Services<'storage' | 'limits' | 'matches'>): Feature => ({
  name: 'progress',
  routes: [
    defineRoute('POST /progress', async ({ user, body, address }) => {
      // Guests are free to create, so their quota alone would not bound what one client can store.
      if (user.kind === 'guest' && body.records.length > 0)
        await limits.consumePoints('guestProgressKb', address, countKilobytes(body.records));
      return exchangeProgress(storage.db, user.id, body);
    }),
    defineRoute('GET /players/:id/portrait', async ({ params }) => ({
      portrait: await findPortrait(storage.db, params.id),
    })),
    defineRoute('GET /players/:id/showcase', ({ params }) => getShowcase({ storage, matches }, params.id)),
  ],
  periodicTasks: [[3_600, () => deleteAbandonedProgress(storage.db)]],
  userData: {
    export: (db, id) => ({ progress: exportProgress(db, id) }),
    preventsRemoval: hasProgress,
    merge: mergeGuestProgress,
    erasePage: eraseProgressPage,
  },
});
