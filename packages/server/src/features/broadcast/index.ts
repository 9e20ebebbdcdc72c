import { eventsFor } from '@evr/game';
import { defineRoute } from '../../platform/route.ts';
import type { Feature, Services } from '../feature.ts';
import { delayByOneRound } from './delay.ts';

/** A match for an audience: one round behind, with both strategies face up. Seated callers get the same. */
export const createBroadcastFeature = ({ matches }: Services<'matches'>): Feature => ({
  name: 'broadcast',
  routes: [
    defineRoute('GET /matches/:id/broadcast', async ({ params }) => {
      const entries = await matches.readEntries(await matches.read(params.id));
      return { events: delayByOneRound(entries.flatMap(({ events }) => eventsFor(events, 'spectator'))) };
    }),
  ],
});
