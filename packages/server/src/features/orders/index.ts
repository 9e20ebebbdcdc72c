import { isCorrespondence, type Match, type Orders, type User } from '@evr/protocol';
import { defineMatchSubscription } from '../../match/events.ts';
import { requireSeat } from '../../match/match-service.ts';
import type { MatchRecord } from '../../match/record.ts';
import { defineJobHandler } from '../../platform/jobs/job.ts';
import { defineRoute } from '../../platform/route.ts';
import type { Feature } from '../feature.ts';
import { EXECUTE_JOB, OrderService, type ServiceDependencies } from './order-service.ts';
import { readOrderStatus } from './status.ts';

export { hasOrderedMove, ORDERED_KEY_PREFIX, readOrderStatus } from './status.ts';

type Dependencies = ServiceDependencies & {
  /** Injected, because the play feature imports this one. */
  createResponse: (record: MatchRecord, user: User) => Promise<Match>;
};

/** Standing orders: moves that the server makes for a seat while its player is away. */
export function createOrdersFeature(context: Dependencies): Feature {
  const { matches, bus, createResponse } = context;
  const service = new OrderService(context);

  async function replaceOrders(id: string, user: User, orders: Orders | null): Promise<Match> {
    const record = await matches.read(id);
    const side = requireSeat(record, user);
    // A finished match has no orders, so removing them succeeds.
    if (orders || record.status !== 'finished') await service.replaceOrders(record, side, orders ?? {});
    bus.publish('notice', user.id, { type: 'orders' });
    return createResponse(record, user);
  }

  return {
    name: 'orders',
    routes: [
      defineRoute('GET /matches/:id/orders', async ({ params, user }) => {
        const record = await matches.read(params.id);
        return readOrderStatus(context, record, requireSeat(record, user));
      }),
      defineRoute('PUT /matches/:id/orders', ({ params, user, body }) =>
        replaceOrders(params.id, user, body),
      ),
      defineRoute('DELETE /matches/:id/orders', ({ params, user }) => replaceOrders(params.id, user, null)),
    ],
    matchJobs: [
      defineMatchSubscription('matchStarted', {
        name: 'orders.defaults',
        filter: ({ settings }) => isCorrespondence(settings.clock),
        handle: (record) => service.storeDefaults(record),
      }),
    ],
    onLocalMatchEvent({ record, cause }) {
      if (cause === 'localWrite') service.handleLocalWrite(record);
    },
    jobs: [defineJobHandler(EXECUTE_JOB, (id) => service.executeOrders(id), { concurrency: 8 })],
    periodicTasks: [
      [1, () => service.enqueueOutdated()],
      [3_600, () => service.clearCache()],
    ],
  };
}
