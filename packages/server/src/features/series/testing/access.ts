import { OWNER_ONLY, type AccessCases } from '../../../testing/access.ts';
import { createRunningMatch } from '../../../testing/accounts.ts';

async function arrangeSeries({ owner, partner }, node) {
  const { path } = await createRunningMatch(owner, partner, { bestOf: 3 });
  await node.runJobs();
  return (await owner.get(path)).series;
}

export const ACCESS_CASES: AccessCases = {
  'GET /series/:id': { arrange: arrangeSeries },
  'POST /series/:id/rematch': {
    async arrange(users, node) {
      const series = await arrangeSeries(users, node);
      await users.partner.post(`/series/${series.id}/resign`);
      return series;
    },
    statuses: OWNER_ONLY,
  },
  'POST /series/:id/resign': { arrange: arrangeSeries, statuses: OWNER_ONLY },
};
