/** Kills a node between match completion and the resulting jobs, then checks that each job took effect exactly once. */
import { createSeededRandom } from '@evr/game';
import type { Match } from '@evr/protocol';
import type { Database } from '../../packages/server/src/platform/storage/storage.ts';
import type { GameNode } from '../services/node.ts';
import { Api } from './api.ts';
import { attemptRequest } from './request.ts';

const MATCHES = 24;
const JOB_KIND = 'pairing.abandonments';

/** Aborting a public match enqueues an abandonment job. `duringFault` runs while the node is down. */
export async function abortManyAndKill<T>(
  { url, daemon }: GameNode,
  duringFault: () => Promise<T>,
): Promise<T> {
  const api = new Api([url], AbortSignal.timeout(120_000), createSeededRandom(1));
  async function createRunningMatch(): Promise<{ id: string; token: string }> {
    const [host, { token }] = [await api.createGuest(), await api.createGuest()];
    const { id } = await api.post<Match>('matches', host.token, { visibility: 'public' });
    await api.post(`matches/${id}/join`, token);
    return { id, token };
  }
  const tables = await Promise.all(Array.from({ length: MATCHES }, createRunningMatch));
  let responseCount = 0;
  let killed: Promise<unknown> | undefined;
  await Promise.all(
    tables.map(async ({ id, token }) => {
      await attemptRequest(`${url}/api/matches/${id}/abort`, { token, body: {} });
      if (++responseCount === MATCHES / 4) killed = daemon.stop();
    }),
  );
  await killed;
  const found = await duringFault();
  await daemon.start();
  await Promise.all(tables.map(({ id, token }) => api.resignMatch(id, token)));
  return found;
}

export async function countPendingJobs(db: Database): Promise<number> {
  return (await db.selectFrom('jobs').select('key').where('kind', '=', JOB_KIND).execute()).length;
}

/** Counts jobs of any kind that are due or have a failed attempt. */
export async function countLateJobs(db: Database): Promise<number> {
  const late = db
    .selectFrom('jobs')
    .select('key')
    .where((where) => where.or([where('attempts', '>', 0), where('run_at', '<=', Date.now())]));
  return (await late.execute()).length;
}

/** Counts aborted public matches that do not have exactly one abandonment row. */
export async function countWrongEffects(db: Database): Promise<number> {
  const rows = await db
    .selectFrom('matches')
    .leftJoin('abandonments', 'abandonments.match_id', 'matches.id')
    .select(({ fn }) => fn.count<number>('abandonments.user_id').as('effects'))
    .where('reason', '=', 'abort')
    .where('origin', '=', 'lobby')
    .groupBy('matches.id')
    .execute();
  return rows.filter(({ effects }) => effects !== 1).length;
}
